"""One polite caller among greedy ones of every kind, each at a loopback address of its own."""

import json
import socket
import struct
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from http.client import HTTPConnection, HTTPException
from itertools import cycle, islice
from random import Random

import games
from harness import HOST, Figure, Service, Settings, serving

TABLE_MB, CACHE_MB, OVERHEAD_MB = 64, 8, 64
CONNECTIONS, CONNECTION_KB = 500, 24
ROUND_SECONDS = 3
VAST = {"width": 15, "height": 15, "connect": 5, "gravity": False}


def frame(kind: int, flags: int, stream: int, payload: bytes = b"") -> bytes:
    return len(payload).to_bytes(3) + struct.pack(">BBI", kind, flags, stream) + payload


def http2(paths: list[str], method: str = "GET", window: int = 65535, flags: int = 5, cancel: bool = False) -> bytes:
    """A connection's opening and a request for each path. The flags are END_STREAM (1) and END_HEADERS (4)."""
    data = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n" + frame(4, 0, 0, struct.pack(">HI", 4, window)) + frame(4, 1, 0)
    for number, path in enumerate(paths):
        fields = {":method": method, ":scheme": "http", ":authority": HOST, ":path": path, "accept-encoding": "gzip"}
        block = b"".join(b"\0%c%b%c%b" % (len(k), k.encode(), len(v), v.encode()) for k, v in fields.items())
        data += frame(1, flags, 2 * number + 1, block) + frame(3, 0, 2 * number + 1, struct.pack(">I", 8)) * cancel
    return data


def post(path: str, fields: object) -> bytes:
    body = json.dumps(fields).encode()
    return f"POST {path} HTTP/1.1\r\nHost: {HOST}\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body


def searches(path: str, count: int, limit_ms: int, rng: Random) -> list[str]:
    queries = islice(games.endless(rng.randrange(1 << 30)), count)
    return [f"{path}?{query}&time_limit_ms={limit_ms}" for query in queries]


# What each caller sends in a round, a connection for each element. None of them ever reads.
KINDS: dict[str, Callable[[Random], list[bytes]]] = {
    "unread answers": lambda _: [http2(["/v1/state?width=15&height=15&gravity=false"] * 250, window=0)] * 4,
    "unread files": lambda _: [http2(["/docs/swagger-ui-bundle.js", "/openapi.json"] * 125, window=0)] * 4,
    "unread streams": lambda rng: [http2(searches("/v1/solve/stream", 100, 30000, rng), window=0)],
    "unread batches": lambda _: [post("/v1/batch", {"requests": [{"state": VAST}] * 1000})] * 2,
    "long batches": lambda _: [post("/v1/batch", {"requests": [{"solve": VAST}] * 1000})] * 2,
    "unfinished headers": lambda _: [b"GET /v1/state HTTP/1.1\r\nX-Long: " + b"a" * 60000] * 200,
    "unfinished header blocks": lambda _: [http2(["/v1/state"], flags=1)] * 100,
    "unfinished bodies": lambda _: [post("/v1/state", "a" * 1_000_000)[:-1]] * 30,
    "bodies that never come": lambda _: [http2(["/v1/state"] * 250, "POST", flags=4)] * 10,
    "idle connections": lambda _: [b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"] * CONNECTIONS,
    "cancelled calls": lambda _: [http2(["/v1/move"] * 1000, cancel=True)],
    "pictures": lambda _: [http2(["/v1/board.png?width=15&height=15"] * 250)] * 3,
    "long searches": lambda rng: [http2(searches("/v1/solve", 200, 30000, rng))],
    "short searches": lambda rng: [http2(searches("/v1/solve", 200, 20, rng))],
}


def greedy(service: Service, address: str, kind: Callable[[Random], list[bytes]], end: float) -> None:
    rng = Random(address)
    while time.monotonic() < end:
        with ExitStack() as links:
            for data in kind(rng):
                with suppress(OSError):  # Being turned away is a fair answer.
                    links.enter_context(socket.create_connection((HOST, service.port), 5, (address, 0))).sendall(data)
            time.sleep(ROUND_SECONDS * rng.uniform(0.5, 1.5))


def polite(service: Service, end: float) -> tuple[Counter[str], list[float]]:
    """Asks one question at a time, and never again after a failure. Returns the statuses and the times of states."""
    questions = [
        ("/v1/state?moves=4453", None),
        ("/v1/move?moves=4453&level=hard", None),
        ("/v1/hint?moves=4453&rules=large&time_limit_ms=100", None),
        ("/v1/review?moves=4455667&time_limit_ms=100", None),
        ("/v1/board.png?moves=4453", None),
        ("/v1/batch", json.dumps({"requests": [{"state": {"moves": "4453"}}] * 200})),
        ("/readyz", None),
    ]
    statuses: Counter[str] = Counter()
    state_seconds = []
    for path, body in cycle(questions):
        if time.monotonic() >= end:
            break
        connection, started = HTTPConnection(HOST, service.port, 10, ("127.0.0.2", 0)), time.monotonic()
        try:
            connection.request("POST" if body else "GET", path, body)
            response = connection.getresponse()
            response.read()
            statuses[str(response.status)] += 1
        except (OSError, HTTPException) as error:
            statuses[type(error).__name__] += 1
        connection.close()
        if path.startswith("/v1/state"):
            state_seconds.append(time.monotonic() - started)
        time.sleep(0.02)
    return statuses, state_seconds


def measure(settings: Settings) -> Iterator[Figure]:
    flags = (f"--table-mb={TABLE_MB}", f"--cache-mb={CACHE_MB}", f"--max-connections={CONNECTIONS}")
    with serving(settings, *flags) as service, ThreadPoolExecutor(len(KINDS)) as pool:
        end = time.monotonic() + settings.overload_seconds
        callers = [pool.submit(greedy, service, f"127.0.1.{n}", kind, end) for n, kind in enumerate(KINDS.values(), 1)]
        statuses, state_seconds = polite(service, end)
        for caller in callers:
            caller.result()
        peak = service.megabytes("VmHWM")
    yield Figure(
        f"a polite caller beside {len(KINDS)} kinds of greedy ones, for {settings.overload_seconds} s",
        ", ".join(f"{count:,} of {status}" for status, count in sorted(statuses.items()))
        + f"; the median state took {sorted(state_seconds)[len(state_seconds) // 2] * 1000:.1f} ms",
        "only 200",
        set(statuses) == {"200"},
    )
    most = TABLE_MB + CACHE_MB + OVERHEAD_MB + CONNECTIONS * CONNECTION_KB // 1024
    yield Figure(f"memory meanwhile, with `{' '.join(flags)}`", f"{peak:.0f} MB at most", f"{most} MB", peak <= most)
