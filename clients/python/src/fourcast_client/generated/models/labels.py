from typing import Literal

Labels = Literal["cells", "columns", "none"]

LABELS_VALUES: set[Labels] = {
    "cells",
    "columns",
    "none",
}


def check_labels(value: str) -> Labels:
    if value in LABELS_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {LABELS_VALUES!r}")
