from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="StrengthResponse")


@_attrs_define
class StrengthResponse:
    """The setting of `strength` that plays most like a player.

    Attributes:
        high (int): Its high end.
        low (int): The low end of an 80% range.
        moves_judged (int): The number of moves that the estimate rests on.
        strength (int): From 1 to 100. With no move to judge it is 50.
    """

    high: int
    low: int
    moves_judged: int
    strength: int

    def to_dict(self) -> dict[str, Any]:
        high = self.high

        low = self.low

        moves_judged = self.moves_judged

        strength = self.strength

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "high": high,
                "low": low,
                "moves_judged": moves_judged,
                "strength": strength,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        high = d.pop("high")

        low = d.pop("low")

        moves_judged = d.pop("moves_judged")

        strength = d.pop("strength")

        strength_response = cls(
            high=high,
            low=low,
            moves_judged=moves_judged,
            strength=strength,
        )

        return strength_response
