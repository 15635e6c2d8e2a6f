"""Three replicas behind Traefik, which drops one when its readiness fails, and has no retry middleware."""

import json
import re
import signal
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

import pytest
from kubelet import Replica
from load import Tally, load
from tools import Process, background, free_port, get, wait_until

pytestmark = pytest.mark.slow


class Fleet:
    """The replicas, their processes and the proxy's port."""

    def __init__(self, stack: ExitStack, directory: Path) -> None:
        self.stack = stack
        # A cluster's nodes need not be alike, and answers must not show it.
        settings = ["engine.workers=1", "extraArgs={--simd=portable}", "engine.cacheMb=0,engine.tableMb=64"]
        self.replicas = [Replica(f"--set={setting}") for setting in settings]
        self.processes: list[Process] = [stack.enter_context(replica.running()) for replica in self.replicas]
        self.port = free_port()
        proxy = stack.enter_context(background(self.proxy_command(directory / "routes.yaml")))
        wait_until("the proxy routes", lambda: get(self.port, "/readyz")[0] == 200, proxy)

    def proxy_command(self, routes: Path) -> list[str]:
        def service(scheme: str) -> object:
            servers = [{"url": f"{scheme}://127.0.0.1:{replica.port}"} for replica in self.replicas]
            check = {"scheme": "http", "path": "/readyz", "interval": "1s", "timeout": "5s"}
            return {"loadBalancer": {"servers": servers, "healthCheck": check}}

        routers = {
            "json": {"rule": "PathPrefix(`/`)", "service": "json"},
            "grpc": {"rule": "HeaderRegexp(`Content-Type`, `^application/grpc`)", "service": "grpc"},
        }
        services = {"json": service("http"), "grpc": service("h2c")}
        routes.write_text(json.dumps({"http": {"routers": routers, "services": services}}))
        return [
            "traefik",
            "--global.checkNewVersion=false",
            "--global.sendAnonymousUsage=false",
            f"--entryPoints.web.address=127.0.0.1:{self.port}",
            f"--providers.file.filename={routes}",
        ]

    def restart_under_load(self, stop: signal.Signals) -> tuple[Tally, list[int]]:
        """Replaces each replica in turn. Returns the callers' results and the exit statuses."""
        statuses = []
        with load(self.port) as tally:
            for replica, process in zip(self.replicas, self.processes, strict=True):
                wait_for_traffic(replica)
                process.send_signal(stop)
                statuses.append(process.wait(replica.pod["terminationGracePeriodSeconds"]))
                self.stack.enter_context(replica.running())
                wait_for_traffic(replica)
        return tally, statuses


def answered(replica: Replica, protocol: str) -> int:
    pattern = rf'^fourcast_requests_total\{{protocol="{protocol}",question="solve",status="200"\}} (\d+)$'
    return sum(map(int, re.findall(pattern, replica.metrics(), re.MULTILINE)))


def wait_for_traffic(replica: Replica) -> None:
    wait_until("both protocols reach it", lambda: min(answered(replica, "json"), answered(replica, "grpc")) >= 10)


@pytest.fixture
def fleet(tmp_path: Path) -> Iterator[Fleet]:
    with ExitStack() as stack:
        yield Fleet(stack, tmp_path)


def test_every_replica_gives_the_same_bytes(fleet: Fleet) -> None:
    game = "moves=44444433333355&time_limit_ms=30000"
    questions = [
        "/v1/state?moves=4455667",
        "/v1/move?moves=4453&level=easy&seed=7",
        "/v1/move?moves=4453&level=hard&seed=7&rules=large",
        f"/v1/move?{game}&level=perfect&seed=7",
        f"/v1/hint?{game}",
        f"/v1/solve?{game}&scope=line",
        f"/v1/solve?{game}&weak=true",
        "/v1/review?moves=3343425&rules=small&time_limit_ms=30000",
        "/v1/board.png?moves=4455667",
    ]
    # One replica already knows the mirror image.
    assert get(fleet.replicas[0].port, "/v1/solve?moves=44444455555533&time_limit_ms=30000")[0] == 200
    # The proxy's rotation is not strict, so each replica is also asked directly.
    ports = [fleet.port] * 3 + [replica.port for replica in fleet.replicas]
    for question in questions:
        ((status, body),) = {get(port, question) for port in ports}
        assert status == 200 and b'"complete":false' not in body, question


def test_a_rolling_restart_loses_no_request(fleet: Fleet) -> None:
    tally, statuses = fleet.restart_under_load(signal.SIGTERM)
    print(tally)
    assert statuses == [0, 0, 0]
    assert tally.failures == {}


def test_killing_the_replicas_does_lose_requests(fleet: Fleet) -> None:
    """Shows that neither the proxy nor the callers hide a loss from the test above."""
    tally, _ = fleet.restart_under_load(signal.SIGKILL)
    assert {protocol for protocol, _ in tally.failures} == {"json", "grpc"}
