from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.played_game import PlayedGame


T = TypeVar("T", bound="ReportRequest")


@_attrs_define
class ReportRequest:
    """A player's games.

    Attributes:
        games (list[PlayedGame] | Unset): From 1 to 50 of the player's games, finished or not, the latest last.
        lang (str | Unset): The language of the sentences, such as `es` or `pt-BR`: one of the `languages` of /v1/rules,
            and `en` if absent.
        time_limit_ms (int | None | Unset): How long all the games may take: 30,000 if absent.
    """

    games: list[PlayedGame] | Unset = UNSET
    lang: str | Unset = UNSET
    time_limit_ms: int | Unset | None = UNSET

    def to_dict(self) -> dict[str, Any]:
        games: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.games, Unset):
            games = []
            for games_item_data in self.games:
                games_item = games_item_data.to_dict()
                games.append(games_item)

        lang = self.lang

        time_limit_ms: int | Unset | None
        time_limit_ms = UNSET if isinstance(self.time_limit_ms, Unset) else self.time_limit_ms

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if games is not UNSET:
            field_dict["games"] = games
        if lang is not UNSET:
            field_dict["lang"] = lang
        if time_limit_ms is not UNSET:
            field_dict["time_limit_ms"] = time_limit_ms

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

        lang = d.pop("lang", UNSET)

        def _parse_time_limit_ms(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | Unset | None, data)

        time_limit_ms = _parse_time_limit_ms(d.pop("time_limit_ms", UNSET))

        report_request = cls(
            games=games,
            lang=lang,
            time_limit_ms=time_limit_ms,
        )

        return report_request
