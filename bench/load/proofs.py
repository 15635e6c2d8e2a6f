"""How often a fresh service with default flags finishes its proof within the default second.

Half the positions come from games between the computer levels and half from random play. The exit status is 1 if a
target is missed.
"""

import argparse
import sys
import time
from collections.abc import Callable, Iterator
from itertools import count, product
from pathlib import Path
from random import Random
from typing import Any, NamedTuple
from urllib.parse import quote

from harness import Service, Settings, serving

Answer = dict[str, Any]
PAIRINGS = list(product(("easy", "normal", "hard"), repeat=2))


def every_move(answer: Answer) -> bool:
    return bool(answer["complete"])


def score_and_best_move(answer: Answer) -> bool:
    best = answer["ranked_moves"][0]["evaluation"]
    return bool(answer["evaluation"]["exact"] and best.get("score") == answer["evaluation"]["score"])


class Band(NamedTuple):
    rules: str
    plies: range
    positions: int
    target: float
    done: Callable[[Answer], bool] = every_move


BANDS = {
    "opening": Band("standard", range(9), 1000, 1),
    "early": Band("standard", range(9, 15), 1200, 0.99),
    "late": Band("standard", range(15, 42), 3000, 0.999),
    "small": Band("small", range(30), 1000, 1),
    "no-gravity": Band("no_gravity", range(42), 1000, 0.99, score_and_best_move),
    "large": Band("large", range(24, 56), 600, 0.9),
}


def game(service: Service, rules: str, seed: int, plies: int) -> Iterator[str]:
    """The moves of a game's unfinished positions: by the levels for an even seed, at random for an odd one."""
    rng, state = Random(seed), service.ask(f"/v1/state?rules={rules}")
    while state["status"] == "in_progress" and state["ply"] < plies:
        yield state["moves"]
        query = f"rules={rules}&moves={quote(state['moves'])}"
        if seed % 2:
            state = service.ask(f"/v1/state?{query}+{rng.choice(state['legal_moves'])['name']}")
        else:
            level = PAIRINGS[seed // 2 % len(PAIRINGS)][state["ply"] % 2]
            state = service.ask(f"/v1/move?{query}&level={level}&seed={seed}")["state"]


def sample(service: Service, band: Band, seed: int) -> list[str]:
    """At most two positions in seven of a game, so that one seldom finds the next in the tables."""
    rng, positions = Random(seed), list[str]()
    for kind in (0, 1):
        seeds = count(seed * 1_000_000 + kind, 2)
        while len(positions) < band.positions * (kind + 1) // 2:
            plies = list(game(service, band.rules, next(seeds), band.plies.stop))[band.plies.start :]
            positions += rng.sample(plies, max(len(plies) * 2 // 7, min(len(plies), 1)))
    rng.shuffle(positions)
    return positions


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=BANDS, action="append", help="measure this band; may be repeated")
    parser.add_argument("--binary", type=Path, default=Path(__file__).parents[2] / "target/dist/fourcast")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    settings, missed = Settings(arguments.binary, overload_seconds=0), False

    print("| rules | plies | complete | target | median | 99th percentile |\n|---|---|---|---|---|---|")
    for band in (BANDS[name] for name in arguments.only or BANDS):
        with serving(settings) as service:
            positions = sample(service, band, arguments.seed)
        done, seconds = 0, []
        with serving(settings) as service:
            for moves in positions:
                started = time.perf_counter()
                done += band.done(service.ask(f"/v1/solve?rules={band.rules}&moves={quote(moves)}"))
                seconds.append(time.perf_counter() - started)
        median, slow = (sorted(seconds)[int(share * len(seconds))] * 1000 for share in (0.5, 0.99))
        missed |= done < band.target * len(positions)
        print(
            f"| {band.rules} | {band.plies[0]}–{band.plies[-1]} | {done} of {len(positions)} | {band.target:.1%} "
            f"| {median:.1f} ms | {slow:.1f} ms |",
            flush=True,
        )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
