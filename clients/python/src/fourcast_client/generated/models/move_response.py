from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..models.level import Level, check_level
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.cell import Cell
    from ..models.evaluation import Evaluation
    from ..models.marks import Marks
    from ..models.state import State


T = TypeVar("T", bound="MoveResponse")


@_attrs_define
class MoveResponse:
    """The computer's move.

    Attributes:
        level (Level): How well the computer plays.
        move (Cell): A place on the board. Every move in an answer is a cell.
        seed (int): The seed that gives this move again.
        state (State): Everything that a front end needs to draw a position.
        claim_draw (bool | Unset): In PopOut, true if the computer would claim a draw, else absent. `move` is then its
            move to play on with.
        complete (bool | Unset): Perfect only: whether all the best moves were known.
        evaluation (Evaluation | Unset): What is proven about a position or a move, for the player to move in the
            position asked about.

            A draw scores 0. A win scores (length + 1 − `ply` before the last move) / 2, rounded down, and a loss minus the
            winner's score. The length is the number of cells that are not blocked, and 200 in PopOut.
        marks (Marks | Unset): How the marks of a grid were read. It is there only when the position came from a grid.
        strength (int | Unset): The strength, if one was asked for. `level` is then the nearest of easy, normal and
            hard.
    """

    level: Level
    move: Cell
    seed: int
    state: State
    claim_draw: bool | Unset = UNSET
    complete: bool | Unset = UNSET
    evaluation: Evaluation | Unset = UNSET
    marks: Marks | Unset = UNSET
    strength: int | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        level: str = self.level

        move = self.move.to_dict()

        seed = self.seed

        state = self.state.to_dict()

        claim_draw = self.claim_draw

        complete = self.complete

        evaluation: dict[str, Any] | Unset = UNSET
        if not isinstance(self.evaluation, Unset):
            evaluation = self.evaluation.to_dict()

        marks: dict[str, Any] | Unset = UNSET
        if not isinstance(self.marks, Unset):
            marks = self.marks.to_dict()

        strength = self.strength

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "level": level,
                "move": move,
                "seed": seed,
                "state": state,
            }
        )
        if claim_draw is not UNSET:
            field_dict["claim_draw"] = claim_draw
        if complete is not UNSET:
            field_dict["complete"] = complete
        if evaluation is not UNSET:
            field_dict["evaluation"] = evaluation
        if marks is not UNSET:
            field_dict["marks"] = marks
        if strength is not UNSET:
            field_dict["strength"] = strength

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.cell import Cell
        from ..models.evaluation import Evaluation
        from ..models.marks import Marks
        from ..models.state import State

        d = dict(src_dict)
        level = check_level(d.pop("level"))

        move = Cell.from_dict(d.pop("move"))

        seed = d.pop("seed")

        state = State.from_dict(d.pop("state"))

        claim_draw = d.pop("claim_draw", UNSET)

        complete = d.pop("complete", UNSET)

        _evaluation = d.pop("evaluation", UNSET)
        evaluation: Evaluation | Unset
        evaluation = UNSET if isinstance(_evaluation, Unset) else Evaluation.from_dict(_evaluation)

        _marks = d.pop("marks", UNSET)
        marks: Marks | Unset
        marks = UNSET if isinstance(_marks, Unset) else Marks.from_dict(_marks)

        strength = d.pop("strength", UNSET)

        move_response = cls(
            level=level,
            move=move,
            seed=seed,
            state=state,
            claim_draw=claim_draw,
            complete=complete,
            evaluation=evaluation,
            marks=marks,
            strength=strength,
        )

        return move_response
