"""The Compose file and the files that it mounts agree. Nothing here starts a container."""

import json
import re
from pathlib import Path, PurePosixPath

import yaml
from chart import Object
from tools import DEPLOY, FOURCAST, background, free_port, get, run, wait_until


def service(name: str) -> Object:
    config = run("docker-compose", "--file", DEPLOY / "compose.yaml", "config", "--format=json")
    found: Object = json.loads(config)["services"][name]
    return found


def mounts(name: str) -> dict[PurePosixPath, Path]:
    binds = [volume for volume in service(name)["volumes"] if volume["type"] == "bind"]
    return {PurePosixPath(bind["target"]): Path(bind["source"]) for bind in binds}


def test_fourcast_is_built_from_the_dockerfile() -> None:
    build = service("fourcast")["build"]
    assert Path(build["context"], build["dockerfile"]) == DEPLOY / "Dockerfile"


def test_rooms_are_built_from_their_dockerfile_and_ask_fourcast() -> None:
    rooms = service("rooms")
    dockerfile = Path(rooms["build"]["context"], rooms["build"]["dockerfile"]).read_text()
    assert f"ROOMS_PORT={rooms['ports'][0]['target']}" in dockerfile
    assert rooms["environment"]["FOURCAST_URL"] == f"http://fourcast:{service('fourcast')['ports'][0]['target']}"


def test_prometheus_loads_its_configuration_and_the_alerts(tmp_path: Path) -> None:
    for target, source in mounts("prometheus").items():
        (tmp_path / target.relative_to("/etc/prometheus")).write_bytes(source.read_bytes())
    report = run("promtool", "check", "config", tmp_path / "prometheus.yml")
    assert "1 rule files found" in report


def test_prometheus_can_scrape_a_service_that_has_keys(tmp_path: Path) -> None:
    environment = service("fourcast")["environment"]
    (job,) = yaml.safe_load((DEPLOY / "compose/prometheus.yaml").read_text())["scrape_configs"]
    assert job["static_configs"] == [
        {"targets": [environment["FOURCAST_METRICS_LISTEN"].replace("0.0.0.0", "fourcast")]}
    ]

    port = free_port()
    (tmp_path / "keys").write_text("a-key-0123456789abcdef\n")
    command = [FOURCAST, "--listen=127.0.0.1:0", "--table-mb=32", f"--api-keys-file={tmp_path / 'keys'}"]
    with background(command, environment | {"FOURCAST_METRICS_LISTEN": f"127.0.0.1:{port}"}) as process:
        wait_until("the metrics are served", lambda: get(port, "/metrics")[0] == 200, process)


def test_the_memory_limit_holds_all_that_the_default_flags_may_take() -> None:
    described = run(FOURCAST, "--help")

    def default(flag: str) -> int:
        return int(re.findall(rf"^ +{flag} .*?\[default: (\d+)\]", described, re.MULTILINE | re.DOTALL)[0])

    rest_mib = 64
    connections_mib = default("--max-connections") * 32 / 1024
    needed_mib = default("--table-mb") + default("--cache-mb") + rest_mib + connections_mib
    assert int(service("fourcast")["mem_limit"]) >= needed_mib * 2**20


def test_grafana_is_given_prometheus_and_the_dashboard() -> None:
    files = {str(target): yaml.safe_load(source.read_text()) for target, source in mounts("grafana").items()}
    (source,) = files["/etc/grafana/provisioning/datasources/fourcast.yaml"]["datasources"]
    assert source["url"] == f"http://prometheus:{service('prometheus')['ports'][0]['target']}"
    (provider,) = files["/etc/grafana/provisioning/dashboards/fourcast.yaml"]["providers"]
    home = service("grafana")["environment"]["GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH"]
    assert home == f"{provider['options']['path']}/fourcast.json"
    assert files[home]["title"] == "Fourcast"
