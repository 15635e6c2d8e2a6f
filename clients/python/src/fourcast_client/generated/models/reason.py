from typing import Literal

Reason = Literal["allows_double_threat", "allows_win", "loses", "under_threat"]

REASON_VALUES: set[Reason] = {
    "allows_double_threat",
    "allows_win",
    "loses",
    "under_threat",
}


def check_reason(value: str) -> Reason:
    if value in REASON_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {REASON_VALUES!r}")
