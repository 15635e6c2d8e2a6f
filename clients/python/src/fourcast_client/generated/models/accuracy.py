from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="Accuracy")


@_attrs_define
class Accuracy:
    """For each player a figure to show, which is 100 if their moves cost nothing and falls with their mean cost.

    Attributes:
        first (float | Unset): Absent when the first player never had a choice.
        second (float | Unset): Absent when the second player never had a choice.
    """

    first: float | Unset = UNSET
    second: float | Unset = UNSET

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

        accuracy = cls(
            first=first,
            second=second,
        )

        return accuracy
