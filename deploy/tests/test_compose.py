"""The Compose file and the files that it mounts agree. Nothing here starts a container."""

import json
from pathlib import Path, PurePosixPath

import yaml
from chart import Object
from tools import DEPLOY, run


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
    (job,) = yaml.safe_load((tmp_path / "prometheus.yml").read_text())["scrape_configs"]
    assert job["static_configs"] == [{"targets": [f"fourcast:{service('fourcast')['ports'][0]['target']}"]}]


def test_grafana_is_given_prometheus_and_the_dashboard() -> None:
    files = {str(target): yaml.safe_load(source.read_text()) for target, source in mounts("grafana").items()}
    (source,) = files["/etc/grafana/provisioning/datasources/fourcast.yaml"]["datasources"]
    assert source["url"] == f"http://prometheus:{service('prometheus')['ports'][0]['target']}"
    (provider,) = files["/etc/grafana/provisioning/dashboards/fourcast.yaml"]["providers"]
    home = service("grafana")["environment"]["GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH"]
    assert home == f"{provider['options']['path']}/fourcast.json"
    assert files[home]["title"] == "Fourcast"
