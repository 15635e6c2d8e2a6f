from typing import Literal

Player = Literal["first", "second"]

PLAYER_VALUES: set[Player] = {
    "first",
    "second",
}


def check_player(value: str) -> Player:
    if value in PLAYER_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {PLAYER_VALUES!r}")
