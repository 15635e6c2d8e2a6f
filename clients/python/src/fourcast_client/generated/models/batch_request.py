from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.batch_item import BatchItem


T = TypeVar("T", bound="BatchRequest")


@_attrs_define
class BatchRequest:
    """Several questions.

    Attributes:
        requests (list[BatchItem] | Unset): The questions. A bad one fails alone.
        time_limit_ms (int | None | Unset): How long the whole batch may take: 30,000 if absent.
    """

    requests: list[BatchItem] | Unset = UNSET
    time_limit_ms: int | Unset | None = UNSET

    def to_dict(self) -> dict[str, Any]:
        requests: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.requests, Unset):
            requests = []
            for requests_item_data in self.requests:
                requests_item = requests_item_data.to_dict()
                requests.append(requests_item)

        time_limit_ms: int | Unset | None
        time_limit_ms = UNSET if isinstance(self.time_limit_ms, Unset) else self.time_limit_ms

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if requests is not UNSET:
            field_dict["requests"] = requests
        if time_limit_ms is not UNSET:
            field_dict["time_limit_ms"] = time_limit_ms

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.batch_item import BatchItem

        d = dict(src_dict)
        _requests = d.pop("requests", UNSET)
        requests: list[BatchItem] | Unset = UNSET
        if _requests is not UNSET:
            requests = []
            for requests_item_data in _requests:
                requests_item = BatchItem.from_dict(requests_item_data)

                requests.append(requests_item)

        def _parse_time_limit_ms(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | Unset | None, data)

        time_limit_ms = _parse_time_limit_ms(d.pop("time_limit_ms", UNSET))

        batch_request = cls(
            requests=requests,
            time_limit_ms=time_limit_ms,
        )

        return batch_request
