"""Requests as plain JSON, whatever their fields hold."""

from collections.abc import Mapping
from typing import Any


def plain(value: Any) -> Any:  # noqa: ANN401
    """The value with lists and numbers in place of arrays, tensors and their scalars, and dicts in place of models."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "to_dict"):
        return plain(value.to_dict())
    if isinstance(value, Mapping):
        return {name: plain(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return value


class Body:
    """A request as the generated calls take it."""

    def __init__(self, request: object) -> None:
        self._fields: dict[str, Any] = plain(request)

    def to_dict(self) -> dict[str, Any]:
        return self._fields
