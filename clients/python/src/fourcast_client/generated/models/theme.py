from typing import Literal

Theme = Literal[
    "blocks",
    "centre",
    "double_threat",
    "forces_reply",
    "only_move",
    "parity_threat",
    "stacked_threat",
    "stops_double_threat",
    "waiting_move",
    "wins",
]

THEME_VALUES: set[Theme] = {
    "blocks",
    "centre",
    "double_threat",
    "forces_reply",
    "only_move",
    "parity_threat",
    "stacked_threat",
    "stops_double_threat",
    "waiting_move",
    "wins",
}


def check_theme(value: str) -> Theme:
    if value in THEME_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {THEME_VALUES!r}")
