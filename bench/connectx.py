"""Plays a running Fourcast against Kaggle's negamax agent, through /connectx and Kaggle's own runner.

Hard must score 90%, swapping who starts, and Perfect must win every game that it starts. Otherwise the exit status
is 1. docs/levels.md says what to install.
"""

import argparse
import contextlib
import importlib
import io
import random
import sys
from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple


class Match(NamedTuple):
    level: str
    always_starts: bool
    target: float


MATCHES = (Match("hard", always_starts=False, target=0.9), Match("perfect", always_starts=True, target=1.0))


def load_runner() -> Callable[[str], Any]:
    """Kaggle's `make`, without the package's complaints about the libraries that its other games lack."""
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        make: Callable[[str], Any] = importlib.import_module("kaggle_environments").make
    return make


def play(make: Callable[[str], Any], agent: str, seat: int) -> int:
    """The agent's reward: 1 for a win, 0 for a draw, -1 for a loss."""
    agents = [agent, "negamax"] if seat == 0 else ["negamax", agent]
    final = make("connectx").run(agents)[-1]
    if any(player.status != "DONE" for player in final):
        sys.exit(f"{agent} did not finish its game (status {final[seat].status}). Is the URL right?")
    return int(final[seat].reward)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", nargs="?", default="http://127.0.0.1:8080", help="the service (default: %(default)s)")
    parser.add_argument("--games", type=int, default=50, help="games in each match (default: %(default)s)")
    parser.add_argument("--level", choices=[match.level for match in MATCHES], help="play only this level's match")
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be at least 1")

    make = load_runner()
    missed = False
    for match in (match for match in MATCHES if options.level in (None, match.level)):
        rewards: Counter[int] = Counter()
        for seed in range(options.games):
            random.seed(seed)  # negamax breaks its ties with the global generator
            agent = f"{options.url.rstrip('/')}/connectx?level={match.level}&seed={seed}"
            rewards[play(make, agent, 0 if match.always_starts else seed % 2)] += 1
        score = (rewards[1] + rewards[0] / 2) / options.games
        missed |= score < match.target
        verdict = " MISSED" if score < match.target else ""
        print(f"{match.level}: {score:.1%} (+{rewards[1]} ={rewards[0]} −{rewards[-1]}){verdict}", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
