"""Seeded games and positions to ask about."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from harness import Service

PAIRINGS = [("normal", "normal"), ("easy", "normal"), ("normal", "hard"), ("hard", "normal"), ("hard", "hard")]


def played(service: Service, count: int) -> list[str]:
    """Whole 7x6 games between the computer levels."""
    games = []
    for seed, levels in zip(range(count), cycle(PAIRINGS), strict=False):
        state = {"moves": "", "status": "in_progress"}
        while state["status"] == "in_progress":
            level = levels[len(state["moves"]) % 2]
            state = service.ask(f"/v1/move?moves={state['moves']}&level={level}&seed={seed}")["state"]
        games.append(state["moves"])
    return games


def scattered(rng: Random, width: int, rows: int) -> str:
    """Moves that fill up to three whole rows, with no four in a row along them."""
    while True:
        moves = [column for _ in range(rows) for column in rng.sample(range(1, width + 1), width)]
        marks = ["".join(str(moves.index(c, row * width) % 2) for c in range(1, width + 1)) for row in range(rows)]
        if not any("0000" in row or "1111" in row for row in marks):
            return ",".join(map(str, moves))


def endless(seed: int) -> Iterator[str]:
    """Queries for openings that no search finishes, rarely the same twice, on boards of every kind of table."""
    rng = Random(seed)
    for width, height in cycle([(8, 7), (9, 7), (10, 8), (12, 11), (15, 15)]):
        # Distinct columns, one player's all odd and the other's all even, leave no threat.
        first, second = (rng.sample(range(start, width + 1, 2), 3) for start in (1, 2))
        moves = [column for pair in zip(first, second, strict=True) for column in pair] + [rng.randint(1, width)]
        yield f"width={width}&height={height}&moves={','.join(map(str, moves))}"
