"""Measures how well running services play where proofs are costly. docs/performance.md has the results."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from random import Random
from typing import Any, NamedTuple
from urllib.request import urlopen

Answer = dict[str, Any]
LEVELS = ("easy", "normal", "hard", "perfect")
ESTIMATED_POSITIONS = 1500
ESTIMATE_MS = 10
LEAST_IN_A_QUARTER = 100
MOST_BIAS = 0.25


class Player(NamedTuple):
    url: str
    level: str


def ask(url: str, question: str, **fields: object) -> Answer:
    with urlopen(f"{url}/v1/{question}", json.dumps(fields).encode()) as reply:
        return dict(json.load(reply))


def game(players: tuple[Player, Player], moves: str = "", **fields: object) -> Iterator[Answer]:
    """The answer to each move, until the game ends."""
    while True:
        url, level = players[len(moves) % 2]
        answer = ask(url, "move", moves=moves, level=level, **fields)
        yield answer
        moves = answer["state"]["moves"]
        if answer["state"]["status"] != "in_progress":
            return


def sign(score: int) -> int:
    return (score > 0) - (score < 0)


def read_openings(path: Path) -> dict[str, list[int]]:
    """Each position's moves, and the result of each column for the player to move."""
    rows = map(str.split, path.read_text().splitlines())
    return {moves: [sign(int(score)) for score in scores] for moves, *scores in rows}


def openings(options: argparse.Namespace) -> None:
    """How often a hint on Large gives the outcome away."""
    known = read_openings(options.file)
    thrown = 0
    for moves, results in known.items():
        hint = ask(options.url, "hint", rules="large", moves=moves, time_limit_ms=options.ms)
        thrown += results[hint["move"]["column"] - 1] < max(results)
    print(f"{thrown} of {len(known)} hints gave the outcome away ({thrown / len(known):.1%})")


def estimates(options: argparse.Namespace) -> None:
    """Whether estimates on Large agree with the results one move after each opening, in each quarter of the range."""
    known = [
        (f"{moves}{column}", -result)
        for moves, results in read_openings(options.file).items()
        for column, result in enumerate(results, start=1)
    ]
    quarters: list[list[tuple[float, int]]] = [[] for _ in range(4)]
    for moves, result in Random(1).sample(known, ESTIMATED_POSITIONS):
        hint = ask(options.url, "hint", rules="large", moves=moves, time_limit_ms=ESTIMATE_MS)
        estimate = hint["evaluation"].get("estimate")
        if estimate is not None:
            quarters[min(3, int(2 * (estimate + 1)))].append((estimate, result))
    for pairs in quarters:
        if len(pairs) < LEAST_IN_A_QUARTER:
            raise SystemExit(f"a quarter of the range has only {len(pairs)} estimates")
        estimated, found = (sum(column) / len(pairs) for column in zip(*pairs, strict=True))
        print(f"{len(pairs)} estimates of {estimated:+.2f} on average had results of {found:+.2f}")
        if abs(estimated - found) > MOST_BIAS:
            raise SystemExit(f"that is off by more than {MOST_BIAS}")


def duel(options: argparse.Namespace) -> None:
    """Perfect against the peer's Perfect, from both sides of random openings of two discs."""
    ours, theirs = Player(options.url, "perfect"), Player(options.peer, "perfect")
    for board in options.boards:
        width, height = map(int, board.split("x"))
        starts = Random(1).sample([f"{a}{b}" for a, b in product(range(1, width + 1), repeat=2)], options.games // 2)
        results: Counter[str] = Counter()
        for seed, start in enumerate(starts):
            for side, players in (("first", (ours, theirs)), ("second", (theirs, ours))):
                *_, last = game(players, start, width=width, height=height, seed=seed, time_limit_ms=options.ms)
                results[{side: "won", None: "drawn"}.get(last["state"].get("winner"), "lost")] += 1
        points = (results["won"] + results["drawn"] / 2) / results.total()
        print(f"{width}×{height}: {points:.0%} of the points {dict(results)}", flush=True)


def large(options: argparse.Namespace) -> None:
    """Perfect starts on Large against each level: its wins, and the moves at which it knew that it would win."""
    for level in LEVELS:
        players = (Player(options.url, "perfect"), Player(options.url, level))
        games = [list(game(players, rules="large", seed=seed)) for seed in range(options.games)]
        wins = sum(answers[-1]["state"].get("winner") == "first" for answers in games)
        proven = [answer["evaluation"]["outcome"] == "win" for answers in games for answer in answers[::2]]
        print(f"{level}: won {wins} of {len(games)}, with {sum(proven)} of {len(proven)} moves proven", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    measures = {run: commands.add_parser(run.__name__, help=run.__doc__) for run in (openings, estimates, duel, large)}
    for run, command in measures.items():
        command.add_argument("url", help="the service to measure, such as http://127.0.0.1:8080")
        command.set_defaults(run=run)
    for run in (openings, estimates):
        measures[run].add_argument("file", type=Path, help="lines of moves and the score of each column")
    measures[duel].add_argument("peer", help="the service to compare it with")
    measures[duel].add_argument("boards", nargs="+", metavar="WIDTHxHEIGHT", help="boards of up to 9 columns")
    for run, games in ((duel, 40), (large, 5)):
        measures[run].add_argument("--games", type=int, default=games, help="(default: %(default)s)")
    for run in (openings, duel):
        measures[run].add_argument("--ms", type=int, default=200, help="the time for a move (default: %(default)s)")
    options = parser.parse_args()
    options.run(options)


if __name__ == "__main__":
    main()
