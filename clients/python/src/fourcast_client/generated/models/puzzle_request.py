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
        blocked (Any | Unset): Cells that nobody may use, such as `b3 d1`. A falling disc passes through them. JSON may
            also give an array.
        connect (int | None | Unset): The shortest run that wins. It is no more than the longer side. Overrides the
            preset.
        filled_sides (bool | None | Unset): True starts the game with the outer columns full. Overrides the preset.
        gravity (bool | None | Unset): False lets a disc go on any empty cell. Overrides the preset.
        height (int | None | Unset): The number of rows. Overrides the preset.
        lang (str | Unset): The language of the sentences, such as `es` or `pt-BR`: one of the `languages` of /v1/rules,
            and `en` if absent.
        misere (bool | None | Unset): True makes whoever completes a line lose. Overrides the preset.
        pop_out (bool | None | Unset): True lets a player take their own disc out of the bottom row in place of a drop.
            Overrides the preset.
        rules (Preset | Unset): A rule set.

            - `standard` is 7×6, `small` 6×5 and `large` 8×7.
            - `no_gravity` is 7×6, where a disc may go on any empty cell.
            - `custom` is any that has no name.
            - `cylinder` is 7×6, where the left and right edges join.
            - `misere` is 7×6, where whoever completes a line loses.
            - `five_in_a_row` is 9×6 with lines of five, where the outer columns start full.
            - `pop_out` is 7×6, where a player may take their own disc out of the bottom row.
        seed (int | None | Unset): The same rules, `win_in` and seed give the same puzzle, so a date is a daily one.
            Drawn if absent.
        width (int | None | Unset): The number of columns. Overrides the preset.
        win_in (int | None | Unset): The number of the solver's moves: 3 if absent.
        wrap (bool | None | Unset): True joins the left and right edges. The board must be wider than `connect`.
            Overrides the preset.
    """

    base: int | Unset | None = UNSET
    blocked: Any | Unset = UNSET
    connect: int | Unset | None = UNSET
    filled_sides: bool | Unset | None = UNSET
    gravity: bool | Unset | None = UNSET
    height: int | Unset | None = UNSET
    lang: str | Unset = UNSET
    misere: bool | Unset | None = UNSET
    pop_out: bool | Unset | None = UNSET
    rules: Preset | Unset = UNSET
    seed: int | Unset | None = UNSET
    width: int | Unset | None = UNSET
    win_in: int | Unset | None = UNSET
    wrap: bool | Unset | None = UNSET

    def to_dict(self) -> dict[str, Any]:
        base: int | Unset | None
        base = UNSET if isinstance(self.base, Unset) else self.base

        blocked = self.blocked

        connect: int | Unset | None
        connect = UNSET if isinstance(self.connect, Unset) else self.connect

        filled_sides: bool | Unset | None
        filled_sides = UNSET if isinstance(self.filled_sides, Unset) else self.filled_sides

        gravity: bool | Unset | None
        gravity = UNSET if isinstance(self.gravity, Unset) else self.gravity

        height: int | Unset | None
        height = UNSET if isinstance(self.height, Unset) else self.height

        lang = self.lang

        misere: bool | Unset | None
        misere = UNSET if isinstance(self.misere, Unset) else self.misere

        pop_out: bool | Unset | None
        pop_out = UNSET if isinstance(self.pop_out, Unset) else self.pop_out

        rules: str | Unset = UNSET
        if not isinstance(self.rules, Unset):
            rules = self.rules

        seed: int | Unset | None
        seed = UNSET if isinstance(self.seed, Unset) else self.seed

        width: int | Unset | None
        width = UNSET if isinstance(self.width, Unset) else self.width

        win_in: int | Unset | None
        win_in = UNSET if isinstance(self.win_in, Unset) else self.win_in

        wrap: bool | Unset | None
        wrap = UNSET if isinstance(self.wrap, Unset) else self.wrap

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if base is not UNSET:
            field_dict["base"] = base
        if blocked is not UNSET:
            field_dict["blocked"] = blocked
        if connect is not UNSET:
            field_dict["connect"] = connect
        if filled_sides is not UNSET:
            field_dict["filled_sides"] = filled_sides
        if gravity is not UNSET:
            field_dict["gravity"] = gravity
        if height is not UNSET:
            field_dict["height"] = height
        if lang is not UNSET:
            field_dict["lang"] = lang
        if misere is not UNSET:
            field_dict["misere"] = misere
        if pop_out is not UNSET:
            field_dict["pop_out"] = pop_out
        if rules is not UNSET:
            field_dict["rules"] = rules
        if seed is not UNSET:
            field_dict["seed"] = seed
        if width is not UNSET:
            field_dict["width"] = width
        if win_in is not UNSET:
            field_dict["win_in"] = win_in
        if wrap is not UNSET:
            field_dict["wrap"] = wrap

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

        blocked = d.pop("blocked", UNSET)

        def _parse_connect(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | Unset | None, data)

        connect = _parse_connect(d.pop("connect", UNSET))

        def _parse_filled_sides(data: object) -> bool | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | Unset | None, data)

        filled_sides = _parse_filled_sides(d.pop("filled_sides", UNSET))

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

        def _parse_misere(data: object) -> bool | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | Unset | None, data)

        misere = _parse_misere(d.pop("misere", UNSET))

        def _parse_pop_out(data: object) -> bool | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | Unset | None, data)

        pop_out = _parse_pop_out(d.pop("pop_out", UNSET))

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

        def _parse_wrap(data: object) -> bool | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | Unset | None, data)

        wrap = _parse_wrap(d.pop("wrap", UNSET))

        puzzle_request = cls(
            base=base,
            blocked=blocked,
            connect=connect,
            filled_sides=filled_sides,
            gravity=gravity,
            height=height,
            lang=lang,
            misere=misere,
            pop_out=pop_out,
            rules=rules,
            seed=seed,
            width=width,
            win_in=win_in,
            wrap=wrap,
        )

        return puzzle_request
