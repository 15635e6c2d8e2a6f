"""Checks a running service against files of known 7×6 results, and exits with 1 if any answer differs.

A line is `moves score`, or with --outcomes `moves outcome`: 1, 0 or -1 for the player to move.
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import urlopen

Batch = dict[str, Any]
BATCH = 100
LIMIT_MS = 30_000


def over_json(url: str, games: list[str]) -> Batch:
    requests = [{"solve": {"moves": moves, "scope": "position"}} for moves in games]
    body = json.dumps({"requests": requests, "time_limit_ms": LIMIT_MS}).encode()
    with urlopen(f"{url}/v1/batch", body) as reply:
        return dict(json.load(reply))


def over_grpcurl(url: str, games: list[str]) -> Batch:
    requests = [{"solve": {"position": {"moves": moves}, "scope": "SCOPE_POSITION"}} for moves in games]
    command = ["grpcurl", "-plaintext", "-d", "@", urlsplit(url).netloc, "fourcast.v1.AnalysisService/RunBatch"]
    body = json.dumps({"requests": requests, "time_limit_ms": LIMIT_MS})
    reply = subprocess.run(command, input=body, stdout=subprocess.PIPE, text=True, check=True)
    return dict(json.loads(reply.stdout))


def scores(ask: Callable[[str, list[str]], Batch], url: str, games: list[str]) -> list[int | None]:
    """The exact scores. A game that a batch had no time for is asked about once more, alone."""
    found = [result.get("solve", {}).get("evaluation", {}).get("score") for result in ask(url, games)["results"]]
    if len(games) == 1:
        return found
    return [scores(ask, url, [moves])[0] if score is None else score for moves, score in zip(games, found, strict=True)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="for example http://127.0.0.1:8080")
    parser.add_argument("files", nargs="+", metavar="FILE[:COUNT]")
    parser.add_argument("--outcomes", action="store_true", help="the files hold outcomes, not scores")
    parser.add_argument("--grpcurl", action="store_true", help="ask over gRPC, through grpcurl")
    arguments = parser.parse_args()
    ask, all_right = over_grpcurl if arguments.grpcurl else over_json, True
    for file in arguments.files:
        path, _, count = file.partition(":")
        cases = [line.split() for line in Path(path).read_text().splitlines()[: int(count) if count else None]]
        right = 0
        for start in range(0, len(cases), BATCH):
            batch = cases[start : start + BATCH]
            found = scores(ask, arguments.url, [moves for moves, _ in batch])
            for (moves, known), score in zip(batch, found, strict=True):
                if score is not None and (max(-1, min(score, 1)) if arguments.outcomes else score) == int(known):
                    right += 1
                else:
                    print(f"{moves}: the file says {known}, the service {score}")
        print(f"{file}: {right} of {len(cases)} right", flush=True)
        all_right &= right == len(cases) > 0
    return int(not all_right)


if __name__ == "__main__":
    sys.exit(main())
