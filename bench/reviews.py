"""Times a running service's reviews and reports of 7×6 games, and exits with 1 if a target is missed.

The file has the moves of one game on each line. Start the service afresh with --cache-mb 0, and leave it to this
script.
"""

import argparse
import json
import statistics
import sys
import time
from pathlib import Path
from typing import Any
from urllib.request import urlopen

LEAST_COMPLETE = 0.95
MOST_REPORT_RATIO = 1.5
GAMES_IN_A_REPORT = 20


def ask(url: str, question: str, request: dict[str, Any]) -> tuple[dict[str, Any], float]:
    """The answer, and the seconds that it took."""
    started = time.perf_counter()
    with urlopen(f"{url}/v1/{question}", json.dumps(request).encode()) as reply:
        body = reply.read()
    seconds = time.perf_counter() - started
    return json.loads(body), seconds


def time_reviews(url: str, games: list[str]) -> bool:
    timed = [ask(url, "review", {"moves": moves}) for moves in games]
    complete = sum(review["complete"] for review, _ in timed) / len(games)
    median = statistics.median(seconds for _, seconds in timed)
    print(f"{complete:.1%} of {len(games)} reviews are complete in the default time. Median: {median * 1000:.0f} ms.")
    return bool(complete >= LEAST_COMPLETE)


def time_reports(url: str, games: list[str]) -> bool:
    """Whichever goes second finds proofs in the solver's table, so a batch and a report take turns to go first."""
    seconds = {"batch": 0.0, "report": 0.0}
    for number, start in enumerate(range(0, len(games), GAMES_IN_A_REPORT)):
        group = games[start : start + GAMES_IN_A_REPORT]
        played = [{"moves": moves, "player": ("first", "second")[place % 2]} for place, moves in enumerate(group)]
        requests: dict[str, dict[str, Any]] = {
            "batch": {"requests": [{"review": game} for game in played]},
            "report": {"games": played},
        }
        for question in sorted(requests, reverse=number % 2 == 1):
            seconds[question] += ask(url, question, requests[question])[1]
    ratio = seconds["report"] / seconds["batch"]
    print(f"Reports took {seconds['report']:.2f} s, and batches {seconds['batch']:.2f} s: {ratio:.2f} times as long.")
    return ratio <= MOST_REPORT_RATIO


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url")
    parser.add_argument("games", type=Path)
    parser.add_argument("--count", type=int, default=160, help="the games for each of the two measurements")
    arguments = parser.parse_args()
    games = arguments.games.read_text().split()
    count = min(arguments.count, len(games) // 2)
    targets = [time_reviews(arguments.url, games[:count]), time_reports(arguments.url, games[count : 2 * count])]
    return int(not all(targets))


if __name__ == "__main__":
    sys.exit(main())
