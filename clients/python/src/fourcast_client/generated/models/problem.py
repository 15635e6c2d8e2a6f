from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..models.error_code import ErrorCode, check_error_code
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.state import State


T = TypeVar("T", bound="Problem")


@_attrs_define
class Problem:
    """Why a request has no answer, as RFC 9457 has it.

    Attributes:
        code (ErrorCode): What went wrong, for programs.
        detail (str): What went wrong and how to mend it, for people.
        status (int): The HTTP status.
        title (str): A fixed summary of the code.
        field (str | Unset): The field at fault.
        ply (int | Unset): The move at fault, counted from 1 within `moves`.
        state (State | Unset): Everything that a front end needs to draw a position.
        type_ (str | Unset): The code as a URI, such as `urn:fourcast:problem:column_full`.
    """

    code: ErrorCode
    detail: str
    status: int
    title: str
    field: str | Unset = UNSET
    ply: int | Unset = UNSET
    state: State | Unset = UNSET
    type_: str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        code: str = self.code

        detail = self.detail

        status = self.status

        title = self.title

        field = self.field

        ply = self.ply

        state: dict[str, Any] | Unset = UNSET
        if not isinstance(self.state, Unset):
            state = self.state.to_dict()

        type_ = self.type_

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "code": code,
                "detail": detail,
                "status": status,
                "title": title,
            }
        )
        if field is not UNSET:
            field_dict["field"] = field
        if ply is not UNSET:
            field_dict["ply"] = ply
        if state is not UNSET:
            field_dict["state"] = state
        if type_ is not UNSET:
            field_dict["type"] = type_

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.state import State

        d = dict(src_dict)
        code = check_error_code(d.pop("code"))

        detail = d.pop("detail")

        status = d.pop("status")

        title = d.pop("title")

        field = d.pop("field", UNSET)

        ply = d.pop("ply", UNSET)

        _state = d.pop("state", UNSET)
        state: State | Unset
        state = UNSET if isinstance(_state, Unset) else State.from_dict(_state)

        type_ = d.pop("type", UNSET)

        problem = cls(
            code=code,
            detail=detail,
            status=status,
            title=title,
            field=field,
            ply=ply,
            state=state,
            type_=type_,
        )

        return problem
