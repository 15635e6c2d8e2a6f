from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.habit import Habit
    from ..models.missed_win import MissedWin


T = TypeVar("T", bound="ReportResponse")


@_attrs_define
class ReportResponse:
    """What a player's games show.

    Attributes:
        complete (bool): False when the time ran out first.
        draws (int): The games that were drawn. An unfinished game has no result.
        habits (list[Habit]): The costliest first.
        losses (int): The games that the player lost.
        puzzles (list[MissedWin]): The costliest first, and at most 50.
        wins (int): The games that the player won.
        accuracy (float | Unset): A review's accuracy, over all of the player's moves. Absent if they never had a
            choice.
    """

    complete: bool
    draws: int
    habits: list[Habit]
    losses: int
    puzzles: list[MissedWin]
    wins: int
    accuracy: float | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        complete = self.complete

        draws = self.draws

        habits = []
        for habits_item_data in self.habits:
            habits_item = habits_item_data.to_dict()
            habits.append(habits_item)

        losses = self.losses

        puzzles = []
        for puzzles_item_data in self.puzzles:
            puzzles_item = puzzles_item_data.to_dict()
            puzzles.append(puzzles_item)

        wins = self.wins

        accuracy = self.accuracy

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "complete": complete,
                "draws": draws,
                "habits": habits,
                "losses": losses,
                "puzzles": puzzles,
                "wins": wins,
            }
        )
        if accuracy is not UNSET:
            field_dict["accuracy"] = accuracy

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.habit import Habit
        from ..models.missed_win import MissedWin

        d = dict(src_dict)
        complete = d.pop("complete")

        draws = d.pop("draws")

        habits = []
        _habits = d.pop("habits")
        for habits_item_data in _habits:
            habits_item = Habit.from_dict(habits_item_data)

            habits.append(habits_item)

        losses = d.pop("losses")

        puzzles = []
        _puzzles = d.pop("puzzles")
        for puzzles_item_data in _puzzles:
            puzzles_item = MissedWin.from_dict(puzzles_item_data)

            puzzles.append(puzzles_item)

        wins = d.pop("wins")

        accuracy = d.pop("accuracy", UNSET)

        report_response = cls(
            complete=complete,
            draws=draws,
            habits=habits,
            losses=losses,
            puzzles=puzzles,
            wins=wins,
            accuracy=accuracy,
        )

        return report_response
