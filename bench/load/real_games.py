"""What a solve, a hint and a Perfect move cost, over every position of a file of 7×6 games.

Each question goes to a fresh service with one worker and no cache. The exit status is 1 if a position that the book
should cover takes a search.
"""

import argparse
import sys
from dataclasses import dataclass
from pathlib import Path

from harness import Settings, h2load, serving

BOOKED_DISCS = 11
QUESTIONS = {"solve": "solve?", "hint": "hint?", "Perfect move": "move?level=perfect&seed=1&"}


@dataclass(frozen=True)
class Cost:
    """The means for a position."""

    milliseconds: float
    nodes: float


def measure(binary: Path, question: str, positions: list[str]) -> Cost:
    paths = [f"/v1/{question}moves={moves}&time_limit_ms=30000" for moves in positions]
    with serving(Settings(binary, overload_seconds=0), "--workers=1", "--cache-mb=0") as service:
        before = service.cpu_seconds()
        run = h2load(service.port, paths, "--h1", "-c1", f"-n{len(paths)}")
        seconds = service.cpu_seconds() - before
        nodes = service.metric("fourcast_search_nodes_total")
    if run.failures:
        raise SystemExit(f"{binary} failed {run.failures} requests")
    return Cost(1000 * seconds / len(paths), nodes / len(paths))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, help="the moves of a finished game on each line")
    parser.add_argument("--binary", type=Path, default=Path(__file__).parents[2] / "target/dist/fourcast")
    parser.add_argument("--beside", type=Path, help="another binary to compare with")
    arguments = parser.parse_args()
    positions = [game[:ply] for game in arguments.games.read_text().split() for ply in range(len(game))]

    for name, question in QUESTIONS.items():
        ours = measure(arguments.binary, question, positions)
        print(f"{name}, on {len(positions):,} positions: {ours.milliseconds:.3f} ms and {ours.nodes:,.0f} nodes")
        if arguments.beside:
            theirs = measure(arguments.beside, question, positions)
            print(
                f"  {ours.milliseconds / theirs.milliseconds:.1%} of the other's {theirs.milliseconds:.3f} ms, "
                f"and {ours.nodes / theirs.nodes:.1%} of its {theirs.nodes:,.0f} nodes"
            )

    booked = [moves for moves in positions if len(moves) <= BOOKED_DISCS]
    nodes = measure(arguments.binary, QUESTIONS["solve"], booked).nodes
    print(f"solve, on the {len(booked):,} positions of up to {BOOKED_DISCS} discs: {nodes:g} nodes")
    return int(nodes > 0)


if __name__ == "__main__":
    sys.exit(main())
