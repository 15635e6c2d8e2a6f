from typing import Literal

Direction = Literal["falling", "horizontal", "rising", "vertical"]

DIRECTION_VALUES: set[Direction] = {
    "falling",
    "horizontal",
    "rising",
    "vertical",
}


def check_direction(value: str) -> Direction:
    if value in DIRECTION_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {DIRECTION_VALUES!r}")
