from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="Limits")


@_attrs_define
class Limits:
    """The ranges of a question's fields.

    Attributes:
        default_time_limit_ms (int): The time limit of a question that names none.
        max_batch_requests (int): The most questions in a batch.
        max_body_bytes (int): The largest request.
        max_connect (int): The greatest `connect`.
        max_seed (int): The greatest seed.
        max_side (int): The greatest width and height.
        max_time_limit_ms (int): The longest time limit, and a batch's default.
        min_connect (int): The least `connect`.
        min_side (int): The least width and height.
    """

    default_time_limit_ms: int
    max_batch_requests: int
    max_body_bytes: int
    max_connect: int
    max_seed: int
    max_side: int
    max_time_limit_ms: int
    min_connect: int
    min_side: int

    def to_dict(self) -> dict[str, Any]:
        default_time_limit_ms = self.default_time_limit_ms

        max_batch_requests = self.max_batch_requests

        max_body_bytes = self.max_body_bytes

        max_connect = self.max_connect

        max_seed = self.max_seed

        max_side = self.max_side

        max_time_limit_ms = self.max_time_limit_ms

        min_connect = self.min_connect

        min_side = self.min_side

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "default_time_limit_ms": default_time_limit_ms,
                "max_batch_requests": max_batch_requests,
                "max_body_bytes": max_body_bytes,
                "max_connect": max_connect,
                "max_seed": max_seed,
                "max_side": max_side,
                "max_time_limit_ms": max_time_limit_ms,
                "min_connect": min_connect,
                "min_side": min_side,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        default_time_limit_ms = d.pop("default_time_limit_ms")

        max_batch_requests = d.pop("max_batch_requests")

        max_body_bytes = d.pop("max_body_bytes")

        max_connect = d.pop("max_connect")

        max_seed = d.pop("max_seed")

        max_side = d.pop("max_side")

        max_time_limit_ms = d.pop("max_time_limit_ms")

        min_connect = d.pop("min_connect")

        min_side = d.pop("min_side")

        limits = cls(
            default_time_limit_ms=default_time_limit_ms,
            max_batch_requests=max_batch_requests,
            max_body_bytes=max_body_bytes,
            max_connect=max_connect,
            max_seed=max_seed,
            max_side=max_side,
            max_time_limit_ms=max_time_limit_ms,
            min_connect=min_connect,
            min_side=min_side,
        )

        return limits
