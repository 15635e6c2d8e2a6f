from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="Marks")


@_attrs_define
class Marks:
    """How the marks of a grid were read. It is there only when the position came from a grid.

    Attributes:
        first (str | Unset): The mark of the player who started, once it is known.
        second (str | Unset): The other player's mark, once it is known.
    """

    first: str | Unset = UNSET
    second: str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        first = self.first

        second = self.second

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if first is not UNSET:
            field_dict["first"] = first
        if second is not UNSET:
            field_dict["second"] = second

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        first = d.pop("first", UNSET)

        second = d.pop("second", UNSET)

        marks = cls(
            first=first,
            second=second,
        )

        return marks
