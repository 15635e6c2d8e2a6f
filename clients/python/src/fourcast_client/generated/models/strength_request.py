from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.played_game import PlayedGame


T = TypeVar("T", bound="StrengthRequest")


@_attrs_define
class StrengthRequest:
    """A player's games.

    Attributes:
        games (list[PlayedGame] | Unset): From 1 to 50 of the player's games, finished or not, the latest last.
    """

    games: list[PlayedGame] | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        games: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.games, Unset):
            games = []
            for games_item_data in self.games:
                games_item = games_item_data.to_dict()
                games.append(games_item)

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if games is not UNSET:
            field_dict["games"] = games

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.played_game import PlayedGame

        d = dict(src_dict)
        _games = d.pop("games", UNSET)
        games: list[PlayedGame] | Unset = UNSET
        if _games is not UNSET:
            games = []
            for games_item_data in _games:
                games_item = PlayedGame.from_dict(games_item_data)

                games.append(games_item)

        strength_request = cls(
            games=games,
        )

        return strength_request
