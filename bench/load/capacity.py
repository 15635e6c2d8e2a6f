"""What one core can answer, on positions from whole games."""

import time
from collections.abc import Iterator
from statistics import median

import games
from harness import Figure, Settings, h2load, serving

SIZING_GAMES = 20
REVIEWED_GAMES = 100
LEAST_SHARE = 0.95
# The question, and how often each position is asked. Those that the cache would answer are asked once.
QUESTIONS = {
    "states": ("state?", 30),
    "Easy moves": ("move?level=easy&", 20),
    "Normal moves": ("move?level=normal&", 20),
    "Hard moves": ("move?level=hard&", 1),
    "Perfect moves": ("move?level=perfect&", 1),
    "hints": ("hint?", 1),
}


def sizing(settings: Settings) -> Iterator[Figure]:
    with serving(settings) as service:
        positions = [game[:ply] for game in games.played(service, SIZING_GAMES) for ply in range(len(game))]
    for what, (question, repeats) in QUESTIONS.items():
        paths = [f"/v1/{question}moves={moves}" for moves in positions]
        with serving(settings, "--workers=1", "--cache-mb=0") as service:
            before = service.cpu_seconds()
            run = h2load(service.port, paths, "--h1", "-c1", f"-n{len(paths) * repeats}")
            spent = service.cpu_seconds() - before
            partial = service.metric("fourcast_partial_answers_total")
        times = f"median {run.percentile(0.5) * 1000:.2f} ms, p99 {run.percentile(0.99) * 1000:.2f} ms"
        yield Figure(
            f"{what} for each second of CPU, on {len(positions)} positions",
            f"{len(run.seconds) / spent:,.0f} ({times}{f', {partial:.0f} partial' if partial else ''})",
            met=not run.failures,
        )


def review(settings: Settings) -> Iterator[Figure]:
    with serving(settings) as service:
        complete, seconds = 0, []
        for game in games.played(service, REVIEWED_GAMES):
            started = time.monotonic()
            complete += service.ask(f"/v1/review?moves={game}")["complete"]
            seconds.append(time.monotonic() - started)
    yield Figure(
        "reviews of whole 7x6 games that are complete in the default time",
        f"{complete} of {REVIEWED_GAMES} (median {median(seconds) * 1000:.0f} ms)",
        f"at least {LEAST_SHARE:.0%}",
        complete >= LEAST_SHARE * REVIEWED_GAMES,
    )
