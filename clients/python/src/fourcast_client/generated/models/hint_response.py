from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..models.theme import Theme, check_theme
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.avoided_move import AvoidedMove
    from ..models.cell import Cell
    from ..models.evaluation import Evaluation
    from ..models.explanation import Explanation
    from ..models.marks import Marks
    from ..models.step import Step


T = TypeVar("T", bound="HintResponse")


@_attrs_define
class HintResponse:
    """The best move, and why.

    Attributes:
        avoid (list[AvoidedMove]): Every other move for which a reason holds, unless it is proven no worse than the
            hint.
        complete (bool): Whether the score, the move and every move's outcome are proven, and the explanation is whole.
        evaluation (Evaluation): What is proven about a position or a move, for the player to move in the position asked
            about.

            A draw scores 0. A win scores (length + 1 − `ply` before the last move) / 2, rounded down, and a loss minus the
            winner's score. The length is the number of cells that are not blocked, and 200 in PopOut.
        line (list[Cell]): Best play to the end if the move is proven to win within 13 plies, else empty.
        message (str): The first reason's sentence, and then the outlook for a win or for a loss within 6 plies.
        move (Cell): A place on the board. Every move in an answer is a cell.
        outlook (str): A sentence about what is proven.
        reasons (list[Explanation]): Why this move is played: at least one reason, the most important first.
        steps (list[Step]): For a button that gives more away at each of three presses: the idea, the cells to look at,
            and the move.
        themes (list[Theme]): Every theme that holds for the move.
        claim_draw (bool | Unset): In PopOut, true if claiming a draw is best, else absent. `move` is then the best move
            to play on with.
        marks (Marks | Unset): How the marks of a grid were read. It is there only when the position came from a grid.
    """

    avoid: list[AvoidedMove]
    complete: bool
    evaluation: Evaluation
    line: list[Cell]
    message: str
    move: Cell
    outlook: str
    reasons: list[Explanation]
    steps: list[Step]
    themes: list[Theme]
    claim_draw: bool | Unset = UNSET
    marks: Marks | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        avoid = []
        for avoid_item_data in self.avoid:
            avoid_item = avoid_item_data.to_dict()
            avoid.append(avoid_item)

        complete = self.complete

        evaluation = self.evaluation.to_dict()

        line = []
        for line_item_data in self.line:
            line_item = line_item_data.to_dict()
            line.append(line_item)

        message = self.message

        move = self.move.to_dict()

        outlook = self.outlook

        reasons = []
        for reasons_item_data in self.reasons:
            reasons_item = reasons_item_data.to_dict()
            reasons.append(reasons_item)

        steps = []
        for steps_item_data in self.steps:
            steps_item = steps_item_data.to_dict()
            steps.append(steps_item)

        themes = []
        for themes_item_data in self.themes:
            themes_item: str = themes_item_data
            themes.append(themes_item)

        claim_draw = self.claim_draw

        marks: dict[str, Any] | Unset = UNSET
        if not isinstance(self.marks, Unset):
            marks = self.marks.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "avoid": avoid,
                "complete": complete,
                "evaluation": evaluation,
                "line": line,
                "message": message,
                "move": move,
                "outlook": outlook,
                "reasons": reasons,
                "steps": steps,
                "themes": themes,
            }
        )
        if claim_draw is not UNSET:
            field_dict["claim_draw"] = claim_draw
        if marks is not UNSET:
            field_dict["marks"] = marks

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.avoided_move import AvoidedMove
        from ..models.cell import Cell
        from ..models.evaluation import Evaluation
        from ..models.explanation import Explanation
        from ..models.marks import Marks
        from ..models.step import Step

        d = dict(src_dict)
        avoid = []
        _avoid = d.pop("avoid")
        for avoid_item_data in _avoid:
            avoid_item = AvoidedMove.from_dict(avoid_item_data)

            avoid.append(avoid_item)

        complete = d.pop("complete")

        evaluation = Evaluation.from_dict(d.pop("evaluation"))

        line = []
        _line = d.pop("line")
        for line_item_data in _line:
            line_item = Cell.from_dict(line_item_data)

            line.append(line_item)

        message = d.pop("message")

        move = Cell.from_dict(d.pop("move"))

        outlook = d.pop("outlook")

        reasons = []
        _reasons = d.pop("reasons")
        for reasons_item_data in _reasons:
            reasons_item = Explanation.from_dict(reasons_item_data)

            reasons.append(reasons_item)

        steps = []
        _steps = d.pop("steps")
        for steps_item_data in _steps:
            steps_item = Step.from_dict(steps_item_data)

            steps.append(steps_item)

        themes = []
        _themes = d.pop("themes")
        for themes_item_data in _themes:
            themes_item = check_theme(themes_item_data)

            themes.append(themes_item)

        claim_draw = d.pop("claim_draw", UNSET)

        _marks = d.pop("marks", UNSET)
        marks: Marks | Unset
        marks = UNSET if isinstance(_marks, Unset) else Marks.from_dict(_marks)

        hint_response = cls(
            avoid=avoid,
            complete=complete,
            evaluation=evaluation,
            line=line,
            message=message,
            move=move,
            outlook=outlook,
            reasons=reasons,
            steps=steps,
            themes=themes,
            claim_draw=claim_draw,
            marks=marks,
        )

        return hint_response
