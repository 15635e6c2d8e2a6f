from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.preset import Preset, check_preset
from ..types import UNSET, Unset

T = TypeVar("T", bound="Rules")


@_attrs_define
class Rules:
    """A whole rule set. A question takes it back as its `rules`.

    Attributes:
        connect (int): The shortest run that wins.
        gravity (bool): Whether discs fall to the lowest empty cell of their column.
        height (int): The number of rows.
        name (Preset): A rule set.

            - `standard` is 7×6, `small` 6×5 and `large` 8×7.
            - `no_gravity` is 7×6, where a disc may go on any empty cell.
            - `custom` is any that has no name.
            - `cylinder` is 7×6, where the left and right edges join.
            - `misere` is 7×6, where whoever completes a line loses.
            - `five_in_a_row` is 9×6 with lines of five, where the outer columns start full.
            - `pop_out` is 7×6, where a player may take their own disc out of the bottom row.
        width (int): The number of columns.
        blocked (str | Unset): The cells that nobody may use, as names split by spaces, if there are any.
        filled_sides (bool | Unset): True if the outer columns start full, else absent.
        misere (bool | Unset): True if whoever completes a line loses, else absent.
        pop_out (bool | Unset): True if a player may take their own disc out of the bottom row, else absent.
        wrap (bool | Unset): True if the left and right edges join, else absent.
    """

    connect: int
    gravity: bool
    height: int
    name: Preset
    width: int
    blocked: str | Unset = UNSET
    filled_sides: bool | Unset = UNSET
    misere: bool | Unset = UNSET
    pop_out: bool | Unset = UNSET
    wrap: bool | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        connect = self.connect

        gravity = self.gravity

        height = self.height

        name: str = self.name

        width = self.width

        blocked = self.blocked

        filled_sides = self.filled_sides

        misere = self.misere

        pop_out = self.pop_out

        wrap = self.wrap

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "connect": connect,
                "gravity": gravity,
                "height": height,
                "name": name,
                "width": width,
            }
        )
        if blocked is not UNSET:
            field_dict["blocked"] = blocked
        if filled_sides is not UNSET:
            field_dict["filled_sides"] = filled_sides
        if misere is not UNSET:
            field_dict["misere"] = misere
        if pop_out is not UNSET:
            field_dict["pop_out"] = pop_out
        if wrap is not UNSET:
            field_dict["wrap"] = wrap

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        connect = d.pop("connect")

        gravity = d.pop("gravity")

        height = d.pop("height")

        name = check_preset(d.pop("name"))

        width = d.pop("width")

        blocked = d.pop("blocked", UNSET)

        filled_sides = d.pop("filled_sides", UNSET)

        misere = d.pop("misere", UNSET)

        pop_out = d.pop("pop_out", UNSET)

        wrap = d.pop("wrap", UNSET)

        rules = cls(
            connect=connect,
            gravity=gravity,
            height=height,
            name=name,
            width=width,
            blocked=blocked,
            filled_sides=filled_sides,
            misere=misere,
            pop_out=pop_out,
            wrap=wrap,
        )

        return rules
