from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="MovePlace")


@_attrs_define
class MovePlace:
    """Where a move is among a player's games.

    Attributes:
        game (int): The game's place in `games`, from 0.
        ply (int): The move's place in that game's `moves`, from 1.
    """

    game: int
    ply: int

    def to_dict(self) -> dict[str, Any]:
        game = self.game

        ply = self.ply

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "game": game,
                "ply": ply,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        game = d.pop("game")

        ply = d.pop("ply")

        move_place = cls(
            game=game,
            ply=ply,
        )

        return move_place
