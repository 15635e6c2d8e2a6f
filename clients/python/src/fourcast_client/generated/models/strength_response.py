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
        low (int): The low end of a range that holds the setting of an even match four times in five.
        moves_judged (int): The number of moves that the estimate rests on.
        next_ (int): The strength to play next: near the estimate, or 40 with under 10 judged moves. It is below the
            last game's
            `against` if that was lost, and not below it if that was won.
        strength (int): From 1 to 100. With no move to judge it is 50.
    """

    high: int
    low: int
    moves_judged: int
    next_: int
    strength: int

    def to_dict(self) -> dict[str, Any]:
        high = self.high

        low = self.low

        moves_judged = self.moves_judged

        next_ = self.next_

        strength = self.strength

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "high": high,
                "low": low,
                "moves_judged": moves_judged,
                "next": next_,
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

        next_ = d.pop("next")

        strength = d.pop("strength")

        strength_response = cls(
            high=high,
            low=low,
            moves_judged=moves_judged,
            next_=next_,
            strength=strength,
        )

        return strength_response
