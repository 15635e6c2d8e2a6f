from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="Cell")


@_attrs_define
class Cell:
    """A place on the board. Every move in an answer is a cell.

    Attributes:
        column (int): From the left. The first is the request's `base`, 1 by default.
        index (int): From 0 in reading order, top row first: an index into a flat array.
        name (str): The column's letter and the row, such as `d1`.
        row (int): From the bottom. The first is the request's `base` too.
        pop (bool | Unset): True for the move that takes this cell's disc out, whose name is such as `pd1`. Else absent.
    """

    column: int
    index: int
    name: str
    row: int
    pop: bool | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        column = self.column

        index = self.index

        name = self.name

        row = self.row

        pop = self.pop

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "column": column,
                "index": index,
                "name": name,
                "row": row,
            }
        )
        if pop is not UNSET:
            field_dict["pop"] = pop

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        column = d.pop("column")

        index = d.pop("index")

        name = d.pop("name")

        row = d.pop("row")

        pop = d.pop("pop", UNSET)

        cell = cls(
            column=column,
            index=index,
            name=name,
            row=row,
            pop=pop,
        )

        return cell
