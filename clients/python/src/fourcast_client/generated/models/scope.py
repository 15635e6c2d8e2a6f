from typing import Literal

Scope = Literal["line", "moves", "position"]

SCOPE_VALUES: set[Scope] = {
    "line",
    "moves",
    "position",
}


def check_scope(value: str) -> Scope:
    if value in SCOPE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {SCOPE_VALUES!r}")
