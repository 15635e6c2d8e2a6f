from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.accuracy import Accuracy
    from ..models.marks import Marks
    from ..models.reviewed_move import ReviewedMove


T = TypeVar("T", bound="ReviewResponse")


@_attrs_define
class ReviewResponse:
    """Every move of a game, graded.

    Attributes:
        accuracy (Accuracy): For each player a figure to show, which is 100 if their moves cost nothing and falls with
            their mean cost.
        complete (bool): False when the time ran out first.
        reviewed_moves (list[ReviewedMove]): In order of play.
        summary (str): A sentence or two about how the game went.
        key_moment (int | Unset): In a game that was won, the ply of the loser's error that decided it. Absent if none
            of their moves cost anything.
        marks (Marks | Unset): How the marks of a grid were read. It is there only when the position came from a grid.
        turning_point (int | Unset): The ply of the last move whose `grade` is a mistake or a blunder.
    """

    accuracy: Accuracy
    complete: bool
    reviewed_moves: list[ReviewedMove]
    summary: str
    key_moment: int | Unset = UNSET
    marks: Marks | Unset = UNSET
    turning_point: int | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        accuracy = self.accuracy.to_dict()

        complete = self.complete

        reviewed_moves = []
        for reviewed_moves_item_data in self.reviewed_moves:
            reviewed_moves_item = reviewed_moves_item_data.to_dict()
            reviewed_moves.append(reviewed_moves_item)

        summary = self.summary

        key_moment = self.key_moment

        marks: dict[str, Any] | Unset = UNSET
        if not isinstance(self.marks, Unset):
            marks = self.marks.to_dict()

        turning_point = self.turning_point

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "accuracy": accuracy,
                "complete": complete,
                "reviewed_moves": reviewed_moves,
                "summary": summary,
            }
        )
        if key_moment is not UNSET:
            field_dict["key_moment"] = key_moment
        if marks is not UNSET:
            field_dict["marks"] = marks
        if turning_point is not UNSET:
            field_dict["turning_point"] = turning_point

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.accuracy import Accuracy
        from ..models.marks import Marks
        from ..models.reviewed_move import ReviewedMove

        d = dict(src_dict)
        accuracy = Accuracy.from_dict(d.pop("accuracy"))

        complete = d.pop("complete")

        reviewed_moves = []
        _reviewed_moves = d.pop("reviewed_moves")
        for reviewed_moves_item_data in _reviewed_moves:
            reviewed_moves_item = ReviewedMove.from_dict(reviewed_moves_item_data)

            reviewed_moves.append(reviewed_moves_item)

        summary = d.pop("summary")

        key_moment = d.pop("key_moment", UNSET)

        _marks = d.pop("marks", UNSET)
        marks: Marks | Unset
        marks = UNSET if isinstance(_marks, Unset) else Marks.from_dict(_marks)

        turning_point = d.pop("turning_point", UNSET)

        review_response = cls(
            accuracy=accuracy,
            complete=complete,
            reviewed_moves=reviewed_moves,
            summary=summary,
            key_moment=key_moment,
            marks=marks,
            turning_point=turning_point,
        )

        return review_response
