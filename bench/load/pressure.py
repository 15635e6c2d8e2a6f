"""How the service behaves while it has more long searches than it can serve."""

import asyncio
import socket
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import product
from random import Random

import games
from harness import HOST, Figure, Service, Settings, fetch, h2load, serving, wait_until

QUICK = {"`/v1/state`": "/v1/state?moves=445343", "a Normal move": "/v1/move?moves=445343&level=normal"}
BOARDS = ["rules=large", "width=9&height=8", "width=15&height=15", "width=15&height=15&connect=5&gravity=false"]
TABLE_MB, CACHE_MB, OVERHEAD_MB = 64, 8, 64
OVERLOAD = 10


def request(path: str) -> bytes:
    return f"GET {path} HTTP/1.1\r\nHost: {HOST}\r\nConnection: close\r\n\r\n".encode()


@contextmanager
def crowded(service: Service, free_places: int = 0) -> Iterator[None]:
    """Keeps the workers and the queue full of 30-second searches."""
    wanted = service.metric("fourcast_queue_capacity") - free_places
    with ExitStack() as callers:
        for _, query in zip(range(10 * int(wanted)), games.endless(seed=1), strict=False):
            if service.metric("fourcast_queue_depth") >= wanted:
                break
            caller = callers.enter_context(socket.create_connection((HOST, service.port)))
            caller.sendall(request(f"/v1/solve?{query}&time_limit_ms=30000"))
            time.sleep(0.005)
        yield
        if service.metric("fourcast_queue_depth") < wanted:
            raise RuntimeError("the queue did not stay full")
    wait_until("the abandoned searches to stop", lambda: service.metric("fourcast_workers_busy") == 0)


def latency(settings: Settings) -> Iterator[Figure]:
    with serving(settings) as service:
        paced = ("--h1", "-c4", "--rps=100", "-D4")
        idle = {what: h2load(service.port, [path], *paced) for what, path in QUICK.items()}
        with crowded(service):
            busy = {what: h2load(service.port, [path], *paced) for what, path in QUICK.items()}
    for what in QUICK:
        before, during = (runs[what].percentile(0.99) * 1000 for runs in (idle, busy))
        refused, asked = busy[what].failures, busy[what].failures + len(busy[what].seconds)
        yield Figure(
            f"p99 of {what} with the workers and the queue full",
            f"{during:.2f} ms, against {before:.2f} ms idle; {refused} of {asked:,} refused",
            "within 3 times idle or 5 ms more; none refused",
            during <= max(3 * before, before + 5) and not refused,
        )


def deadlines(settings: Settings) -> Iterator[Figure]:
    limit_ms, slack_ms = 100, 20
    late = []
    with serving(settings) as service, crowded(service, free_places=4):
        for board, question, turn in product(BOARDS, ("solve?", "hint?", "move?level=perfect&", "review?"), "abc"):
            moves = f"{turn}1,h1,e1,f1,e2,f2"
            started = time.monotonic()
            service.ask(f"/v1/{question}{board}&moves={moves}&time_limit_ms={limit_ms}")
            late.append((time.monotonic() - started) * 1000 - limit_ms)
    what = f"the latest of {len(late)} answers with a {limit_ms} ms limit under that load, boards up to 15x15"
    yield Figure(what, f"{max(late):.1f} ms over", f"at most {slack_ms} ms over", max(late) <= slack_ms)


async def status_of(port: int, path: str) -> str:
    try:
        reader, writer = await asyncio.open_connection(HOST, port)
        writer.write(request(path))
        reply = await asyncio.wait_for(reader.read(), timeout=10)
        writer.close()
    except OSError as error:
        return type(error).__name__
    return reply[9:12].decode() or "no answer"


async def flood(service: Service, per_second: float, seconds: int) -> tuple[Counter[str], list[float]]:
    """Sends searches at a fixed rate, whatever becomes of them. Returns their statuses, and the memory each second."""
    statuses: Counter[str] = Counter()
    memory: list[float] = []
    hard, rng, started = games.endless(seed=2), Random(3), time.monotonic()

    async def send(query: str) -> None:
        status = await status_of(service.port, f"/v1/solve?{query}")
        statuses[status] += 1

    async with asyncio.TaskGroup() as calls:
        for sent in range(int(per_second * seconds)):
            calls.create_task(send(next(hard)))
            if sent % 4 == 0:  # These mostly end, and so fill the cache.
                calls.create_task(send(f"moves={games.scattered(rng, width=7, rows=3)}"))
            await asyncio.sleep(started + sent / per_second - time.monotonic())
            if time.monotonic() - started >= len(memory) + 1:
                memory.append(service.megabytes("VmRSS"))
    return statuses, memory


def overload(settings: Settings) -> Iterator[Figure]:
    with serving(settings, f"--table-mb={TABLE_MB}", f"--cache-mb={CACHE_MB}") as service:
        # A search holds its place for the default time limit, a second.
        per_second = OVERLOAD * service.metric("fourcast_queue_capacity")
        statuses, memory = asyncio.run(flood(service, per_second, settings.overload_seconds))
        peak, healthy = service.megabytes("VmHWM"), fetch(service.port, "/readyz")[0] == 200
    yield Figure(
        f"{per_second:.0f} endless searches a second, ten times what it can serve, for {settings.overload_seconds} s",
        ", ".join(f"{count:,} of {status}" for status, count in sorted(statuses.items())),
        "only 200 and 503",
        healthy and set(statuses) == {"200", "503"},
    )
    halfway, end, most = memory[len(memory) // 2], memory[-1], TABLE_MB + CACHE_MB + OVERHEAD_MB
    yield Figure(
        f"memory meanwhile, with `--table-mb {TABLE_MB} --cache-mb {CACHE_MB}`",
        f"{halfway:.0f} MB halfway, {end:.0f} MB at the end, {peak:.0f} MB at most",
        f"flat (within 5% over the second half), and at most {most} MB",
        peak <= most and end <= 1.05 * halfway,
    )
