"""The load benchmark. It starts its own services on loopback, and exits with 1 if a target is missed."""

import argparse
import shutil
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

import capacity
import greedy
import pressure
import restart
import throughput
from harness import Figure, Settings

PARTS: dict[str, Callable[[Settings], Iterable[Figure]]] = {
    "rates": throughput.rates,
    "throughput": throughput.measure,
    "latency": pressure.latency,
    "deadlines": pressure.deadlines,
    "overload": pressure.overload,
    "greedy": greedy.measure,
    "restart": restart.measure,
    "sizing": capacity.sizing,
    "review": capacity.review,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 bench/load", description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="run this part; may be repeated")
    parser.add_argument("--binary", type=Path, default=Path(__file__).parents[2] / "target/dist/fourcast")
    parser.add_argument("--beside", type=Path, help="another binary, which the part `rates` measures in turns")
    parser.add_argument("--overload-seconds", type=int, choices=range(10, 601), default=300, metavar="10..600")
    arguments = parser.parse_args()
    if not arguments.binary.is_file():
        parser.error(f"there is no {arguments.binary}; run `cargo build --profile dist`, or use --binary")
    parts = set(arguments.only or PARTS)
    for tool, package, is_needed in (
        ("h2load", "nghttp2-client", parts != {"greedy"}),
        ("haproxy", "haproxy", "restart" in parts),
    ):
        if is_needed and not shutil.which(tool):
            parser.error(f"{tool} is not on the PATH; Debian has it in the package {package}")

    settings = Settings(arguments.binary, arguments.overload_seconds, arguments.beside)
    print("| what | measured | target |\n|---|---|---|")
    missed = False
    for name in arguments.only or PARTS:
        for figure in PARTS[name](settings):
            missed |= not figure.met
            print(
                f"| {figure.what} | {figure.measured} | {figure.target}{'' if figure.met else ': MISSED'} |", flush=True
            )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
