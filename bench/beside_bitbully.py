"""Times `fourcast solve` beside BitBully, on files with `moves score` on each line: one thread, no book.

BitBully is under the AGPL, so it is no dependency of this project. Run this in a throwaway environment that has it.
"""

import argparse
import importlib
import subprocess
import time
from pathlib import Path

Case = tuple[str, int]


def read(argument: str) -> list[Case]:
    path, _, count = argument.partition(":")
    lines = Path(path).read_text().splitlines()[: int(count) if count else None]
    return [(moves, int(score)) for moves, score in map(str.split, lines)]


def bitbully(cases: list[Case]) -> tuple[list[int], float]:
    """Its scores and its time, through its compiled core, with the boards set up beforehand."""
    core = importlib.import_module("bitbully.bitbully_core")
    solver, boards = core.BitBullyCore(), [core.BoardCore() for _ in cases]
    for board, (moves, _) in zip(boards, cases, strict=True):
        board.play([int(column) - 1 for column in moves])
    started = time.perf_counter()
    scores = [solver.mtdf(board, 0) for board in boards]
    return scores, time.perf_counter() - started


def fourcast(binary: Path, cases: list[Case]) -> tuple[list[int], float]:
    """Its scores and the sum of the times that it prints, each rounded up to a whole microsecond."""
    command = [str(binary), "solve", "--no-book", "--workers=1", "--table-mb=64"]
    games = "".join(f"{moves}\n" for moves, _ in cases)
    output = subprocess.run(command, input=games, stdout=subprocess.PIPE, text=True, check=True).stdout
    rows = [line.split() for line in output.splitlines()]
    return [int(row[1]) for row in rows], sum(int(row[3]) + 1 for row in rows) / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", metavar="FILE[:COUNT]")
    parser.add_argument("--binary", type=Path, default=Path(__file__).parents[1] / "target/release/fourcast")
    arguments = parser.parse_args()
    for file in arguments.files:
        cases = read(file)
        (theirs, their_time), (ours, our_time) = bitbully(cases), fourcast(arguments.binary, cases)
        if not theirs == ours == [score for _, score in cases]:
            raise SystemExit(f"{file}: the solvers and the file disagree on a score")
        their_mean, our_mean = (seconds * 1e6 / len(cases) for seconds in (their_time, our_time))
        ratio = their_time / our_time
        print(f"{file}: BitBully {their_mean:.1f} µs, Fourcast {our_mean:.1f} µs, {ratio:.1f}×", flush=True)


if __name__ == "__main__":
    main()
