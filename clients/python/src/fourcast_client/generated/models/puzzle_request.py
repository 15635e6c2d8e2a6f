from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.preset import Preset, check_preset
from ..types import UNSET, Unset

T = TypeVar("T", bound="PuzzleRequest")


@_attrs_define
class PuzzleRequest:
    """The rules, and which puzzle.

    Attributes:
        base (int | None | Unset): The number of the first column and row, in the request and its answer: 1 if absent.
            Names such as `d1`, `index` and `ply` do not change.
        connect (int | None | Unset): The shortest run that wins, no more than the longer side: 4 if absent.
        gravity (bool | None | Unset): False lets a disc go on any empty cell. Overrides the preset.
        height (int | None | Unset): The number of rows. Overrides the preset.
        lang (str | Unset): The language of the sentences, such as `es` or `pt-BR`: one of the `languages` of /v1/rules,
            and `en` if absent.
        rules (Preset | Unset): A rule set: standard is 7×6, small 6×5, large 8×7, no_gravity 7×6 without gravity, and
            custom any other.
        seed (int | None | Unset): The same rules, `win_in` and seed give the same puzzle, so a date is a daily one.
            Drawn if absent.
        width (int | None | Unset): The number of columns. Overrides the preset.
        win_in (int | None | Unset): The number of the solver's moves: 3 if absent.
    """

    base: int | Unset | None = UNSET
    connect: int | Unset | None = UNSET
    gravity: bool | Unset | None = UNSET
    height: int | Unset | None = UNSET
    lang: str | Unset = UNSET
    rules: Preset | Unset = UNSET
    seed: int | Unset | None = UNSET
    width: int | Unset | None = UNSET
    win_in: int | Unset | None = UNSET

    def to_dict(self) -> dict[str, Any]:
        base: int | Unset | None
        base = UNSET if isinstance(self.base, Unset) else self.base

        connect: int | Unset | None
        connect = UNSET if isinstance(self.connect, Unset) else self.connect

        gravity: bool | Unset | None
        gravity = UNSET if isinstance(self.gravity, Unset) else self.gravity

        height: int | Unset | None
        height = UNSET if isinstance(self.height, Unset) else self.height

        lang = self.lang

        rules: str | Unset = UNSET
        if not isinstance(self.rules, Unset):
            rules = self.rules

        seed: int | Unset | None
        seed = UNSET if isinstance(self.seed, Unset) else self.seed

        width: int | Unset | None
        width = UNSET if isinstance(self.width, Unset) else self.width

        win_in: int | Unset | None
        win_in = UNSET if isinstance(self.win_in, Unset) else self.win_in

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if base is not UNSET:
            field_dict["base"] = base
        if connect is not UNSET:
            field_dict["connect"] = connect
        if gravity is not UNSET:
            field_dict["gravity"] = gravity
        if height is not UNSET:
            field_dict["height"] = height
        if lang is not UNSET:
            field_dict["lang"] = lang
        if rules is not UNSET:
            field_dict["rules"] = rules
        if seed is not UNSET:
            field_dict["seed"] = seed
        if width is not UNSET:
            field_dict["width"] = width
        if win_in is not UNSET:
            field_dict["win_in"] = win_in

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_base(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | Unset | None, data)

        base = _parse_base(d.pop("base", UNSET))

        def _parse_connect(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | Unset | None, data)

        connect = _parse_connect(d.pop("connect", UNSET))

        def _parse_gravity(data: object) -> bool | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | Unset | None, data)

        gravity = _parse_gravity(d.pop("gravity", UNSET))

        def _parse_height(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | Unset | None, data)

        height = _parse_height(d.pop("height", UNSET))

        lang = d.pop("lang", UNSET)

        _rules = d.pop("rules", UNSET)
        rules: Preset | Unset
        rules = UNSET if isinstance(_rules, Unset) else check_preset(_rules)

        def _parse_seed(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | Unset | None, data)

        seed = _parse_seed(d.pop("seed", UNSET))

        def _parse_width(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | Unset | None, data)

        width = _parse_width(d.pop("width", UNSET))

        def _parse_win_in(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | Unset | None, data)

        win_in = _parse_win_in(d.pop("win_in", UNSET))

        puzzle_request = cls(
            base=base,
            connect=connect,
            gravity=gravity,
            height=height,
            lang=lang,
            rules=rules,
            seed=seed,
            width=width,
            win_in=win_in,
        )

        return puzzle_request
