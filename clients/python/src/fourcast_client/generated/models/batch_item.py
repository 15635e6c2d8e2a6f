from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.chances_request import ChancesRequest
    from ..models.hint_request import HintRequest
    from ..models.move_request import MoveRequest
    from ..models.puzzle_request import PuzzleRequest
    from ..models.report_request import ReportRequest
    from ..models.review_request import ReviewRequest
    from ..models.solve_request import SolveRequest
    from ..models.state_request import StateRequest
    from ..models.strength_request import StrengthRequest


T = TypeVar("T", bound="BatchItem")


@_attrs_define
class BatchItem:
    """One question of a batch. It has exactly one of these fields.

    Attributes:
        chances (ChancesRequest | Unset): A position, finished or not.
        hint (HintRequest | Unset): A position to give a hint for.
        move (MoveRequest | Unset): A position, and how well to play in it.
        puzzle (PuzzleRequest | Unset): The rules, and which puzzle.
        report (ReportRequest | Unset): A player's games.
        review (ReviewRequest | Unset): A game in `moves`, finished or not.
        solve (SolveRequest | Unset): A position, and how much of it to solve.
        state (StateRequest | Unset): A position: the moves so far, a grid, or moves on top of a grid.
        strength (StrengthRequest | Unset): A player's games.
    """

    chances: ChancesRequest | Unset = UNSET
    hint: HintRequest | Unset = UNSET
    move: MoveRequest | Unset = UNSET
    puzzle: PuzzleRequest | Unset = UNSET
    report: ReportRequest | Unset = UNSET
    review: ReviewRequest | Unset = UNSET
    solve: SolveRequest | Unset = UNSET
    state: StateRequest | Unset = UNSET
    strength: StrengthRequest | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        chances: dict[str, Any] | Unset = UNSET
        if not isinstance(self.chances, Unset):
            chances = self.chances.to_dict()

        hint: dict[str, Any] | Unset = UNSET
        if not isinstance(self.hint, Unset):
            hint = self.hint.to_dict()

        move: dict[str, Any] | Unset = UNSET
        if not isinstance(self.move, Unset):
            move = self.move.to_dict()

        puzzle: dict[str, Any] | Unset = UNSET
        if not isinstance(self.puzzle, Unset):
            puzzle = self.puzzle.to_dict()

        report: dict[str, Any] | Unset = UNSET
        if not isinstance(self.report, Unset):
            report = self.report.to_dict()

        review: dict[str, Any] | Unset = UNSET
        if not isinstance(self.review, Unset):
            review = self.review.to_dict()

        solve: dict[str, Any] | Unset = UNSET
        if not isinstance(self.solve, Unset):
            solve = self.solve.to_dict()

        state: dict[str, Any] | Unset = UNSET
        if not isinstance(self.state, Unset):
            state = self.state.to_dict()

        strength: dict[str, Any] | Unset = UNSET
        if not isinstance(self.strength, Unset):
            strength = self.strength.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if chances is not UNSET:
            field_dict["chances"] = chances
        if hint is not UNSET:
            field_dict["hint"] = hint
        if move is not UNSET:
            field_dict["move"] = move
        if puzzle is not UNSET:
            field_dict["puzzle"] = puzzle
        if report is not UNSET:
            field_dict["report"] = report
        if review is not UNSET:
            field_dict["review"] = review
        if solve is not UNSET:
            field_dict["solve"] = solve
        if state is not UNSET:
            field_dict["state"] = state
        if strength is not UNSET:
            field_dict["strength"] = strength

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.chances_request import ChancesRequest
        from ..models.hint_request import HintRequest
        from ..models.move_request import MoveRequest
        from ..models.puzzle_request import PuzzleRequest
        from ..models.report_request import ReportRequest
        from ..models.review_request import ReviewRequest
        from ..models.solve_request import SolveRequest
        from ..models.state_request import StateRequest
        from ..models.strength_request import StrengthRequest

        d = dict(src_dict)
        _chances = d.pop("chances", UNSET)
        chances: ChancesRequest | Unset
        chances = UNSET if isinstance(_chances, Unset) else ChancesRequest.from_dict(_chances)

        _hint = d.pop("hint", UNSET)
        hint: HintRequest | Unset
        hint = UNSET if isinstance(_hint, Unset) else HintRequest.from_dict(_hint)

        _move = d.pop("move", UNSET)
        move: MoveRequest | Unset
        move = UNSET if isinstance(_move, Unset) else MoveRequest.from_dict(_move)

        _puzzle = d.pop("puzzle", UNSET)
        puzzle: PuzzleRequest | Unset
        puzzle = UNSET if isinstance(_puzzle, Unset) else PuzzleRequest.from_dict(_puzzle)

        _report = d.pop("report", UNSET)
        report: ReportRequest | Unset
        report = UNSET if isinstance(_report, Unset) else ReportRequest.from_dict(_report)

        _review = d.pop("review", UNSET)
        review: ReviewRequest | Unset
        review = UNSET if isinstance(_review, Unset) else ReviewRequest.from_dict(_review)

        _solve = d.pop("solve", UNSET)
        solve: SolveRequest | Unset
        solve = UNSET if isinstance(_solve, Unset) else SolveRequest.from_dict(_solve)

        _state = d.pop("state", UNSET)
        state: StateRequest | Unset
        state = UNSET if isinstance(_state, Unset) else StateRequest.from_dict(_state)

        _strength = d.pop("strength", UNSET)
        strength: StrengthRequest | Unset
        strength = UNSET if isinstance(_strength, Unset) else StrengthRequest.from_dict(_strength)

        batch_item = cls(
            chances=chances,
            hint=hint,
            move=move,
            puzzle=puzzle,
            report=report,
            review=review,
            solve=solve,
            state=state,
            strength=strength,
        )

        return batch_item
