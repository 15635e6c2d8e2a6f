from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..models.fault import Fault, check_fault
from ..models.grade import Grade, check_grade
from ..models.player import Player, check_player
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.cell import Cell
    from ..models.chances import Chances
    from ..models.evaluation import Evaluation
    from ..models.explanation import Explanation


T = TypeVar("T", bound="ReviewedMove")


@_attrs_define
class ReviewedMove:
    """One move of a reviewed game. Both evaluations speak for the player who made it.

    Attributes:
        best_evaluation (Evaluation): What is proven about a position or a move, for the player to move in the position
            asked about.

            A draw scores 0. A win scores (length + 1 − `ply` before the last move) / 2, rounded down, and a loss minus the
            winner's score. The length is the number of cells that are not blocked, and 200 in PopOut.
        best_moves (list[Cell]): The moves that reach the top score.
        chances (Chances): How the game would end between two players of strength 50. The three add up to 1. It is a
            guess, not a proof.
        evaluation (Evaluation): What is proven about a position or a move, for the player to move in the position asked
            about.

            A draw scores 0. A win scores (length + 1 − `ply` before the last move) / 2, rounded down, and a loss minus the
            winner's score. The length is the number of cells that are not blocked, and 200 in PopOut.
        faults (list[Fault]): Every fault that holds.
        grade (Grade): How a move compares with the best one.

            - `best`: it has the top score.
            - `good`: it keeps the outcome.
            - `mistake`: it turns a win into a draw.
            - `blunder`: it turns a win or a draw into a loss.
            - `unknown`: not proven in time.
        move (Cell): A place on the board. Every move in an answer is a cell.
        player (Player): The player who starts, or the other one.
        ply (int): Its place in `moves`, from 1.
        reasons (list[Explanation]): For an inaccuracy, mistake or blunder: what was wrong with it, the most important
            first.
        refutation (list[Cell]): For an inaccuracy, mistake or blunder after which the opponent is proven to win within
            13 plies: that win, from
            their reply on. Else empty.
        verdict (str): `best`, `good`, `forced`, `inaccuracy`, `mistake` or `blunder`: the word for what the move cost
            its player, and
            the one to show to people. Later releases may add others, so accept any.
        better (Cell | Unset): A place on the board. Every move in an answer is a cell.
    """

    best_evaluation: Evaluation
    best_moves: list[Cell]
    chances: Chances
    evaluation: Evaluation
    faults: list[Fault]
    grade: Grade
    move: Cell
    player: Player
    ply: int
    reasons: list[Explanation]
    refutation: list[Cell]
    verdict: str
    better: Cell | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        best_evaluation = self.best_evaluation.to_dict()

        best_moves = []
        for best_moves_item_data in self.best_moves:
            best_moves_item = best_moves_item_data.to_dict()
            best_moves.append(best_moves_item)

        chances = self.chances.to_dict()

        evaluation = self.evaluation.to_dict()

        faults = []
        for faults_item_data in self.faults:
            faults_item: str = faults_item_data
            faults.append(faults_item)

        grade: str = self.grade

        move = self.move.to_dict()

        player: str = self.player

        ply = self.ply

        reasons = []
        for reasons_item_data in self.reasons:
            reasons_item = reasons_item_data.to_dict()
            reasons.append(reasons_item)

        refutation = []
        for refutation_item_data in self.refutation:
            refutation_item = refutation_item_data.to_dict()
            refutation.append(refutation_item)

        verdict = self.verdict

        better: dict[str, Any] | Unset = UNSET
        if not isinstance(self.better, Unset):
            better = self.better.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "best_evaluation": best_evaluation,
                "best_moves": best_moves,
                "chances": chances,
                "evaluation": evaluation,
                "faults": faults,
                "grade": grade,
                "move": move,
                "player": player,
                "ply": ply,
                "reasons": reasons,
                "refutation": refutation,
                "verdict": verdict,
            }
        )
        if better is not UNSET:
            field_dict["better"] = better

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.cell import Cell
        from ..models.chances import Chances
        from ..models.evaluation import Evaluation
        from ..models.explanation import Explanation

        d = dict(src_dict)
        best_evaluation = Evaluation.from_dict(d.pop("best_evaluation"))

        best_moves = []
        _best_moves = d.pop("best_moves")
        for best_moves_item_data in _best_moves:
            best_moves_item = Cell.from_dict(best_moves_item_data)

            best_moves.append(best_moves_item)

        chances = Chances.from_dict(d.pop("chances"))

        evaluation = Evaluation.from_dict(d.pop("evaluation"))

        faults = []
        _faults = d.pop("faults")
        for faults_item_data in _faults:
            faults_item = check_fault(faults_item_data)

            faults.append(faults_item)

        grade = check_grade(d.pop("grade"))

        move = Cell.from_dict(d.pop("move"))

        player = check_player(d.pop("player"))

        ply = d.pop("ply")

        reasons = []
        _reasons = d.pop("reasons")
        for reasons_item_data in _reasons:
            reasons_item = Explanation.from_dict(reasons_item_data)

            reasons.append(reasons_item)

        refutation = []
        _refutation = d.pop("refutation")
        for refutation_item_data in _refutation:
            refutation_item = Cell.from_dict(refutation_item_data)

            refutation.append(refutation_item)

        verdict = d.pop("verdict")

        _better = d.pop("better", UNSET)
        better: Cell | Unset
        better = UNSET if isinstance(_better, Unset) else Cell.from_dict(_better)

        reviewed_move = cls(
            best_evaluation=best_evaluation,
            best_moves=best_moves,
            chances=chances,
            evaluation=evaluation,
            faults=faults,
            grade=grade,
            move=move,
            player=player,
            ply=ply,
            reasons=reasons,
            refutation=refutation,
            verdict=verdict,
            better=better,
        )

        return reviewed_move
