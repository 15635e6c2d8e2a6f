"""SIGTERM under load, with two replicas behind haproxy."""

import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import islice
from pathlib import Path

import games
from harness import HOST, PATIENCE_SECONDS, Figure, Settings, free_port, h2load, listening, serving

SECONDS = 8
# With no retries, the proxy hides no failure.
CONFIGURATION = """\
defaults
    mode http
    retries 0
    timeout connect 2s
    timeout client 40s
    timeout server 40s
listen fourcast
    bind {host}:{port}
    balance roundrobin
    option httpchk GET /readyz
    timeout check 2s
    default-server check inter 200ms fall 2 rise 1
    server first {host}:{replicas[0]}
    server second {host}:{replicas[1]}
"""


def measure(settings: Settings) -> Iterator[Figure]:
    port, ports = free_port(), [free_port(), free_port()]
    quick = ["/v1/state?moves=4453", "/v1/move?moves=4453", "/v1/hint?moves=3614475524333557"]
    slow = [f"/v1/solve?{query}&time_limit_ms=2000" for query in islice(games.endless(seed=4), 20)]
    with ExitStack() as running, ThreadPoolExecutor() as background:
        replicas = [running.enter_context(serving(settings, "--shutdown-delay=1", port=at)) for at in ports]
        configuration = Path(running.enter_context(tempfile.TemporaryDirectory()), "haproxy.cfg")
        configuration.write_text(CONFIGURATION.format(host=HOST, port=port, replicas=ports))
        running.enter_context(listening(["haproxy", "-q", "-f", str(configuration)], port))

        loads = [
            background.submit(h2load, port, quick, "--h1", "-c16", "--rps=200", f"-D{SECONDS}"),
            background.submit(h2load, port, slow, "--h1", "-c8", f"-D{SECONDS}"),
        ]
        exits = []
        for replica in replicas:
            time.sleep(1.5)
            replica.process.terminate()
            exits.append(replica.process.wait(PATIENCE_SECONDS))
            running.enter_context(serving(settings, "--shutdown-delay=1", port=replica.port))
        if any(load.done() for load in loads):
            raise RuntimeError("the load ended before the restarts did")
        runs = [load.result() for load in loads]

    failed = sum(run.failures for run in runs)
    yield Figure(
        "SIGTERM to each of two replicas behind haproxy, under load",
        f"{failed} of {failed + sum(len(run.seconds) for run in runs):,} requests failed; exit statuses {exits}",
        "none fails",
        not failed and exits == [0, 0] and all(run.seconds for run in runs),
    )
