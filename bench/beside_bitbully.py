"""Times `fourcast solve` beside BitBully, with one thread each, and exits with 1 if it is the slower.

`scores` has no book, and reads files with `moves score` on each line. `moves` scores every move, with each solver's
book, in the first discs of a file of games.

BitBully is under the AGPL, so it is no dependency of this project. Run this in a throwaway environment that has it.
"""

import argparse
import importlib
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

Case = tuple[str, int]
LEAST_SCORE = -21
"""BitBully gives a full column a score below this."""
MOST_POSITIONS = 1000
"""So many lines fit a pipe, and can be written before any answer is read."""
WARM_UP = "1"


def read(argument: str) -> list[Case]:
    path, _, count = argument.partition(":")
    lines = Path(path).read_text().splitlines()[: int(count) if count else None]
    return [(moves, int(score)) for moves, score in map(str.split, lines)]


def bitbully_scores(cases: list[Case]) -> tuple[list[int], float]:
    """Its scores and its time, through its compiled core, with the boards set up beforehand."""
    core = importlib.import_module("bitbully.bitbully_core")
    solver, boards = core.BitBullyCore(), [core.BoardCore() for _ in cases]
    for board, (moves, _) in zip(boards, cases, strict=True):
        board.play([int(column) - 1 for column in moves])
    started = time.perf_counter()
    scores = [solver.mtdf(board, 0) for board in boards]
    return scores, time.perf_counter() - started


def fourcast_scores(binary: Path, cases: list[Case]) -> tuple[list[int], float]:
    """Its scores and the sum of the times that it prints, each rounded up to a whole microsecond."""
    command = [str(binary), "solve", "--no-book", "--workers=1", "--table-mb=64"]
    games = "".join(f"{moves}\n" for moves, _ in cases)
    output = subprocess.run(command, input=games, stdout=subprocess.PIPE, text=True, check=True).stdout
    rows = [line.split() for line in output.splitlines()]
    return [int(row[1]) for row in rows], sum(int(row[3]) + 1 for row in rows) / 1e6


def bitbully_moves(games: list[str]) -> tuple[list[list[int]], float]:
    """The scores of the open columns and its time, with its book loaded and the boards set up beforehand."""
    core = importlib.import_module("bitbully.bitbully_core")
    books = importlib.import_module("bitbully_databases").BitBullyDatabases
    solver = core.BitBullyCore(books.get_database_path("12-ply-dist"))
    boards = [core.BoardCore() for _ in games]
    for board, moves in zip(boards, games, strict=True):
        board.play([int(column) - 1 for column in moves])
    started = time.perf_counter()
    rows = [solver.scoreMoves(board) for board in boards]
    seconds = time.perf_counter() - started
    return [[score for score in row if score >= LEAST_SCORE] for row in rows], seconds


def fourcast_moves(binary: Path, games: list[str]) -> tuple[list[list[int]], float]:
    """The scores of the open columns, and the time through pipes once the command has started."""
    command = [str(binary), "solve", "--analyze", "--workers=1", "--table-mb=64"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdin and process.stdout
        print(WARM_UP, file=process.stdin, flush=True)
        process.stdout.readline()
        started = time.perf_counter()
        print(*games, sep="\n", file=process.stdin, flush=True)
        lines = [process.stdout.readline() for _ in games]
        seconds = time.perf_counter() - started
    return [[int(score) for score in line.split()[1:] if score != "-"] for line in lines], seconds


def report(name: str, count: int, their_time: float, our_time: float) -> bool:
    """Prints a comparison, and says whether Fourcast is ahead."""
    their_mean, our_mean = (seconds * 1e6 / count for seconds in (their_time, our_time))
    print(f"{name}: BitBully {their_mean:.1f} µs, Fourcast {our_mean:.1f} µs, {their_time / our_time:.1f}×", flush=True)
    return our_time < their_time


def scores(arguments: argparse.Namespace) -> Iterator[bool]:
    for file in arguments.files:
        cases = read(file)
        theirs, their_time = bitbully_scores(cases)
        ours, our_time = fourcast_scores(arguments.binary, cases)
        if not theirs == ours == [score for _, score in cases]:
            raise SystemExit(f"{file}: the solvers and the file disagree on a score")
        yield report(file, len(cases), their_time, our_time)


def moves(arguments: argparse.Namespace) -> Iterator[bool]:
    games = arguments.games.read_text().split()
    for discs in (6, 10, 20):
        positions = sorted({game[:discs] for game in games if len(game) > discs})[:MOST_POSITIONS]
        theirs, their_time = bitbully_moves(positions)
        ours, our_time = fourcast_moves(arguments.binary, positions)
        if theirs != ours:
            raise SystemExit(f"the solvers disagree on a position of {discs} discs")
        yield report(f"{len(positions)} positions of {discs} discs", len(positions), their_time, our_time)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, default=Path(__file__).parents[1] / "target/dist/fourcast")
    commands = parser.add_subparsers(required=True)
    of_scores = commands.add_parser("scores")
    of_scores.add_argument("files", nargs="+", metavar="FILE[:COUNT]")
    of_scores.set_defaults(run=scores)
    of_moves = commands.add_parser("moves")
    of_moves.add_argument("games", type=Path)
    of_moves.set_defaults(run=moves)
    arguments = parser.parse_args()
    is_ahead = list(arguments.run(arguments))
    return int(not all(is_ahead))


if __name__ == "__main__":
    sys.exit(main())
