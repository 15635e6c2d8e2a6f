from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.cell import Cell
    from ..models.explanation import Explanation
    from ..models.state import State
    from ..models.step import Step


T = TypeVar("T", bound="PuzzleResponse")


@_attrs_define
class PuzzleResponse:
    """A position whose player to move wins in `win_in`. No other first move wins within `win_in` + 2.

    Attributes:
        reasons (list[Explanation]): Why the first move wins.
        seed (int): The seed that gives this puzzle again.
        solution (list[Cell]): The solver's moves and the longest defence, in order of play. Each of the solver's moves
            but the last is the only
            one that wins in time. In misère it ends with the loser's move.
        state (State): Everything that a front end needs to draw a position.
        steps (list[Step]): Three hints: the idea, the cells to look at, and the first move.
        win_in (int): The number of the solver's moves.
    """

    reasons: list[Explanation]
    seed: int
    solution: list[Cell]
    state: State
    steps: list[Step]
    win_in: int

    def to_dict(self) -> dict[str, Any]:
        reasons = []
        for reasons_item_data in self.reasons:
            reasons_item = reasons_item_data.to_dict()
            reasons.append(reasons_item)

        seed = self.seed

        solution = []
        for solution_item_data in self.solution:
            solution_item = solution_item_data.to_dict()
            solution.append(solution_item)

        state = self.state.to_dict()

        steps = []
        for steps_item_data in self.steps:
            steps_item = steps_item_data.to_dict()
            steps.append(steps_item)

        win_in = self.win_in

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "reasons": reasons,
                "seed": seed,
                "solution": solution,
                "state": state,
                "steps": steps,
                "win_in": win_in,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.cell import Cell
        from ..models.explanation import Explanation
        from ..models.state import State
        from ..models.step import Step

        d = dict(src_dict)
        reasons = []
        _reasons = d.pop("reasons")
        for reasons_item_data in _reasons:
            reasons_item = Explanation.from_dict(reasons_item_data)

            reasons.append(reasons_item)

        seed = d.pop("seed")

        solution = []
        _solution = d.pop("solution")
        for solution_item_data in _solution:
            solution_item = Cell.from_dict(solution_item_data)

            solution.append(solution_item)

        state = State.from_dict(d.pop("state"))

        steps = []
        _steps = d.pop("steps")
        for steps_item_data in _steps:
            steps_item = Step.from_dict(steps_item_data)

            steps.append(steps_item)

        win_in = d.pop("win_in")

        puzzle_response = cls(
            reasons=reasons,
            seed=seed,
            solution=solution,
            state=state,
            steps=steps,
            win_in=win_in,
        )

        return puzzle_response
