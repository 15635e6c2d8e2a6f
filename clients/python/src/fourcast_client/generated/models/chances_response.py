from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.marks import Marks


T = TypeVar("T", bound="ChancesResponse")


@_attrs_define
class ChancesResponse:
    """How the game would end between two players of strength 50. The three chances add up to 1.

    Attributes:
        draw (float): That nobody does.
        first (float): That the first player wins.
        second (float): That the second player wins.
        marks (Marks | Unset): How the marks of a grid were read. It is there only when the position came from a grid.
    """

    draw: float
    first: float
    second: float
    marks: Marks | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        draw = self.draw

        first = self.first

        second = self.second

        marks: dict[str, Any] | Unset = UNSET
        if not isinstance(self.marks, Unset):
            marks = self.marks.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "draw": draw,
                "first": first,
                "second": second,
            }
        )
        if marks is not UNSET:
            field_dict["marks"] = marks

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.marks import Marks

        d = dict(src_dict)
        draw = d.pop("draw")

        first = d.pop("first")

        second = d.pop("second")

        _marks = d.pop("marks", UNSET)
        marks: Marks | Unset
        marks = UNSET if isinstance(_marks, Unset) else Marks.from_dict(_marks)

        chances_response = cls(
            draw=draw,
            first=first,
            second=second,
            marks=marks,
        )

        return chances_response
