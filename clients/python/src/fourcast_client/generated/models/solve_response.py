from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..models.player import Player, check_player
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.cell import Cell
    from ..models.evaluation import Evaluation
    from ..models.marks import Marks
    from ..models.ranked_move import RankedMove


T = TypeVar("T", bound="SolveResponse")


@_attrs_define
class SolveResponse:
    """What is proven about a position.

    Attributes:
        complete (bool): False when the time ran out first.
        evaluation (Evaluation): What is proven about a position or a move, for the player to move in the position asked
            about.

            A draw scores 0. A win scores (length + 1 − `ply` before the last move) / 2, rounded down, and a loss minus the
            winner's score. The length is the number of cells that are not blocked, and 200 in PopOut.
        line (list[Cell]): Best play to the end, for the line scope.
        ranked_moves (list[RankedMove]): Every legal move, best first, with ties nearest the middle first. Empty for the
            position scope.
        to_move (Player): The player who starts, or the other one.
        marks (Marks | Unset): How the marks of a grid were read. It is there only when the position came from a grid.
    """

    complete: bool
    evaluation: Evaluation
    line: list[Cell]
    ranked_moves: list[RankedMove]
    to_move: Player
    marks: Marks | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        complete = self.complete

        evaluation = self.evaluation.to_dict()

        line = []
        for line_item_data in self.line:
            line_item = line_item_data.to_dict()
            line.append(line_item)

        ranked_moves = []
        for ranked_moves_item_data in self.ranked_moves:
            ranked_moves_item = ranked_moves_item_data.to_dict()
            ranked_moves.append(ranked_moves_item)

        to_move: str = self.to_move

        marks: dict[str, Any] | Unset = UNSET
        if not isinstance(self.marks, Unset):
            marks = self.marks.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "complete": complete,
                "evaluation": evaluation,
                "line": line,
                "ranked_moves": ranked_moves,
                "to_move": to_move,
            }
        )
        if marks is not UNSET:
            field_dict["marks"] = marks

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.cell import Cell
        from ..models.evaluation import Evaluation
        from ..models.marks import Marks
        from ..models.ranked_move import RankedMove

        d = dict(src_dict)
        complete = d.pop("complete")

        evaluation = Evaluation.from_dict(d.pop("evaluation"))

        line = []
        _line = d.pop("line")
        for line_item_data in _line:
            line_item = Cell.from_dict(line_item_data)

            line.append(line_item)

        ranked_moves = []
        _ranked_moves = d.pop("ranked_moves")
        for ranked_moves_item_data in _ranked_moves:
            ranked_moves_item = RankedMove.from_dict(ranked_moves_item_data)

            ranked_moves.append(ranked_moves_item)

        to_move = check_player(d.pop("to_move"))

        _marks = d.pop("marks", UNSET)
        marks: Marks | Unset
        marks = UNSET if isinstance(_marks, Unset) else Marks.from_dict(_marks)

        solve_response = cls(
            complete=complete,
            evaluation=evaluation,
            line=line,
            ranked_moves=ranked_moves,
            to_move=to_move,
            marks=marks,
        )

        return solve_response
