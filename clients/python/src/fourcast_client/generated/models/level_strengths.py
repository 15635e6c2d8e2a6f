from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="LevelStrengths")


@_attrs_define
class LevelStrengths:
    """The setting of `strength` that is an even match for each level, as measured on Standard.

    Attributes:
        easy (int): For easy.
        hard (int): For hard.
        normal (int): For normal.
    """

    easy: int
    hard: int
    normal: int

    def to_dict(self) -> dict[str, Any]:
        easy = self.easy

        hard = self.hard

        normal = self.normal

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "easy": easy,
                "hard": hard,
                "normal": normal,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        easy = d.pop("easy")

        hard = d.pop("hard")

        normal = d.pop("normal")

        level_strengths = cls(
            easy=easy,
            hard=hard,
            normal=normal,
        )

        return level_strengths
