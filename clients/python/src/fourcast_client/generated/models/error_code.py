from typing import Literal

ErrorCode = Literal[
    "board_size",
    "cell_taken",
    "column_full",
    "disc_count",
    "floating_disc",
    "game_over",
    "impossible_board",
    "internal",
    "invalid_value",
    "malformed_request",
    "method_not_allowed",
    "move_after_end",
    "not_found",
    "out_of_range",
    "overloaded",
    "rate_limited",
    "request_timeout",
    "too_large",
    "turn_ambiguous",
    "unauthenticated",
    "unknown_field",
    "unreadable_board",
    "unreadable_moves",
]

ERROR_CODE_VALUES: set[ErrorCode] = {
    "board_size",
    "cell_taken",
    "column_full",
    "disc_count",
    "floating_disc",
    "game_over",
    "impossible_board",
    "internal",
    "invalid_value",
    "malformed_request",
    "method_not_allowed",
    "move_after_end",
    "not_found",
    "out_of_range",
    "overloaded",
    "rate_limited",
    "request_timeout",
    "too_large",
    "turn_ambiguous",
    "unauthenticated",
    "unknown_field",
    "unreadable_board",
    "unreadable_moves",
}


def check_error_code(value: str) -> ErrorCode:
    if value in ERROR_CODE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {ERROR_CODE_VALUES!r}")
