from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.outcome import Outcome, check_outcome
from ..types import UNSET, Unset

T = TypeVar("T", bound="Evaluation")


@_attrs_define
class Evaluation:
    """What is proven about a position or a move, for the player to move in the position asked about.

    A draw scores 0. A win scores (length + 1 − `ply` before the last move) / 2, rounded down, and a loss minus the
    winner's score. The length is the number of cells that are not blocked, and 200 in PopOut.

        Attributes:
            exact (bool): Whether `min_score` and `max_score` meet.
            max_score (int): The score is proven to be at most this.
            min_score (int): The score is proven to be at least this.
            outcome (Outcome): The result of best play, or unknown when the proven bounds do not settle it.
            estimate (float | Unset): A guess, only when the outcome is unknown.
            plies (int | Unset): The moves still to be made with best play, the next one included. Only when exact.
            score (int | Unset): The score, only when exact.
    """

    exact: bool
    max_score: int
    min_score: int
    outcome: Outcome
    estimate: float | Unset = UNSET
    plies: int | Unset = UNSET
    score: int | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        exact = self.exact

        max_score = self.max_score

        min_score = self.min_score

        outcome: str = self.outcome

        estimate = self.estimate

        plies = self.plies

        score = self.score

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "exact": exact,
                "max_score": max_score,
                "min_score": min_score,
                "outcome": outcome,
            }
        )
        if estimate is not UNSET:
            field_dict["estimate"] = estimate
        if plies is not UNSET:
            field_dict["plies"] = plies
        if score is not UNSET:
            field_dict["score"] = score

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        exact = d.pop("exact")

        max_score = d.pop("max_score")

        min_score = d.pop("min_score")

        outcome = check_outcome(d.pop("outcome"))

        estimate = d.pop("estimate", UNSET)

        plies = d.pop("plies", UNSET)

        score = d.pop("score", UNSET)

        evaluation = cls(
            exact=exact,
            max_score=max_score,
            min_score=min_score,
            outcome=outcome,
            estimate=estimate,
            plies=plies,
            score=score,
        )

        return evaluation
