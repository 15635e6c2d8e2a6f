from typing import Literal

Preset = Literal["custom", "large", "no_gravity", "small", "standard"]

PRESET_VALUES: set[Preset] = {
    "custom",
    "large",
    "no_gravity",
    "small",
    "standard",
}


def check_preset(value: str) -> Preset:
    if value in PRESET_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {PRESET_VALUES!r}")
