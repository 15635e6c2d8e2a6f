from typing import Literal

Layout = Literal["columns_bottom_first", "columns_top_first", "rows_bottom_first", "rows_top_first"]

LAYOUT_VALUES: set[Layout] = {
    "columns_bottom_first",
    "columns_top_first",
    "rows_bottom_first",
    "rows_top_first",
}


def check_layout(value: str) -> Layout:
    if value in LAYOUT_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {LAYOUT_VALUES!r}")
