"""Scores for any number of positions. This decides what to ask next; the clients do the asking."""

import json
import math
import time
import warnings
from collections import Counter, deque
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NotRequired, TypedDict

from tqdm.auto import tqdm

from ._errors import FourcastError, Retry
from ._json import plain
from .generated import models

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Scores = NDArray[np.float32]

# A long job would rather wait for a busy service than lose its work.
PATIENT = Retry(retries=10, max_wait=600)
FIRST_BATCH = 100
# How often a position has a whole batch's time to itself before it is given up. The service keeps what it has proven.
TRIES_ALONE = 3
RULE_FIELDS = ("rules", "width", "height", "connect", "gravity")
# An item's refusals that are no fault of its position.
TRANSIENT = {"overloaded", "rate_limited", "too_large"}
OUTCOMES = {"win": 1, "draw": 0, "loss": -1}


class LabelOptions(TypedDict):
    """What `label` takes beside the boards. The rules and the way of writing are those of every position.

    Attributes:
        moves: The moves of each position, in place of the boards or on top of them.
        turn: The mark that moves next: one for all the boards, or one for each.
        weak: Gives 1, 0 or -1 for a win, a draw or a loss, which is faster.
        skip_invalid: Gives NaN for a position that cannot be read, where the default is to raise its error.
        timeout: The seconds after which to give up the positions that are left.
        progress: False hides the progress bar.
    """

    moves: NotRequired[Iterable[Any]]
    turn: NotRequired[Any]
    rules: NotRequired[models.Preset]
    width: NotRequired[int]
    height: NotRequired[int]
    connect: NotRequired[int]
    gravity: NotRequired[bool]
    base: NotRequired[int]
    layout: NotRequired[models.Layout]
    empty: NotRequired[Any]
    weak: NotRequired[bool]
    skip_invalid: NotRequired[bool]
    timeout: NotRequired[float]
    progress: NotRequired[bool]


def rules_of(options: LabelOptions) -> models.StateRequest:
    """The question whose answer has the rules that the options give."""
    given: dict[str, Any] = {name: value for name, value in options.items() if name in RULE_FIELDS}
    return models.StateRequest(**given)


class Labelling:
    """Batches grow while they finish and shrink while they do not, so a hard position ends up with one to itself."""

    def __init__(
        self, boards: Iterable[Any] | None, options: LabelOptions, rules: models.Rules, limits: models.Limits
    ) -> None:
        import numpy as np

        fields: dict[str, Any] = dict(options)
        self._positions = _positions(boards, fields.pop("moves", None), plain(fields.pop("turn", None)))
        self._skips_invalid = fields.pop("skip_invalid", False)
        self._deadline = time.monotonic() + fields.pop("timeout", math.inf)
        self._bar = tqdm(total=len(self._positions), unit=" positions", disable=not fields.pop("progress", True))
        self._shared, self._limits = plain(fields), limits

        places = rules.width if rules.gravity else rules.width * rules.height
        self._scores: Scores = np.full((len(self._positions), places), np.nan, np.float32)
        self._waiting = deque(range(len(self._positions)))
        self._asked: list[int] = []
        self._size = FIRST_BATCH
        self._tries_alone: Counter[int] = Counter()
        self._invalid: list[int] = []
        self._unproven: list[int] = []

    def __enter__(self) -> "Labelling":
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.close()

    def next_batch(self) -> dict[str, Any] | None:
        """The body of the next batch, unless the work is over."""
        milliseconds = min(1000 * (self._deadline - time.monotonic()), self._limits.max_time_limit_ms)
        if not self._waiting or milliseconds < 1:
            return None
        requests: list[object] = []
        self._asked, room = [], self._limits.max_body_bytes - 100
        while self._waiting and len(requests) < self._size:
            item = {"solve": self._shared | plain(self._positions[self._waiting[0]])}
            room -= len(json.dumps(item)) + 2
            if room < 0 and requests:
                break
            self._asked.append(self._waiting.popleft())
            requests.append(item)
        return {"requests": requests, "time_limit_ms": int(milliseconds)}

    def record(self, answer: dict[str, Any]) -> None:
        """Takes the answer to the last batch."""
        results = zip(self._asked, answer["results"], strict=True)
        again = [index for index, result in results if not self._settle(index, result)]
        self._waiting.extend(again)
        done = len(self._asked) - len(again)
        self._bar.update(done)
        self._size = max(done, len(again) // 8, 1) if again else min(2 * self._size, self._limits.max_batch_requests)

    def scores(self) -> "Scores":
        """The result, with a warning for each kind of position that has no scores."""
        unproven = sorted([*self._unproven, *self._waiting])
        for left, why in ((unproven, "were not proven in time"), (sorted(self._invalid), "could not be read")):
            if left:
                count = f"{len(left)} of {len(self._scores)} positions"
                message = f"{count} {why}, and are NaN. The first is at index {left[0]}."
                warnings.warn(message, RuntimeWarning, stacklevel=3)
        return self._scores

    def _settle(self, index: int, result: dict[str, Any]) -> bool:
        """Whether the position needs no more asking."""
        if "solve" in result and result["solve"]["complete"]:
            for ranked in result["solve"]["ranked_moves"]:
                place, worth = ranked["move"]["index"] % self._scores.shape[1], ranked["evaluation"]
                self._scores[index, place] = OUTCOMES[worth["outcome"]] if self._shared.get("weak") else worth["score"]
        elif "solve" in result or result["error"]["code"] in TRANSIENT:
            self._tries_alone[index] += len(self._asked) == 1
            if self._tries_alone[index] < TRIES_ALONE:
                return False
            self._unproven.append(index)
        elif result["error"]["code"] != "game_over":
            problem = models.Problem.from_dict(result["error"])
            if not self._skips_invalid or problem.code in ("unknown_field", "internal"):
                error = FourcastError(problem.status, problem)
                error.add_note(f"This is about the position at index {index}.")
                raise error
            self._invalid.append(index)
        return True


def _positions(boards: Iterable[Any] | None, moves: Iterable[Any] | None, turn: object) -> list[dict[str, Any]]:
    """The fields that differ from one position to the next."""
    given = {name: values for name, values in (("board", boards), ("moves", moves)) if values is not None}
    if not given or any(isinstance(values, str) for values in given.values()):
        raise TypeError("Give `boards` or `moves`, as a sequence with one item for each position.")
    # A data frame would iterate over the names of its columns.
    columns = {name: list(rows.to_numpy() if hasattr(rows, "to_numpy") else rows) for name, rows in given.items()}
    count = len(next(iter(columns.values())))
    if turn is not None:
        columns["turn"] = turn if isinstance(turn, list) else [turn] * count
    if any(len(column) != count for column in columns.values()):
        lengths = ", ".join(f"{len(column)} for {name}" for name, column in columns.items())
        raise ValueError(f"Give one item for each position, but there are {lengths}.")
    return [dict(zip(columns, values, strict=True)) for values in zip(*columns.values(), strict=True)]
