from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.cell import Cell


T = TypeVar("T", bound="Step")


@_attrs_define
class Step:
    """What one press of a hint button gives away.

    Attributes:
        cells (list[Cell]): The cells to mark.
        text (str): One sentence.
    """

    cells: list[Cell]
    text: str

    def to_dict(self) -> dict[str, Any]:
        cells = []
        for cells_item_data in self.cells:
            cells_item = cells_item_data.to_dict()
            cells.append(cells_item)

        text = self.text

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "cells": cells,
                "text": text,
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

        text = d.pop("text")

        step = cls(
            cells=cells,
            text=text,
        )

        return step
