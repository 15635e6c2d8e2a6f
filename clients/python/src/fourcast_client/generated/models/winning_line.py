from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..models.direction import Direction, check_direction

if TYPE_CHECKING:
    from ..models.cell import Cell


T = TypeVar("T", bound="WinningLine")


@_attrs_define
class WinningLine:
    """A maximal run that has ended the game. In misère it is the loser's.

    Attributes:
        cells (list[Cell]): Its cells, from left to right or up the column. A run across a joined edge goes on in the
            first column.
        direction (Direction): The way that a line runs, from left to right.
    """

    cells: list[Cell]
    direction: Direction

    def to_dict(self) -> dict[str, Any]:
        cells = []
        for cells_item_data in self.cells:
            cells_item = cells_item_data.to_dict()
            cells.append(cells_item)

        direction: str = self.direction

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "cells": cells,
                "direction": direction,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.cell import Cell

        d = dict(src_dict)
        cells = []
        _cells = d.pop("cells")
        for cells_item_data in _cells:
            cells_item = Cell.from_dict(cells_item_data)

            cells.append(cells_item)

        direction = check_direction(d.pop("direction"))

        winning_line = cls(
            cells=cells,
            direction=direction,
        )

        return winning_line
