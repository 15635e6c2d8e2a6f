"""What `label` is given, as the fields of one question for each position.

The service reads the boards. This file only tells one board from many, and unwraps what the service does not know:
PettingZoo's dicts and OpenSpiel's tensors.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from numbers import Real
from typing import Any

from ._json import plain

# No board has a longer side, so a list up to this long may be a row.
LONGEST_SIDE = 15
# PettingZoo has a plane for each player. OpenSpiel has a third, for the empty cells.
PETTINGZOO_PLANES = 2
OPEN_SPIEL_PLANES = 3
# A list of integers as Python prints it, which is how a CSV file holds one.
PRINTED_INTEGERS = re.compile(r"\s*(\w+\()?[\[(]\s*\d")


@dataclass(frozen=True)
class BoardShape:
    """The size of the board, and how a grid of it is laid out."""

    width: int
    height: int
    layout: str

    @property
    def cells(self) -> int:
        return self.width * self.height

    @property
    def lines(self) -> int:
        """How many rows a grid has, or columns if it is laid out in those."""
        return self.width if self.layout.startswith("columns") else self.height

    @property
    def has_stacks(self) -> bool:
        """Whether a column may stop at its top disc."""
        return self.layout == "columns_bottom_first"


class Positions:
    """The positions to label. Each becomes JSON only when it is asked about, so a large array is never copied.

    Attributes:
        is_single: Whether the caller gave one position and not a sequence of them.
    """

    def __init__(self, boards: object, fields: Mapping[str, Any], shape: BoardShape) -> None:
        """`fields` are the options of `label` that describe the positions."""
        shared = dict(fields)
        moves = shared.pop("moves", None)
        turn = plain(shared.pop("turn", None))
        self._egocentric = shared.pop("egocentric", False)
        self._shared: dict[str, Any] = plain(shared)
        self._shape = shape
        self._columns: dict[str, list[Any]] = {}

        if boards is not None:
            boards = _items(boards)
            self.is_single = _is_one_board(boards, shape)
            self._columns["board"] = [boards] if self.is_single else boards
        if moves is not None:
            moves = _items(moves)
            if boards is None:
                self.is_single = _is_one_game(moves, shape)
            self._columns["moves"] = [moves] if self.is_single or not isinstance(moves, list) else moves
        if not self._columns:
            raise TypeError("Give `boards` or `moves`: one position, or a sequence of them.")
        if turn is not None:
            self._columns["turn"] = turn if isinstance(turn, list) else [turn] * len(self)

        self._check_lengths()
        self._check_base()

    def __len__(self) -> int:
        return len(next(iter(self._columns.values())))

    def fields(self, index: int) -> dict[str, Any] | None:
        """The fields that ask about a position, or None if whoever observed it has no move to make."""
        fields = self._shared | {name: plain(column[index]) for name, column in self._columns.items()}
        board = fields.get("board")
        if isinstance(board, dict):
            if "observation" not in board:
                raise TypeError(
                    f"The board at index {index} is a dict with no `observation`. "
                    "Give one agent's observation for each position, as `env.observe(agent)` returns it."
                )
            # An observation shows its own agent as the player to move. Only the mask tells that the agent is waiting.
            if "action_mask" in board and not any(board["action_mask"]):
                return None
            fields["board"] = board["observation"]
        elif _is_open_spiel_tensor(board, self._shape):
            if "turn" in fields:
                raise ValueError(
                    "OpenSpiel's tensor shows whose turn it is, so leave `turn` out. "
                    "If the game was loaded with `egocentric_obs_tensor`, add `egocentric=True`."
                )
            fields["board"] = _open_spiel_grid(board, self._shape, self._egocentric)
            fields.pop("layout", None)
            fields.pop("empty", None)
        return fields

    def _check_lengths(self) -> None:
        if any(len(column) != len(self) for column in self._columns.values()):
            lengths = ", ".join(f"{len(column)} for {name}" for name, column in self._columns.items())
            raise ValueError(f"Give one item for each position, but there are {lengths}.")

    def _check_base(self) -> None:
        """A game that counts from 0 and never plays there is also a legal game, one column to the left."""
        if self._shared.get("base") is None and any(map(_has_integers, self._columns.get("moves", []))):
            raise ValueError(
                "Moves that are integers need `base`: 0 if the leftmost column is 0, as in OpenSpiel and PettingZoo, "
                "or 1 if it is 1."
            )


def _items(given: Any) -> Any:  # noqa: ANN401
    """A list of the items of a sequence. Text, a number and one observation are returned as they are."""
    if isinstance(given, Mapping):
        return _split_observations(given)
    # A data frame would iterate over the names of its columns.
    if hasattr(given, "to_numpy"):
        given = given.to_numpy()
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str) else given


def _split_observations(given: Mapping[str, Any]) -> object:
    """A replay buffer or a vector environment stacks many observations under the keys of one."""
    import numpy as np

    # The axes are the position, the row, the column and the plane.
    stacked_axes = 4
    if np.ndim(given.get("observation", [])) != stacked_axes:
        return given
    return [dict(zip(given, values, strict=True)) for values in zip(*given.values(), strict=True)]


def _is_one_board(given: object, shape: BoardShape) -> bool:
    if not isinstance(given, list):
        return True
    if len(given) == OPEN_SPIEL_PLANES and _is_open_spiel_tensor(plain(given), shape):
        return True
    return bool(given) and all(_is_part_of_a_board(plain(item), shape) for item in given)


def _is_part_of_a_board(item: object, shape: BoardShape) -> bool:
    """Whether this is a cell or a row, which cannot be a whole board. A row may be one of a board of another size."""
    if isinstance(item, str):
        # The shortest text of a board is the separators between its blank cells, or an array of short stacks.
        return len(item) < shape.cells - 1 and "[" not in item
    if not isinstance(item, list):
        return not isinstance(item, dict)
    if len(item) > LONGEST_SIDE or len(item) == shape.cells:
        return False
    if any(isinstance(cell, list) for cell in item):
        return not shape.has_stacks and all(isinstance(cell, list) and len(cell) == PETTINGZOO_PLANES for cell in item)
    return not _is_lines_of_text(item, shape)


def _is_lines_of_text(item: list[Any], shape: BoardShape) -> bool:
    """Whether a list is a whole grid with a string for each line, as a state's `board` is."""
    shortest_line = 0 if shape.has_stacks else shape.cells // shape.lines - 1
    return len(item) == shape.lines and all(isinstance(line, str) and len(line) >= shortest_line for line in item)


def _is_one_game(moves: object, shape: BoardShape) -> bool:
    """Whether this is one game: text, or a list of column numbers such as OpenSpiel's `history()`."""
    if not isinstance(moves, list):
        return True
    return bool(moves) and all(isinstance(plain(move), Real) and move <= shape.width for move in moves)


def _has_integers(game: object) -> bool:
    game = plain(game)
    if isinstance(game, str):
        return PRINTED_INTEGERS.match(game) is not None
    return any(isinstance(move, Real) for move in (game if isinstance(game, list) else [game]))


def _is_open_spiel_tensor(board: object, shape: BoardShape) -> bool:
    """Whether this is three planes, flat or not, with each cell set in exactly one. No three boards are like that."""
    import numpy as np

    if not isinstance(board, list) or len(board) not in (OPEN_SPIEL_PLANES, OPEN_SPIEL_PLANES * shape.cells):
        return False
    try:
        planes = np.array(board, float)
    except (TypeError, ValueError):
        return False
    if planes.shape not in ((OPEN_SPIEL_PLANES, shape.height, shape.width), (OPEN_SPIEL_PLANES * shape.cells,)):
        return False
    planes = planes.reshape(OPEN_SPIEL_PLANES, shape.cells)
    return bool(np.isin(planes, (0, 1)).all() and (planes.sum(axis=0) == 1).all())


def _open_spiel_grid(tensor: object, shape: BoardShape, egocentric: bool) -> list[str]:
    """The tensor as Fourcast's own grid, in which `x` is to move when the players have as many discs as each other.

    OpenSpiel has the bottom row first. Its planes are player 0's discs, player 1's and the empty cells. An egocentric
    tensor has the opponent's discs, the observer's and the empty cells.
    """
    import numpy as np

    marks = "ox." if egocentric else "xo."
    plane_of_cell = np.array(tensor).reshape(OPEN_SPIEL_PLANES, shape.height, shape.width).argmax(axis=0)
    return ["".join(marks[plane] for plane in row) for row in plane_of_cell[::-1]]
