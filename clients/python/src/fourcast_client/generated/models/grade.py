from typing import Literal

Grade = Literal["best", "blunder", "good", "mistake", "unknown"]

GRADE_VALUES: set[Grade] = {
    "best",
    "blunder",
    "good",
    "mistake",
    "unknown",
}


def check_grade(value: str) -> Grade:
    if value in GRADE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GRADE_VALUES!r}")
