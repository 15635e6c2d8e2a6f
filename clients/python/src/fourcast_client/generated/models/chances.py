from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="Chances")


@_attrs_define
class Chances:
    """How the game would end between two players of strength 50. The three add up to 1. It is a guess, not a proof.

    Attributes:
        draw (float): The chance of a draw.
        first (float): The chance that the first player wins.
        second (float): The chance that the second player wins.
    """

    draw: float
    first: float
    second: float

    def to_dict(self) -> dict[str, Any]:
        draw = self.draw

        first = self.first

        second = self.second

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "draw": draw,
                "first": first,
                "second": second,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        draw = d.pop("draw")

        first = d.pop("first")

        second = d.pop("second")

        chances = cls(
            draw=draw,
            first=first,
            second=second,
        )

        return chances
