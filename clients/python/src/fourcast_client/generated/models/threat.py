from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..models.parity import Parity, check_parity
from ..models.player import Player, check_player

if TYPE_CHECKING:
    from ..models.cell import Cell


T = TypeVar("T", bound="Threat")


@_attrs_define
class Threat:
    """An empty cell that would complete a line for a player.

    Attributes:
        cell (Cell): A place on the board. Every move in an answer is a cell.
        parity (Parity): Whether a row is odd or even, by the number in its cells' names.
        playable (bool): Whether a disc can go there now.
        player (Player): The player who starts, or the other one.
    """

    cell: Cell
    parity: Parity
    playable: bool
    player: Player

    def to_dict(self) -> dict[str, Any]:
        cell = self.cell.to_dict()

        parity: str = self.parity

        playable = self.playable

        player: str = self.player

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "cell": cell,
                "parity": parity,
                "playable": playable,
                "player": player,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.cell import Cell

        d = dict(src_dict)
        cell = Cell.from_dict(d.pop("cell"))

        parity = check_parity(d.pop("parity"))

        playable = d.pop("playable")

        player = check_player(d.pop("player"))

        threat = cls(
            cell=cell,
            parity=parity,
            playable=playable,
            player=player,
        )

        return threat
