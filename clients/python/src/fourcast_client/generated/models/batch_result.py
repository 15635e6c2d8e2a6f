from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.hint_response import HintResponse
    from ..models.move_response import MoveResponse
    from ..models.problem import Problem
    from ..models.review_response import ReviewResponse
    from ..models.solve_response import SolveResponse
    from ..models.state import State


T = TypeVar("T", bound="BatchResult")


@_attrs_define
class BatchResult:
    """The answer to one question of a batch: the field named as the question was, or `error`.

    Attributes:
        error (Problem | Unset): Why a request has no answer, as RFC 9457 has it.
        hint (HintResponse | Unset): The best move, and why.
        move (MoveResponse | Unset): The computer's move.
        review (ReviewResponse | Unset): Every move of a game, graded.
        solve (SolveResponse | Unset): What is proven about a position.
        state (State | Unset): Everything that a front end needs to draw a position.
    """

    error: Problem | Unset = UNSET
    hint: HintResponse | Unset = UNSET
    move: MoveResponse | Unset = UNSET
    review: ReviewResponse | Unset = UNSET
    solve: SolveResponse | Unset = UNSET
    state: State | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        error: dict[str, Any] | Unset = UNSET
        if not isinstance(self.error, Unset):
            error = self.error.to_dict()

        hint: dict[str, Any] | Unset = UNSET
        if not isinstance(self.hint, Unset):
            hint = self.hint.to_dict()

        move: dict[str, Any] | Unset = UNSET
        if not isinstance(self.move, Unset):
            move = self.move.to_dict()

        review: dict[str, Any] | Unset = UNSET
        if not isinstance(self.review, Unset):
            review = self.review.to_dict()

        solve: dict[str, Any] | Unset = UNSET
        if not isinstance(self.solve, Unset):
            solve = self.solve.to_dict()

        state: dict[str, Any] | Unset = UNSET
        if not isinstance(self.state, Unset):
            state = self.state.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if error is not UNSET:
            field_dict["error"] = error
        if hint is not UNSET:
            field_dict["hint"] = hint
        if move is not UNSET:
            field_dict["move"] = move
        if review is not UNSET:
            field_dict["review"] = review
        if solve is not UNSET:
            field_dict["solve"] = solve
        if state is not UNSET:
            field_dict["state"] = state

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.hint_response import HintResponse
        from ..models.move_response import MoveResponse
        from ..models.problem import Problem
        from ..models.review_response import ReviewResponse
        from ..models.solve_response import SolveResponse
        from ..models.state import State

        d = dict(src_dict)
        _error = d.pop("error", UNSET)
        error: Problem | Unset
        error = UNSET if isinstance(_error, Unset) else Problem.from_dict(_error)

        _hint = d.pop("hint", UNSET)
        hint: HintResponse | Unset
        hint = UNSET if isinstance(_hint, Unset) else HintResponse.from_dict(_hint)

        _move = d.pop("move", UNSET)
        move: MoveResponse | Unset
        move = UNSET if isinstance(_move, Unset) else MoveResponse.from_dict(_move)

        _review = d.pop("review", UNSET)
        review: ReviewResponse | Unset
        review = UNSET if isinstance(_review, Unset) else ReviewResponse.from_dict(_review)

        _solve = d.pop("solve", UNSET)
        solve: SolveResponse | Unset
        solve = UNSET if isinstance(_solve, Unset) else SolveResponse.from_dict(_solve)

        _state = d.pop("state", UNSET)
        state: State | Unset
        state = UNSET if isinstance(_state, Unset) else State.from_dict(_state)

        batch_result = cls(
            error=error,
            hint=hint,
            move=move,
            review=review,
            solve=solve,
            state=state,
        )

        return batch_result
