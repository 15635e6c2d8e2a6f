from typing import Literal

Level = Literal["easy", "hard", "normal", "perfect"]

LEVEL_VALUES: set[Level] = {
    "easy",
    "hard",
    "normal",
    "perfect",
}


def check_level(value: str) -> Level:
    if value in LEVEL_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {LEVEL_VALUES!r}")
