from typing import Literal

Status = Literal["draw", "in_progress", "won"]

STATUS_VALUES: set[Status] = {
    "draw",
    "in_progress",
    "won",
}


def check_status(value: str) -> Status:
    if value in STATUS_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {STATUS_VALUES!r}")
