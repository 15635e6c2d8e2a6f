from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.cell import Cell


T = TypeVar("T", bound="Explanation")


@_attrs_define
class Explanation:
    """A reason for or against a move, as data and as a sentence.

    Attributes:
        cells (list[Cell]): The move, then the cells that the key is about.
        key (str): What it says, such as `double_threat`, in every language. Later releases add keys, so accept any.
        text (str): One sentence, which names no other cells.
    """

    cells: list[Cell]
    key: str
    text: str

    def to_dict(self) -> dict[str, Any]:
        cells = []
        for cells_item_data in self.cells:
            cells_item = cells_item_data.to_dict()
            cells.append(cells_item)

        key = self.key

        text = self.text

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "cells": cells,
                "key": key,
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

        key = d.pop("key")

        text = d.pop("text")

        explanation = cls(
            cells=cells,
            key=key,
            text=text,
        )

        return explanation
