"""Steady JSON and gRPC load on one loopback port, with no retries, so that every lost request shows."""

import http.client
import json
import random
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass, field

import grpc
from google.protobuf import descriptor_pool, json_format, message_factory
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase
from tools import PATIENCE

CALLERS_PER_PROTOCOL = 4
MOST_CALLS_PER_CALLER = 20_000
MOST_SECONDS = 300

# The route, the RPC, the rules and further fields. Nothing on the large board is proven in 100 ms, so there are always
# searches in flight.
QUESTIONS: list[tuple[str, str, str, dict[str, int]]] = [
    ("state", "GetState", "standard", {}),
    ("move", "ChooseMove", "standard", {}),
    ("hint", "GetHint", "standard", {"time_limit_ms": 100}),
    ("solve", "Solve", "small", {"time_limit_ms": 100}),
    ("solve", "Solve", "large", {"time_limit_ms": 100}),
]

# Asks a random question, and returns "ok" or what went wrong.
Ask = Callable[[random.Random], str]


@dataclass
class Tally:
    """How often each protocol had each result."""

    results: Counter[tuple[str, str]] = field(default_factory=Counter)

    @property
    def failures(self) -> dict[tuple[str, str], int]:
        return {key: count for key, count in self.results.items() if key[1] != "ok"}


def opening(chance: random.Random) -> str:
    """Five moves, which can neither overfill a column nor end a game."""
    return "".join(chance.choices("123456", k=5))


@contextmanager
def json_caller(port: int) -> Iterator[Ask]:
    def ask(chance: random.Random) -> str:
        route, _, rules, fields = chance.choice(QUESTIONS)
        try:
            connection.request("POST", f"/v1/{route}", json.dumps({"rules": rules, "moves": opening(chance), **fields}))
            answer = connection.getresponse()
            answer.read()
        except (OSError, http.client.HTTPException) as error:
            connection.close()
            return repr(error)
        return "ok" if answer.status == 200 else str(answer.status)

    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
        yield ask


@contextmanager
def grpc_caller(port: int) -> Iterator[Ask]:
    def ask(chance: random.Random) -> str:
        _, rpc, rules, fields = chance.choice(QUESTIONS)
        request = message_factory.GetMessageClass(service.methods_by_name[rpc].input_type)()
        position = {"rules": f"PRESET_{rules.upper()}", "moves": opening(chance)}
        json_format.ParseDict({"position": position, **fields}, request)
        call: grpc.UnaryUnaryMultiCallable[bytes, bytes] = channel.unary_unary(f"/{service.full_name}/{rpc}")
        try:
            call(request.SerializeToString(), timeout=PATIENCE)
        except grpc.RpcError as error:
            return error.code().name
        return "ok"

    options = [("grpc.enable_retries", 0), ("grpc.enable_http_proxy", 0)]
    with grpc.insecure_channel(f"127.0.0.1:{port}", options) as channel:
        pool = descriptor_pool.DescriptorPool(ProtoReflectionDescriptorDatabase(channel))
        service = pool.FindServiceByName("fourcast.v1.AnalysisService")
        yield ask


@contextmanager
def load(port: int) -> Iterator[Tally]:
    """Asks questions while the block runs. The tally is filled in when it ends."""
    callers = {"json": json_caller, "grpc": grpc_caller}
    protocols = [*callers] * CALLERS_PER_PROTOCOL
    deadline = time.monotonic() + MOST_SECONDS
    stop = threading.Event()

    def call(seed: int, protocol: str) -> Counter[tuple[str, str]]:
        chance = random.Random(seed)
        results = Counter[tuple[str, str]]()
        with callers[protocol](port) as ask:
            while not stop.is_set():
                assert results.total() < MOST_CALLS_PER_CALLER and time.monotonic() < deadline, "the load ran out"
                results[protocol, ask(chance)] += 1
        return results

    tally = Tally()
    with ThreadPoolExecutor(len(protocols)) as threads:
        futures = [threads.submit(call, seed, protocol) for seed, protocol in enumerate(protocols)]
        try:
            yield tally
        finally:
            stop.set()
    for future in futures:
        tally.results += future.result()
