from typing import Literal

Preset = Literal["custom", "cylinder", "five_in_a_row", "large", "misere", "no_gravity", "pop_out", "small", "standard"]

PRESET_VALUES: set[Preset] = {
    "custom",
    "cylinder",
    "five_in_a_row",
    "large",
    "misere",
    "no_gravity",
    "pop_out",
    "small",
    "standard",
}


def check_preset(value: str) -> Preset:
    if value in PRESET_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {PRESET_VALUES!r}")
