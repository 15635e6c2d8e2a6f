from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.player import Player, check_player
from ..models.status import Status, check_status
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.cell import Cell
    from ..models.marks import Marks
    from ..models.rules import Rules
    from ..models.threat import Threat
    from ..models.winning_line import WinningLine


T = TypeVar("T", bound="State")


@_attrs_define
class State:
    """Everything that a front end needs to draw a position.

    Attributes:
        board (list[str]): The rows, top first, with `x` for first, `o` for second, `.` for empty and `#` for blocked.
            It is valid input.
        history (list[Cell]): The cell of each move that the caller sent.
        legal_moves (list[Cell]): By column, then row. A pop comes before its column's drop.
        ply (int): The discs of the start or the grid, plus the moves since.
        rules (Rules): A whole rule set. A question takes it back as its `rules`.
        status (Status): Whether a game goes on, and how it ended.
        threats (list[Threat]): Every empty cell that would complete a line, while the game is in progress.
        winning_lines (list[WinningLine]): Every maximal run that ended the game, once.
        can_claim_draw (bool | Unset): In PopOut, true if the player to move may claim a draw, else absent. The game
            goes on unless they do.
        last_move (Cell | Unset): A place on the board. Every move in an answer is a cell.
        marks (Marks | Unset): How the marks of a grid were read. It is there only when the position came from a grid.
        moves (str | Unset): Digits with gravity up to width 9, with `p` before a pop, else cell names split by spaces.
            Absent when the position
            came from a grid.
        to_move (Player | Unset): The player who starts, or the other one.
        winner (Player | Unset): The player who starts, or the other one.
    """

    board: list[str]
    history: list[Cell]
    legal_moves: list[Cell]
    ply: int
    rules: Rules
    status: Status
    threats: list[Threat]
    winning_lines: list[WinningLine]
    can_claim_draw: bool | Unset = UNSET
    last_move: Cell | Unset = UNSET
    marks: Marks | Unset = UNSET
    moves: str | Unset = UNSET
    to_move: Player | Unset = UNSET
    winner: Player | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        board = self.board

        history = []
        for history_item_data in self.history:
            history_item = history_item_data.to_dict()
            history.append(history_item)

        legal_moves = []
        for legal_moves_item_data in self.legal_moves:
            legal_moves_item = legal_moves_item_data.to_dict()
            legal_moves.append(legal_moves_item)

        ply = self.ply

        rules = self.rules.to_dict()

        status: str = self.status

        threats = []
        for threats_item_data in self.threats:
            threats_item = threats_item_data.to_dict()
            threats.append(threats_item)

        winning_lines = []
        for winning_lines_item_data in self.winning_lines:
            winning_lines_item = winning_lines_item_data.to_dict()
            winning_lines.append(winning_lines_item)

        can_claim_draw = self.can_claim_draw

        last_move: dict[str, Any] | Unset = UNSET
        if not isinstance(self.last_move, Unset):
            last_move = self.last_move.to_dict()

        marks: dict[str, Any] | Unset = UNSET
        if not isinstance(self.marks, Unset):
            marks = self.marks.to_dict()

        moves = self.moves

        to_move: str | Unset = UNSET
        if not isinstance(self.to_move, Unset):
            to_move = self.to_move

        winner: str | Unset = UNSET
        if not isinstance(self.winner, Unset):
            winner = self.winner

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "board": board,
                "history": history,
                "legal_moves": legal_moves,
                "ply": ply,
                "rules": rules,
                "status": status,
                "threats": threats,
                "winning_lines": winning_lines,
            }
        )
        if can_claim_draw is not UNSET:
            field_dict["can_claim_draw"] = can_claim_draw
        if last_move is not UNSET:
            field_dict["last_move"] = last_move
        if marks is not UNSET:
            field_dict["marks"] = marks
        if moves is not UNSET:
            field_dict["moves"] = moves
        if to_move is not UNSET:
            field_dict["to_move"] = to_move
        if winner is not UNSET:
            field_dict["winner"] = winner

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.cell import Cell
        from ..models.marks import Marks
        from ..models.rules import Rules
        from ..models.threat import Threat
        from ..models.winning_line import WinningLine

        d = dict(src_dict)
        board = cast(list[str], d.pop("board"))

        history = []
        _history = d.pop("history")
        for history_item_data in _history:
            history_item = Cell.from_dict(history_item_data)

            history.append(history_item)

        legal_moves = []
        _legal_moves = d.pop("legal_moves")
        for legal_moves_item_data in _legal_moves:
            legal_moves_item = Cell.from_dict(legal_moves_item_data)

            legal_moves.append(legal_moves_item)

        ply = d.pop("ply")

        rules = Rules.from_dict(d.pop("rules"))

        status = check_status(d.pop("status"))

        threats = []
        _threats = d.pop("threats")
        for threats_item_data in _threats:
            threats_item = Threat.from_dict(threats_item_data)

            threats.append(threats_item)

        winning_lines = []
        _winning_lines = d.pop("winning_lines")
        for winning_lines_item_data in _winning_lines:
            winning_lines_item = WinningLine.from_dict(winning_lines_item_data)

            winning_lines.append(winning_lines_item)

        can_claim_draw = d.pop("can_claim_draw", UNSET)

        _last_move = d.pop("last_move", UNSET)
        last_move: Cell | Unset
        last_move = UNSET if isinstance(_last_move, Unset) else Cell.from_dict(_last_move)

        _marks = d.pop("marks", UNSET)
        marks: Marks | Unset
        marks = UNSET if isinstance(_marks, Unset) else Marks.from_dict(_marks)

        moves = d.pop("moves", UNSET)

        _to_move = d.pop("to_move", UNSET)
        to_move: Player | Unset
        to_move = UNSET if isinstance(_to_move, Unset) else check_player(_to_move)

        _winner = d.pop("winner", UNSET)
        winner: Player | Unset
        winner = UNSET if isinstance(_winner, Unset) else check_player(_winner)

        state = cls(
            board=board,
            history=history,
            legal_moves=legal_moves,
            ply=ply,
            rules=rules,
            status=status,
            threats=threats,
            winning_lines=winning_lines,
            can_claim_draw=can_claim_draw,
            last_move=last_move,
            marks=marks,
            moves=moves,
            to_move=to_move,
            winner=winner,
        )

        return state
