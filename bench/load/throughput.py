"""Requests a second of the cheap questions, against those of the health checks."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from statistics import median

from harness import Figure, Service, Settings, h2load, serving

ROUNDS = 5
RATE_ROUNDS = 9
SECONDS = 1
LEAST_SHARE = 0.6
# Beyond the opening book, so that the answer is the cache's.
MOVES = "3614475524333557"
STATE = f"/v1/state?moves={MOVES}"
SOLVE = f"/v1/solve?moves={MOVES}"
GRPC_HEALTH = "/grpc.health.v1.Health/Check"
GRPC_STATE = "/fourcast.v1.AnalysisService/GetState"
POSITION_FIELD, MOVES_FIELD = 1, 6


def field(number: int, value: bytes) -> bytes:
    """A protobuf field of under 128 bytes."""
    return bytes([number << 3 | 2, len(value)]) + value


def rate(service: Service, path: str, message: bytes | None = None) -> float:
    """Over HTTP/1.1, or as gRPC if there is a message."""
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--h1", "-c32"]
        if message is not None:
            body = Path(folder, "body")
            body.write_bytes(len(message).to_bytes(5) + message)
            flags = ["-c4", "-m8", f"--data={body}", "-Hcontent-type: application/grpc", "-Hte: trailers"]
        run = h2load(service.port, [path], f"-D{SECONDS}", *flags)
    if run.failures:
        raise RuntimeError(f"{run.failures} requests for {path} failed")
    return len(run.seconds) / SECONDS


def rates(settings: Settings) -> Iterator[Figure]:
    """The requests a second of a state and a cached solve, and their ratio to another binary's if there is one."""
    binaries = [settings.binary, settings.beside] if settings.beside else [settings.binary]
    with ExitStack() as stack:
        services = [stack.enter_context(serving(replace(settings, binary=binary))) for binary in binaries]
        for service in services:
            service.ask(f"{SOLVE}&time_limit_ms=30000")
        for what, path in (("`/v1/state`", STATE), ("a cached `/v1/solve`", SOLVE)):
            rounds = [[rate(service, path) for service in services] for _ in range(RATE_ROUNDS)]
            measured = " beside ".join(f"{median(column):,.0f}" for column in zip(*rounds, strict=True))
            if settings.beside:
                measured += f" ({median(ours / theirs for ours, theirs in rounds):.0%})"
            yield Figure(f"{what}, requests a second", measured)
        if any(service.metric("fourcast_cache_lookups_total", 'result="hit"') == 0 for service in services):
            raise RuntimeError("the solve was not answered from the cache")


def measure(settings: Settings) -> Iterator[Figure]:
    position = field(POSITION_FIELD, field(MOVES_FIELD, MOVES.encode()))
    asked = {"/healthz": None, STATE: None, SOLVE: None, GRPC_HEALTH: b"", GRPC_STATE: position}
    with serving(settings) as service:
        service.ask(f"{SOLVE}&time_limit_ms=30000")
        # Taking turns spreads any drift of the machine over all of them.
        rounds = [{path: rate(service, path, message) for path, message in asked.items()} for _ in range(ROUNDS)]
        # A gRPC error is a 200 to h2load.
        for question, protocol, path in (("state", "grpc", GRPC_STATE), ("solve", "json", SOLVE)):
            labels = (f'question="{question}"', f'protocol="{protocol}"', 'status="200"')
            if service.metric("fourcast_requests_total", *labels) < sum(found[path] for found in rounds) * SECONDS:
                raise RuntimeError(f"the service did not answer every request for {path}")
        if service.metric("fourcast_cache_lookups_total", 'result="hit"') < rounds[0][SOLVE]:
            raise RuntimeError("the solve was not answered from the cache")

    for what, path, baseline in (
        ("`/v1/state` against `/healthz`", STATE, "/healthz"),
        ("a cached `/v1/solve` against `/healthz`", SOLVE, "/healthz"),
        ("gRPC `GetState` against gRPC health", GRPC_STATE, GRPC_HEALTH),
    ):
        ours, theirs = (median(found[key] for found in rounds) for key in (path, baseline))
        measured = f"{ours / theirs:.0%} ({ours:,.0f} and {theirs:,.0f} a second)"
        yield Figure(what, measured, f"at least {LEAST_SHARE:.0%}", ours >= LEAST_SHARE * theirs)
