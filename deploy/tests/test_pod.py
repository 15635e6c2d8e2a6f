"""The service runs with the arguments and environment that the chart renders."""

import json
from pathlib import Path

import pytest
from chart import EVERYTHING, only
from kubelet import Replica, command, environment
from tools import FOURCAST, CommandError, get, run, wait_until


def helm_test(replica: Replica, path: str = "") -> str:
    """Runs the chart's test pod against a replica, in place of the Service."""
    (container,) = only("Pod", replica.objects)["spec"]["containers"]
    env = environment(container)
    assert env["URL"] == "http://fourcast:80"
    env["URL"] = f"http://127.0.0.1:{replica.port}{path}"
    return run(*command(container, replica.volumes, env), env=env)


def test_the_defaults_turn_ready_and_pass_the_helm_test() -> None:
    replica = Replica()
    with replica.running():
        assert replica.passes("livenessProbe")
        assert "wins" in json.loads(helm_test(replica))["themes"]
        with pytest.raises(CommandError, match="not_found"):
            helm_test(replica, "/elsewhere")
        assert "fourcast_workers 1" in replica.metrics().splitlines()
        assert get(replica.port, "/metrics")[0] == 404


def test_every_option_takes_effect(tmp_path: Path) -> None:
    (tmp_path / "api-keys").write_text(
        "\npicture: picture-key-0123456789\nfirst-key-0123456789\r\nsecond-key-0123456789\n"
    )
    run(FOURCAST, "book", "build", "--rules=small", "--ply=2", f"--output={tmp_path / 'small.book'}")
    replica = Replica(EVERYTHING, volumes={"api-keys": tmp_path, "books": tmp_path})
    with replica.running():
        assert get(replica.port, "/v1/state")[0] == 401
        assert get(replica.port, "/v1/state", {"Authorization": "Bearer second-key-0123456789"})[0] == 200
        assert "wins" in json.loads(helm_test(replica))["themes"]
        assert "fourcast_workers 3" in replica.metrics().splitlines()
        assert 'simd="portable"' in replica.metrics()


def test_the_smallest_pod_turns_ready() -> None:
    replica = Replica("--set=resources.requests.cpu=100m,resources.limits.memory=112Mi")
    assert "--table-mb=32" in replica.container["args"]
    with replica.running():
        assert get(replica.port, "/v1/hint?moves=4453")[0] == 200


def test_a_stopping_pod_fails_readiness_but_serves_and_exits_within_its_grace() -> None:
    replica = Replica()
    with replica.running() as process:
        process.terminate()
        wait_until("readiness fails", lambda: not replica.passes("readinessProbe"), process)
        assert replica.passes("livenessProbe")
        assert get(replica.port, "/v1/state")[0] == 200
        assert process.wait(replica.pod["terminationGracePeriodSeconds"]) == 0
