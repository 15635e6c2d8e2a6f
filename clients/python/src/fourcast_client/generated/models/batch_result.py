from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.chances_response import ChancesResponse
    from ..models.hint_response import HintResponse
    from ..models.move_response import MoveResponse
    from ..models.problem import Problem
    from ..models.puzzle_response import PuzzleResponse
    from ..models.report_response import ReportResponse
    from ..models.review_response import ReviewResponse
    from ..models.solve_response import SolveResponse
    from ..models.state import State
    from ..models.strength_response import StrengthResponse


T = TypeVar("T", bound="BatchResult")


@_attrs_define
class BatchResult:
    """The answer to one question of a batch: the field named as the question was, or `error`.

    Attributes:
        chances (ChancesResponse | Unset): How the game would end between two players of strength 50. The three chances
            add up to 1.
        error (Problem | Unset): Why a request has no answer, as RFC 9457 has it.
        hint (HintResponse | Unset): The best move, and why.
        move (MoveResponse | Unset): The computer's move.
        puzzle (PuzzleResponse | Unset): A position whose player to move wins in `win_in`. No other first move wins
            within `win_in` + 2.
        report (ReportResponse | Unset): What a player's games show.
        review (ReviewResponse | Unset): Every move of a game, graded.
        solve (SolveResponse | Unset): What is proven about a position.
        state (State | Unset): Everything that a front end needs to draw a position.
        strength (StrengthResponse | Unset): The setting of `strength` that plays most like a player.
    """

    chances: ChancesResponse | Unset = UNSET
    error: Problem | Unset = UNSET
    hint: HintResponse | Unset = UNSET
    move: MoveResponse | Unset = UNSET
    puzzle: PuzzleResponse | Unset = UNSET
    report: ReportResponse | Unset = UNSET
    review: ReviewResponse | Unset = UNSET
    solve: SolveResponse | Unset = UNSET
    state: State | Unset = UNSET
    strength: StrengthResponse | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        chances: dict[str, Any] | Unset = UNSET
        if not isinstance(self.chances, Unset):
            chances = self.chances.to_dict()

        error: dict[str, Any] | Unset = UNSET
        if not isinstance(self.error, Unset):
            error = self.error.to_dict()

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
        if error is not UNSET:
            field_dict["error"] = error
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
        from ..models.chances_response import ChancesResponse
        from ..models.hint_response import HintResponse
        from ..models.move_response import MoveResponse
        from ..models.problem import Problem
        from ..models.puzzle_response import PuzzleResponse
        from ..models.report_response import ReportResponse
        from ..models.review_response import ReviewResponse
        from ..models.solve_response import SolveResponse
        from ..models.state import State
        from ..models.strength_response import StrengthResponse

        d = dict(src_dict)
        _chances = d.pop("chances", UNSET)
        chances: ChancesResponse | Unset
        chances = UNSET if isinstance(_chances, Unset) else ChancesResponse.from_dict(_chances)

        _error = d.pop("error", UNSET)
        error: Problem | Unset
        error = UNSET if isinstance(_error, Unset) else Problem.from_dict(_error)

        _hint = d.pop("hint", UNSET)
        hint: HintResponse | Unset
        hint = UNSET if isinstance(_hint, Unset) else HintResponse.from_dict(_hint)

        _move = d.pop("move", UNSET)
        move: MoveResponse | Unset
        move = UNSET if isinstance(_move, Unset) else MoveResponse.from_dict(_move)

        _puzzle = d.pop("puzzle", UNSET)
        puzzle: PuzzleResponse | Unset
        puzzle = UNSET if isinstance(_puzzle, Unset) else PuzzleResponse.from_dict(_puzzle)

        _report = d.pop("report", UNSET)
        report: ReportResponse | Unset
        report = UNSET if isinstance(_report, Unset) else ReportResponse.from_dict(_report)

        _review = d.pop("review", UNSET)
        review: ReviewResponse | Unset
        review = UNSET if isinstance(_review, Unset) else ReviewResponse.from_dict(_review)

        _solve = d.pop("solve", UNSET)
        solve: SolveResponse | Unset
        solve = UNSET if isinstance(_solve, Unset) else SolveResponse.from_dict(_solve)

        _state = d.pop("state", UNSET)
        state: State | Unset
        state = UNSET if isinstance(_state, Unset) else State.from_dict(_state)

        _strength = d.pop("strength", UNSET)
        strength: StrengthResponse | Unset
        strength = UNSET if isinstance(_strength, Unset) else StrengthResponse.from_dict(_strength)

        batch_result = cls(
            chances=chances,
            error=error,
            hint=hint,
            move=move,
            puzzle=puzzle,
            report=report,
            review=review,
            solve=solve,
            state=state,
            strength=strength,
        )

        return batch_result
