from typing import Literal

Fault = Literal["allowed_double_threat", "missed_block", "missed_win", "played_under_threat"]

FAULT_VALUES: set[Fault] = {
    "allowed_double_threat",
    "missed_block",
    "missed_win",
    "played_under_threat",
}


def check_fault(value: str) -> Fault:
    if value in FAULT_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {FAULT_VALUES!r}")
