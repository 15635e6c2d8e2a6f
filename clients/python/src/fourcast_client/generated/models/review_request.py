from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.layout import Layout, check_layout
from ..models.player import Player, check_player
from ..models.preset import Preset, check_preset
from ..types import UNSET, Unset

T = TypeVar("T", bound="ReviewRequest")


@_attrs_define
class ReviewRequest:
    """A game in `moves`, finished or not.

    Attributes:
        base (int | None | Unset): The number of the first column and row, in the request and its answer: 1 if absent.
            Names such as `d1`, `index` and `ply` do not change.
        blocked (Any | Unset): Cells that nobody may use, such as `b3 d1`. A falling disc passes through them. JSON may
            also give an array.
        board (Any | Unset): The discs as a grid, with rows split by line ends or `/`. An empty cell is `.`, `0`, `-` or
            `_`, and any two other marks are the players. JSON may also give an array of rows, of arrays or of marks, or
            height × width × 2 planes of 0 and 1, where plane 0 is the player to move.
        cells (Any | Unset): In place of `board`: one integer for each cell, 0 for an empty one.
        connect (int | None | Unset): The shortest run that wins. It is no more than the longer side. Overrides the
            preset.
        empty (Any | Unset): The mark of an empty cell in the grid, in place of the usual ones.
        filled_sides (bool | None | Unset): True starts the game with the outer columns full. Overrides the preset.
        gravity (bool | None | Unset): False lets a disc go on any empty cell. Overrides the preset.
        height (int | None | Unset): The number of rows. Overrides the preset.
        lang (str | Unset): The language of the sentences, such as `es` or `pt-BR`: one of the `languages` of /v1/rules,
            and `en` if absent.
        layout (Layout | Unset): The order of a grid's cells. With columns_bottom_first a column may stop at its top
            disc.
        misere (bool | None | Unset): True makes whoever completes a line lose. Overrides the preset.
        moves (Any | Unset): The moves so far, such as `4453` or `d1 d2 e1 c1`, played on top of any `board`. Columns
            may also be written `4 4 5 3` or `ddec`, and a pop is `p4`. JSON may also give an array. A link whose query has
            `pos` or `moves` will do too.
        player (Player | Unset): The player who starts, or the other one.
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
        time_limit_ms (int | None | Unset): How long to search: 1,000 if absent. When it runs out, the answer has what
            is proven so far.
        turn (Any | Unset): The mark in the grid that moves next. Needed in PopOut, and when the counts are equal unless
            the grid is rows of only `.`, `x` and `o`, as answers show it.
        width (int | None | Unset): The number of columns. Overrides the preset.
        wrap (bool | None | Unset): True joins the left and right edges. The board must be wider than `connect`.
            Overrides the preset.
    """

    base: int | Unset | None = UNSET
    blocked: Any | Unset = UNSET
    board: Any | Unset = UNSET
    cells: Any | Unset = UNSET
    connect: int | Unset | None = UNSET
    empty: Any | Unset = UNSET
    filled_sides: bool | Unset | None = UNSET
    gravity: bool | Unset | None = UNSET
    height: int | Unset | None = UNSET
    lang: str | Unset = UNSET
    layout: Layout | Unset = UNSET
    misere: bool | Unset | None = UNSET
    moves: Any | Unset = UNSET
    player: Player | Unset = UNSET
    pop_out: bool | Unset | None = UNSET
    rules: Preset | Unset = UNSET
    time_limit_ms: int | Unset | None = UNSET
    turn: Any | Unset = UNSET
    width: int | Unset | None = UNSET
    wrap: bool | Unset | None = UNSET

    def to_dict(self) -> dict[str, Any]:
        base: int | Unset | None
        base = UNSET if isinstance(self.base, Unset) else self.base

        blocked = self.blocked

        board = self.board

        cells = self.cells

        connect: int | Unset | None
        connect = UNSET if isinstance(self.connect, Unset) else self.connect

        empty = self.empty

        filled_sides: bool | Unset | None
        filled_sides = UNSET if isinstance(self.filled_sides, Unset) else self.filled_sides

        gravity: bool | Unset | None
        gravity = UNSET if isinstance(self.gravity, Unset) else self.gravity

        height: int | Unset | None
        height = UNSET if isinstance(self.height, Unset) else self.height

        lang = self.lang

        layout: str | Unset = UNSET
        if not isinstance(self.layout, Unset):
            layout = self.layout

        misere: bool | Unset | None
        misere = UNSET if isinstance(self.misere, Unset) else self.misere

        moves = self.moves

        player: str | Unset = UNSET
        if not isinstance(self.player, Unset):
            player = self.player

        pop_out: bool | Unset | None
        pop_out = UNSET if isinstance(self.pop_out, Unset) else self.pop_out

        rules: str | Unset = UNSET
        if not isinstance(self.rules, Unset):
            rules = self.rules

        time_limit_ms: int | Unset | None
        time_limit_ms = UNSET if isinstance(self.time_limit_ms, Unset) else self.time_limit_ms

        turn = self.turn

        width: int | Unset | None
        width = UNSET if isinstance(self.width, Unset) else self.width

        wrap: bool | Unset | None
        wrap = UNSET if isinstance(self.wrap, Unset) else self.wrap

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if base is not UNSET:
            field_dict["base"] = base
        if blocked is not UNSET:
            field_dict["blocked"] = blocked
        if board is not UNSET:
            field_dict["board"] = board
        if cells is not UNSET:
            field_dict["cells"] = cells
        if connect is not UNSET:
            field_dict["connect"] = connect
        if empty is not UNSET:
            field_dict["empty"] = empty
        if filled_sides is not UNSET:
            field_dict["filled_sides"] = filled_sides
        if gravity is not UNSET:
            field_dict["gravity"] = gravity
        if height is not UNSET:
            field_dict["height"] = height
        if lang is not UNSET:
            field_dict["lang"] = lang
        if layout is not UNSET:
            field_dict["layout"] = layout
        if misere is not UNSET:
            field_dict["misere"] = misere
        if moves is not UNSET:
            field_dict["moves"] = moves
        if player is not UNSET:
            field_dict["player"] = player
        if pop_out is not UNSET:
            field_dict["pop_out"] = pop_out
        if rules is not UNSET:
            field_dict["rules"] = rules
        if time_limit_ms is not UNSET:
            field_dict["time_limit_ms"] = time_limit_ms
        if turn is not UNSET:
            field_dict["turn"] = turn
        if width is not UNSET:
            field_dict["width"] = width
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

        board = d.pop("board", UNSET)

        cells = d.pop("cells", UNSET)

        def _parse_connect(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | Unset | None, data)

        connect = _parse_connect(d.pop("connect", UNSET))

        empty = d.pop("empty", UNSET)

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

        _layout = d.pop("layout", UNSET)
        layout: Layout | Unset
        layout = UNSET if isinstance(_layout, Unset) else check_layout(_layout)

        def _parse_misere(data: object) -> bool | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | Unset | None, data)

        misere = _parse_misere(d.pop("misere", UNSET))

        moves = d.pop("moves", UNSET)

        _player = d.pop("player", UNSET)
        player: Player | Unset
        player = UNSET if isinstance(_player, Unset) else check_player(_player)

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

        def _parse_time_limit_ms(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | Unset | None, data)

        time_limit_ms = _parse_time_limit_ms(d.pop("time_limit_ms", UNSET))

        turn = d.pop("turn", UNSET)

        def _parse_width(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | Unset | None, data)

        width = _parse_width(d.pop("width", UNSET))

        def _parse_wrap(data: object) -> bool | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | Unset | None, data)

        wrap = _parse_wrap(d.pop("wrap", UNSET))

        review_request = cls(
            base=base,
            blocked=blocked,
            board=board,
            cells=cells,
            connect=connect,
            empty=empty,
            filled_sides=filled_sides,
            gravity=gravity,
            height=height,
            lang=lang,
            layout=layout,
            misere=misere,
            moves=moves,
            player=player,
            pop_out=pop_out,
            rules=rules,
            time_limit_ms=time_limit_ms,
            turn=turn,
            width=width,
            wrap=wrap,
        )

        return review_request
