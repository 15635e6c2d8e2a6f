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
    from ..models.marks import Marks


T = TypeVar("T", bound="HintResponse")


@_attrs_define
class HintResponse:
    """The best move, and why.

    Attributes:
        avoid (list[AvoidedMove]): Every other move for which a reason holds.
        complete (bool): Whether the score, the move and every move's outcome are proven.
        evaluation (Evaluation): What is proven about a position or a move, for the player to move in the position asked
            about.

            A draw scores 0. A win scores (cells + 1 − discs on the board before the winning move) / 2, rounded down, and a
            loss minus the winner's score.
        message (str): One or two plain English sentences.
        move (Cell): A place on the board. Every move in an answer is a cell.
        themes (list[Theme]): Every theme that holds for the move.
        marks (Marks | Unset): How the marks of a grid were read. It is there only when the position came from a grid.
    """

    avoid: list[AvoidedMove]
    complete: bool
    evaluation: Evaluation
    message: str
    move: Cell
    themes: list[Theme]
    marks: Marks | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        avoid = []
        for avoid_item_data in self.avoid:
            avoid_item = avoid_item_data.to_dict()
            avoid.append(avoid_item)

        complete = self.complete

        evaluation = self.evaluation.to_dict()

        message = self.message

        move = self.move.to_dict()

        themes = []
        for themes_item_data in self.themes:
            themes_item: str = themes_item_data
            themes.append(themes_item)

        marks: dict[str, Any] | Unset = UNSET
        if not isinstance(self.marks, Unset):
            marks = self.marks.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "avoid": avoid,
                "complete": complete,
                "evaluation": evaluation,
                "message": message,
                "move": move,
                "themes": themes,
            }
        )
        if marks is not UNSET:
            field_dict["marks"] = marks

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.avoided_move import AvoidedMove
        from ..models.cell import Cell
        from ..models.evaluation import Evaluation
        from ..models.marks import Marks

        d = dict(src_dict)
        avoid = []
        _avoid = d.pop("avoid")
        for avoid_item_data in _avoid:
            avoid_item = AvoidedMove.from_dict(avoid_item_data)

            avoid.append(avoid_item)

        complete = d.pop("complete")

        evaluation = Evaluation.from_dict(d.pop("evaluation"))

        message = d.pop("message")

        move = Cell.from_dict(d.pop("move"))

        themes = []
        _themes = d.pop("themes")
        for themes_item_data in _themes:
            themes_item = check_theme(themes_item_data)

            themes.append(themes_item)

        _marks = d.pop("marks", UNSET)
        marks: Marks | Unset
        marks = UNSET if isinstance(_marks, Unset) else Marks.from_dict(_marks)

        hint_response = cls(
            avoid=avoid,
            complete=complete,
            evaluation=evaluation,
            message=message,
            move=move,
            themes=themes,
            marks=marks,
        )

        return hint_response
