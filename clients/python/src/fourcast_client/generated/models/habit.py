from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.move_place import MovePlace


T = TypeVar("T", bound="Habit")


@_attrs_define
class Habit:
    """A reason that the player's reviews give at least twice, and that can be practised.

    Attributes:
        key (str): The reason's key, such as `missed_block`. Later releases add keys, so accept any.
        moves (list[MovePlace]): The moves, in the order of the games.
        text (str): What happened, and what to do about it.
    """

    key: str
    moves: list[MovePlace]
    text: str

    def to_dict(self) -> dict[str, Any]:
        key = self.key

        moves = []
        for moves_item_data in self.moves:
            moves_item = moves_item_data.to_dict()
            moves.append(moves_item)

        text = self.text

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "key": key,
                "moves": moves,
                "text": text,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.move_place import MovePlace

        d = dict(src_dict)
        key = d.pop("key")

        moves = []
        _moves = d.pop("moves")
        for moves_item_data in _moves:
            moves_item = MovePlace.from_dict(moves_item_data)

            moves.append(moves_item)

        text = d.pop("text")

        habit = cls(
            key=key,
            moves=moves,
            text=text,
        )

        return habit
