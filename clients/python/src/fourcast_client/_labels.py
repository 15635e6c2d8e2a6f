"""Scores for any number of positions. This decides what to ask next; the clients do the asking."""

import json
import math
import time
import warnings
from collections import Counter, deque
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NotRequired, TypedDict

from tqdm.auto import tqdm

from ._errors import Backoff, Failure, FourcastError
from ._json import plain
from ._positions import BoardShape, Positions
from .generated import models

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Scores = NDArray[np.float32]

# Before any work is done, a wrong address should fail within seconds.
BEFORE_WORK = Backoff(retries=3, max_wait=600)
# A long job would rather wait than lose its work. These waits add up to a minute and a half.
DURING_WORK = Backoff(retries=8, max_wait=600)

FIRST_BATCH_SIZE = 100
# After a batch that ran out of time, the next has at least this share of the positions that were left.
LEAST_SHARE_KEPT = 1 / 8
# The strictest common proxy, Envoy, cuts a request at 15 seconds.
LONGEST_BATCH_MS = 10_000
SHORTEST_BATCH_MS = 1_000
# A position is given up when it has had batches to itself for this long. The service keeps what each has proven.
MOST_MS_ALONE = 90_000
# What a batch's body holds beside its items, and between two of them.
ENVELOPE_BYTES = 100
SEPARATOR_BYTES = 2

RULE_FIELDS = ("rules", "width", "height", "connect", "gravity", "wrap", "misere", "blocked", "filled_sides", "pop_out")
# An item's refusals that are no fault of its position: some pass, and the others would hit every position.
TRANSIENT_CODES = {"overloaded", "rate_limited", "too_large"}
FATAL_CODES = {"unknown_field", "internal"}
OUTCOMES = {"win": 1, "draw": 0, "loss": -1}


class LabelOptions(TypedDict):
    """What `label` takes beside the boards. The rules and the way of writing are those of every position.

    Attributes:
        moves: The moves of each position, in place of the boards or on top of them.
        base: The number of the leftmost column, 0 or 1. Moves that are integers need it.
        turn: The mark that moves next: one for all the boards, or one for each.
        egocentric: Says that OpenSpiel's tensors are the mover's, from a game with `egocentric_obs_tensor`.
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
    wrap: NotRequired[bool]
    misere: NotRequired[bool]
    blocked: NotRequired[str | list[str]]
    filled_sides: NotRequired[bool]
    pop_out: NotRequired[bool]
    base: NotRequired[int]
    layout: NotRequired[models.Layout]
    empty: NotRequired[Any]
    egocentric: NotRequired[bool]
    weak: NotRequired[bool]
    skip_invalid: NotRequired[bool]
    timeout: NotRequired[float]
    progress: NotRequired[bool]


def rule_fields(options: LabelOptions) -> object:
    """The body of a state request whose answer has the whole rule set that the options give."""
    return plain({name: value for name, value in options.items() if name in RULE_FIELDS})


class Labelling:
    """Batches grow while they finish and shrink while they do not, so a hard position ends up with one to itself.

    Whatever is raised in its `with` block gets the scores so far, as `partial_scores`.
    """

    def __init__(self, boards: object, options: LabelOptions, rules: dict[str, Any], limits: models.Limits) -> None:
        import numpy as np

        fields: dict[str, Any] = dict(options)
        self._skips_invalid = fields.pop("skip_invalid", False)
        self._deadline = time.monotonic() + fields.pop("timeout", math.inf)
        shows_progress = fields.pop("progress", True)
        self._weak = fields.get("weak", False)
        self._limits = limits
        shape = BoardShape(rules["width"], rules["height"], fields.get("layout") or "rows_top_first")
        self._positions = Positions(boards, fields, shape)

        self._drops = shape.width if rules["gravity"] else shape.cells
        pops = shape.width if rules.get("pop_out") else 0
        self._scores: Scores = np.full((len(self._positions), self._drops + pops), np.nan, np.float32)

        self._waiting = deque(range(len(self._positions)))
        self._asked: list[int] = []
        self._asked_at = time.monotonic()
        self._batch_size = FIRST_BATCH_SIZE
        self._batch_ms = min(LONGEST_BATCH_MS, limits.max_time_limit_ms)
        self._failures_in_a_row = 0
        self._ms_alone: Counter[int] = Counter()
        self._invalid: dict[int, dict[str, Any]] = {}
        self._unproven: list[int] = []
        self._bar = tqdm(total=len(self._positions), unit=" positions", disable=not shows_progress)

    def __enter__(self) -> "Labelling":
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        self._bar.close()
        if error is not None:
            vars(error)["partial_scores"] = self._array()
            error.add_note("Its `partial_scores` has the rows that were labelled, and NaN in the others.")

    def next_batch(self) -> dict[str, Any] | None:
        """The body of the next batch, unless the work is over."""
        time_limit_ms = min(1000 * self._seconds_left(), self._batch_ms)
        if time_limit_ms < 1:
            return None
        requests: list[object] = []
        room = self._limits.max_body_bytes - ENVELOPE_BYTES
        self._asked = []
        while self._waiting and len(requests) < self._batch_size:
            fields = self._positions.fields(self._waiting[0])
            if fields is None:
                self._waiting.popleft()
                self._bar.update()
                continue
            item = {"solve": fields}
            room -= len(json.dumps(item)) + SEPARATOR_BYTES
            if room < 0 and requests:
                break
            self._asked.append(self._waiting.popleft())
            requests.append(item)
        self._asked_at = time.monotonic()
        return {"requests": requests, "time_limit_ms": int(time_limit_ms)} if requests else None

    def record(self, answer: dict[str, Any]) -> None:
        """Takes the answer to the last batch. Raises the error of a position that cannot be read, after the rest."""
        self._failures_in_a_row = 0
        results = zip(self._asked, answer["results"], strict=True)
        again = [index for index, result in results if not self._settle(index, result)]
        self._waiting.extend(again)
        settled = len(self._asked) - len(again)
        self._bar.update(settled)
        if again:
            self._batch_size = max(settled, int(len(again) * LEAST_SHARE_KEPT), 1)
        else:
            self._batch_size = min(2 * self._batch_size, self._limits.max_batch_requests)
        self._raise_for_invalid()

    def pause_after(self, failure: Failure) -> float:
        """Puts the last batch back, and returns the seconds to wait. Raises the failure if it is not to be retried."""
        pause = DURING_WORK.wait(failure, self._failures_in_a_row)
        self._failures_in_a_row += 1
        self._waiting.extendleft(reversed(self._asked))

        # A batch that failed late may have met a proxy's timeout, so the next ones end in half of that time.
        took_ms = int(1000 * (time.monotonic() - self._asked_at))
        if took_ms > SHORTEST_BATCH_MS:
            self._batch_ms = min(self._batch_ms, max(took_ms // 2, SHORTEST_BATCH_MS))
        return min(pause, self._seconds_left())

    def scores(self) -> "Scores":
        """The result, with a warning for each kind of position that has no scores."""
        missing = {"were not proven in time": [*self._unproven, *self._waiting], "could not be read": [*self._invalid]}
        for why, indexes in missing.items():
            if indexes:
                count = f"{len(indexes)} of {len(self._scores)} positions"
                message = f"{count} {why}, and are NaN. The first is at index {min(indexes)}."
                warnings.warn(message, RuntimeWarning, stacklevel=3)
        return self._array()

    def _array(self) -> "Scores":
        return self._scores.reshape(-1) if self._positions.is_single else self._scores

    def _seconds_left(self) -> float:
        return max(self._deadline - time.monotonic(), 0)

    def _settle(self, index: int, result: dict[str, Any]) -> bool:
        """Notes a position's result, and returns whether it needs no more asking."""
        if "solve" in result and result["solve"]["complete"]:
            self._fill_row(index, result["solve"]["ranked_moves"])
        elif "solve" in result or result["error"]["code"] in TRANSIENT_CODES:
            if len(self._asked) == 1:
                self._ms_alone[index] += self._batch_ms
            if self._ms_alone[index] < MOST_MS_ALONE:
                return False
            self._unproven.append(index)
        elif result["error"]["code"] != "game_over":
            self._invalid[index] = result["error"]
        return True

    def _fill_row(self, index: int, ranked_moves: list[dict[str, Any]]) -> None:
        row = self._scores[index].copy()
        for ranked in ranked_moves:
            move = ranked["move"]
            evaluation = ranked["evaluation"]
            place = move["index"] % self._drops + (self._drops if move.get("pop") else 0)
            row[place] = OUTCOMES[evaluation["outcome"]] if self._weak else evaluation["score"]
        # One assignment, so that Ctrl-C cannot leave half of a row.
        self._scores[index] = row

    def _raise_for_invalid(self) -> None:
        for index in self._asked:
            refusal = self._invalid.get(index)
            if refusal and (not self._skips_invalid or refusal["code"] in FATAL_CODES):
                problem = models.Problem.from_dict(refusal)
                error = FourcastError(problem.status, problem)
                if not self._positions.is_single:
                    error.add_note(f"This is about the position at index {index}.")
                raise error
