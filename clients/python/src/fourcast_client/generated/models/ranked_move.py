from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.cell import Cell
    from ..models.evaluation import Evaluation


T = TypeVar("T", bound="RankedMove")


@_attrs_define
class RankedMove:
    """A legal move, and its worth to the player who makes it.

    Attributes:
        evaluation (Evaluation): What is proven about a position or a move, for the player to move in the position asked
            about.

            A draw scores 0. A win scores (length + 1 − `ply` before the last move) / 2, rounded down, and a loss minus the
            winner's score. The length is the number of cells that are not blocked, and 200 in PopOut.
        move (Cell): A place on the board. Every move in an answer is a cell.
    """

    evaluation: Evaluation
    move: Cell

    def to_dict(self) -> dict[str, Any]:
        evaluation = self.evaluation.to_dict()

        move = self.move.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "evaluation": evaluation,
                "move": move,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.cell import Cell
        from ..models.evaluation import Evaluation

        d = dict(src_dict)
        evaluation = Evaluation.from_dict(d.pop("evaluation"))

        move = Cell.from_dict(d.pop("move"))

        ranked_move = cls(
            evaluation=evaluation,
            move=move,
        )

        return ranked_move
