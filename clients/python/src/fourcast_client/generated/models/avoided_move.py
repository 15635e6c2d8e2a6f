from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..models.reason import Reason, check_reason

if TYPE_CHECKING:
    from ..models.cell import Cell


T = TypeVar("T", bound="AvoidedMove")


@_attrs_define
class AvoidedMove:
    """A move to stay away from, with the first reason that holds.

    Attributes:
        move (Cell): A place on the board. Every move in an answer is a cell.
        reason (Reason): Why a move is bad.

            - `under_threat`: the opponent wins on top of it.
            - `allows_win`: it lets the opponent win at once in another way, as by leaving a win unblocked.
            - `allows_double_threat`: the opponent then has a double threat that leaves the mover no win.
            - `loses`: it is proven to lose, and the hint is proven not to.
    """

    move: Cell
    reason: Reason

    def to_dict(self) -> dict[str, Any]:
        move = self.move.to_dict()

        reason: str = self.reason

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "move": move,
                "reason": reason,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.cell import Cell

        d = dict(src_dict)
        move = Cell.from_dict(d.pop("move"))

        reason = check_reason(d.pop("reason"))

        avoided_move = cls(
            move=move,
            reason=reason,
        )

        return avoided_move
