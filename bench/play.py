"""Measures how well running services play where proofs are costly. docs/network.md has the results."""

import argparse
import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from random import Random
from typing import Any, NamedTuple
from urllib.request import urlopen

Answer = dict[str, Any]
LEVELS = ("easy", "normal", "hard", "perfect")


class Player(NamedTuple):
    url: str
    level: str


def ask(url: str, question: str, **fields: object) -> Answer:
    with urlopen(f"{url}/v1/{question}", json.dumps(fields).encode()) as reply:
        return dict(json.load(reply))


def searched_nodes(url: str) -> float:
    with urlopen(f"{url}/metrics") as reply:
        return sum(map(float, re.findall(r"(?m)^fourcast_search_nodes_total\S* (\S+)", reply.read().decode())))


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


def openings(options: argparse.Namespace) -> None:
    """How often a hint on Large gives the outcome away, and how its estimates compare with the true results."""
    rows = [line.split() for line in options.file.read_text().splitlines()]
    thrown = 0
    fifths: list[list[tuple[float, int]]] = [[] for _ in range(5)]
    for moves, *scores in rows:
        results = [sign(int(score)) for score in scores]
        hint = ask(options.url, "hint", rules="large", moves=moves, time_limit_ms=options.ms)
        result, estimate = results[hint["move"]["column"] - 1], hint["evaluation"].get("estimate")
        thrown += result < max(results)
        if estimate is not None:
            fifths[min(4, int((estimate + 1) * 2.5))].append((estimate, result))
    print(f"{thrown} of {len(rows)} hints gave the outcome away ({thrown / len(rows):.1%})")
    for pairs in filter(None, fifths):
        estimated, found = (sum(column) / len(pairs) for column in zip(*pairs, strict=True))
        print(f"  {len(pairs)} estimates of {estimated:+.2f} on average had results of {found:+.2f}")


def duel(options: argparse.Namespace) -> None:
    """Perfect against the peer's Perfect, from both sides of random openings of two discs."""
    ours, theirs = Player(options.url, "perfect"), Player(options.peer, "perfect")
    for width, height in ((8, 7), (9, 7), (8, 8)):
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


def hints(options: argparse.Namespace) -> None:
    """The nodes of a hint at every move of 7×6 games between the levels, beside the peer's."""
    # A third service plays the games, since Perfect's searches would warm the tables of the one that did.
    players = [Player(options.games_from, level) for level in LEVELS]
    pairs = list(product(players, players))
    games = [list(game(pairs[seed % len(pairs)], seed=seed)) for seed in range(options.games)]
    positions = [answer["state"]["moves"] for answers in games for answer in answers[:-1]]
    nodes = []
    for url in (options.url, options.peer):
        before = searched_nodes(url)
        for moves in positions:
            ask(url, "hint", moves=moves, time_limit_ms=30_000)
        nodes.append(searched_nodes(url) - before)
    print(f"{len(positions)} hints took {nodes[0]:,.0f} nodes, {nodes[0] / nodes[1]:.1%} of the peer's {nodes[1]:,.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    measures = {run: commands.add_parser(run.__name__, help=run.__doc__) for run in (openings, duel, large, hints)}
    for run, command in measures.items():
        command.add_argument("url", help="the service to measure, such as http://127.0.0.1:8080")
        command.set_defaults(run=run)
    measures[openings].add_argument("file", type=Path, help="lines of moves and the score of each column")
    for run in (duel, hints):
        measures[run].add_argument("peer", help="the service to compare it with")
    measures[hints].add_argument("games_from", help="a third service, which plays the games")
    for run, games in ((duel, 40), (large, 5), (hints, 200)):
        measures[run].add_argument("--games", type=int, default=games, help="(default: %(default)s)")
    for run in (openings, duel):
        measures[run].add_argument("--ms", type=int, default=200, help="the time for a move (default: %(default)s)")
    options = parser.parse_args()
    options.run(options)


if __name__ == "__main__":
    main()
