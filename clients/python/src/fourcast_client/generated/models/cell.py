from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="Cell")


@_attrs_define
class Cell:
    """A place on the board. Every move in an answer is a cell.

    Attributes:
        column (int): From the left. The first is the request's `base`, 1 by default.
        index (int): From 0 in reading order, top row first: an index into a flat array.
        name (str): The column's letter and the row, such as `d1`.
        row (int): From the bottom, likewise.
    """

    column: int
    index: int
    name: str
    row: int

    def to_dict(self) -> dict[str, Any]:
        column = self.column

        index = self.index

        name = self.name

        row = self.row

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "column": column,
                "index": index,
                "name": name,
                "row": row,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        column = d.pop("column")

        index = d.pop("index")

        name = d.pop("name")

        row = d.pop("row")

        cell = cls(
            column=column,
            index=index,
            name=name,
            row=row,
        )

        return cell
