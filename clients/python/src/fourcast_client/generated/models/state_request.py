from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.layout import Layout, check_layout
from ..models.preset import Preset, check_preset
from ..types import UNSET, Unset

T = TypeVar("T", bound="StateRequest")


@_attrs_define
class StateRequest:
    """A position: the moves so far, a grid, or moves on top of a grid.

    Attributes:
        base (int | None | Unset): The number of the first column and row, in the request and its answer: 1 if absent.
            Names such as `d1`, `index` and `ply` do not change.
        board (Any | Unset): The discs, for callers that keep a grid: rows split by line ends or `/`, with `.`, `0`, `-`
            or `_` for an empty cell and any two other marks for the players. JSON may also give an array of rows, of arrays
            or of marks, or height × width × 2 planes of 0 and 1, where plane 0 is the player to move.
        cells (Any | Unset): In place of `board`: one integer for each cell, 0 for an empty one.
        connect (int | None | Unset): The shortest run that wins, no more than the longer side: 4 if absent.
        empty (Any | Unset): The mark of an empty cell in the grid, in place of the usual ones.
        gravity (bool | None | Unset): False lets a disc go on any empty cell. Overrides the preset.
        height (int | None | Unset): The number of rows. Overrides the preset.
        layout (Layout | Unset): The order of a grid's cells. With columns_bottom_first a column may stop at its top
            disc.
        moves (Any | Unset): The moves so far, as columns (`4453`, `4 4 5 3`, `ddec`) or cells (`d1 d2 e1 c1`), played
            on top of `board` if there is one. JSON may also give an array. A link whose query has `pos` or `moves` will do
            too.
        rules (Preset | Unset): A rule set: standard is 7×6, small 6×5, large 8×7, no_gravity 7×6 without gravity, and
            custom any other.
        turn (Any | Unset): The mark in the grid that moves next. Needed when the counts are equal and the marks are not
            `x` and `o`.
        width (int | None | Unset): The number of columns. Overrides the preset.
    """

    base: int | Unset | None = UNSET
    board: Any | Unset = UNSET
    cells: Any | Unset = UNSET
    connect: int | Unset | None = UNSET
    empty: Any | Unset = UNSET
    gravity: bool | Unset | None = UNSET
    height: int | Unset | None = UNSET
    layout: Layout | Unset = UNSET
    moves: Any | Unset = UNSET
    rules: Preset | Unset = UNSET
    turn: Any | Unset = UNSET
    width: int | Unset | None = UNSET

    def to_dict(self) -> dict[str, Any]:
        base: int | Unset | None
        base = UNSET if isinstance(self.base, Unset) else self.base

        board = self.board

        cells = self.cells

        connect: int | Unset | None
        connect = UNSET if isinstance(self.connect, Unset) else self.connect

        empty = self.empty

        gravity: bool | Unset | None
        gravity = UNSET if isinstance(self.gravity, Unset) else self.gravity

        height: int | Unset | None
        height = UNSET if isinstance(self.height, Unset) else self.height

        layout: str | Unset = UNSET
        if not isinstance(self.layout, Unset):
            layout = self.layout

        moves = self.moves

        rules: str | Unset = UNSET
        if not isinstance(self.rules, Unset):
            rules = self.rules

        turn = self.turn

        width: int | Unset | None
        width = UNSET if isinstance(self.width, Unset) else self.width

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if base is not UNSET:
            field_dict["base"] = base
        if board is not UNSET:
            field_dict["board"] = board
        if cells is not UNSET:
            field_dict["cells"] = cells
        if connect is not UNSET:
            field_dict["connect"] = connect
        if empty is not UNSET:
            field_dict["empty"] = empty
        if gravity is not UNSET:
            field_dict["gravity"] = gravity
        if height is not UNSET:
            field_dict["height"] = height
        if layout is not UNSET:
            field_dict["layout"] = layout
        if moves is not UNSET:
            field_dict["moves"] = moves
        if rules is not UNSET:
            field_dict["rules"] = rules
        if turn is not UNSET:
            field_dict["turn"] = turn
        if width is not UNSET:
            field_dict["width"] = width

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

        _layout = d.pop("layout", UNSET)
        layout: Layout | Unset
        layout = UNSET if isinstance(_layout, Unset) else check_layout(_layout)

        moves = d.pop("moves", UNSET)

        _rules = d.pop("rules", UNSET)
        rules: Preset | Unset
        rules = UNSET if isinstance(_rules, Unset) else check_preset(_rules)

        turn = d.pop("turn", UNSET)

        def _parse_width(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | Unset | None, data)

        width = _parse_width(d.pop("width", UNSET))

        state_request = cls(
            base=base,
            board=board,
            cells=cells,
            connect=connect,
            empty=empty,
            gravity=gravity,
            height=height,
            layout=layout,
            moves=moves,
            rules=rules,
            turn=turn,
            width=width,
        )

        return state_request
