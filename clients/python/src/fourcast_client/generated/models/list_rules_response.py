from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.level import Level, check_level

if TYPE_CHECKING:
    from ..models.level_strengths import LevelStrengths
    from ..models.limits import Limits
    from ..models.rules import Rules


T = TypeVar("T", bound="ListRulesResponse")


@_attrs_define
class ListRulesResponse:
    """What a question may ask for.

    Attributes:
        languages (list[str]): What `lang` may be. An operator may add others, so accept any.
        level_strengths (LevelStrengths): The setting of `strength` that is an even match for each level, as measured on
            Standard.
        levels (list[Level]): The computer's levels, weakest first.
        limits (Limits): The ranges of a question's fields.
        presets (list[Rules]): The named rule sets of the plain game.
        variants (list[Rules]): The named rule sets that need more of a front end than a size.
    """

    languages: list[str]
    level_strengths: LevelStrengths
    levels: list[Level]
    limits: Limits
    presets: list[Rules]
    variants: list[Rules]

    def to_dict(self) -> dict[str, Any]:
        languages = self.languages

        level_strengths = self.level_strengths.to_dict()

        levels = []
        for levels_item_data in self.levels:
            levels_item: str = levels_item_data
            levels.append(levels_item)

        limits = self.limits.to_dict()

        presets = []
        for presets_item_data in self.presets:
            presets_item = presets_item_data.to_dict()
            presets.append(presets_item)

        variants = []
        for variants_item_data in self.variants:
            variants_item = variants_item_data.to_dict()
            variants.append(variants_item)

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "languages": languages,
                "level_strengths": level_strengths,
                "levels": levels,
                "limits": limits,
                "presets": presets,
                "variants": variants,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.level_strengths import LevelStrengths
        from ..models.limits import Limits
        from ..models.rules import Rules

        d = dict(src_dict)
        languages = cast(list[str], d.pop("languages"))

        level_strengths = LevelStrengths.from_dict(d.pop("level_strengths"))

        levels = []
        _levels = d.pop("levels")
        for levels_item_data in _levels:
            levels_item = check_level(levels_item_data)

            levels.append(levels_item)

        limits = Limits.from_dict(d.pop("limits"))

        presets = []
        _presets = d.pop("presets")
        for presets_item_data in _presets:
            presets_item = Rules.from_dict(presets_item_data)

            presets.append(presets_item)

        variants = []
        _variants = d.pop("variants")
        for variants_item_data in _variants:
            variants_item = Rules.from_dict(variants_item_data)

            variants.append(variants_item)

        list_rules_response = cls(
            languages=languages,
            level_strengths=level_strengths,
            levels=levels,
            limits=limits,
            presets=presets,
            variants=variants,
        )

        return list_rules_response
