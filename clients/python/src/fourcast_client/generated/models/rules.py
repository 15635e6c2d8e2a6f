from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.preset import Preset, check_preset

T = TypeVar("T", bound="Rules")


@_attrs_define
class Rules:
    """A whole rule set. A question takes it back as its `rules`.

    Attributes:
        connect (int): The shortest run that wins.
        gravity (bool): Whether discs fall to the lowest empty cell of their column.
        height (int): The number of rows.
        name (Preset): A rule set: standard is 7×6, small 6×5, large 8×7, no_gravity 7×6 without gravity, and custom any
            other.
        width (int): The number of columns.
    """

    connect: int
    gravity: bool
    height: int
    name: Preset
    width: int

    def to_dict(self) -> dict[str, Any]:
        connect = self.connect

        gravity = self.gravity

        height = self.height

        name: str = self.name

        width = self.width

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

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        connect = d.pop("connect")

        gravity = d.pop("gravity")

        height = d.pop("height")

        name = check_preset(d.pop("name"))

        width = d.pop("width")

        rules = cls(
            connect=connect,
            gravity=gravity,
            height=height,
            name=name,
            width=width,
        )

        return rules
