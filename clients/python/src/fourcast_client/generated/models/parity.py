from typing import Literal

Parity = Literal["even", "odd"]

PARITY_VALUES: set[Parity] = {
    "even",
    "odd",
}


def check_parity(value: str) -> Parity:
    if value in PARITY_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {PARITY_VALUES!r}")
