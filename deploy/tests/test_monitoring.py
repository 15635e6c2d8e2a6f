"""The alerts and the dashboard, against promtool and against a real Prometheus."""

import json
import math
import re
import time
from pathlib import Path
from urllib.parse import urlencode

import pytest
import yaml
from chart import SERVICE
from kubelet import Replica
from load import load
from tools import DEPLOY, background, free_port, get, run, wait_until

ALERTS = SERVICE / "files/alerts.yaml"
UNIT_TESTS = DEPLOY / "tests/alerts.test.yaml"
RULES = yaml.safe_load(ALERTS.read_text())["groups"][0]["rules"]
WINDOW_SECONDS = 15


def queries() -> list[str]:
    """Every query of the dashboard as Grafana would send it, and every alert without its threshold."""
    dashboard = json.loads((SERVICE / "files/dashboard.json").read_text())
    found = [target["expr"] for panel in dashboard["panels"] for target in panel["targets"]]
    for variable, value in {"$job": "fourcast", "$namespace": ".*", "$__rate_interval": f"{WINDOW_SECONDS}s"}.items():
        found = [query.replace(variable, value) for query in found]
    found += re.findall(r"label_values\((\w+),", json.dumps(dashboard["templating"]))
    return found + [re.sub(r"[<>] [0-9.]+\s*$", "", rule["expr"]) for rule in RULES]


def values(prometheus: int, query: str) -> list[float]:
    """The numbers that a query returns. NaN is not data."""
    status, body = get(prometheus, f"/api/v1/query?{urlencode({'query': query})}")
    assert status == 200, body
    numbers = [float(series["value"][1]) for series in json.loads(body)["data"]["result"]]
    return [number for number in numbers if not math.isnan(number)]


def test_every_alert_passes_a_unit_test() -> None:
    assert "SUCCESS" in run("promtool", "test", "rules", UNIT_TESTS)
    cases = [case for test in yaml.safe_load(UNIT_TESTS.read_text())["tests"] for case in test["alert_rule_test"]]
    assert {case["alertname"] for case in cases if case["exp_alerts"]} == {rule["alert"] for rule in RULES}


def test_every_query_names_metrics_that_the_service_has() -> None:
    replica = Replica()
    with replica.running():
        assert get(replica.port, "/v1/state")[0] == 200
        exported = set(re.findall(r"^\w+", replica.metrics(), re.MULTILINE))
    used = set(re.findall(r"\b(?:fourcast|process)_\w+", " ".join(queries())))
    assert used and used <= exported


@pytest.mark.slow
def test_every_query_returns_data_under_load(tmp_path: Path) -> None:
    replica = Replica()
    port = free_port()
    config = tmp_path / "prometheus.yaml"
    job = {"job_name": "fourcast", "static_configs": [{"targets": [f"127.0.0.1:{replica.ports['metrics']}"]}]}
    every_second = {"scrape_interval": "1s", "evaluation_interval": "1s"}
    config.write_text(json.dumps({"global": every_second, "rule_files": [str(ALERTS)], "scrape_configs": [job]}))
    options = [f"--config.file={config}", f"--storage.tsdb.path={tmp_path}", f"--web.listen-address=127.0.0.1:{port}"]

    with replica.running(), background(["prometheus", *options]) as prometheus, load(replica.port) as tally:
        wait_until("Prometheus is ready", lambda: get(port, "/-/ready")[0] == 200, prometheus)
        wait_until("Prometheus has scraped", lambda: values(port, "up") == [1], prometheus)
        time.sleep(WINDOW_SECONDS)
        assert [query for query in queries() if not values(port, query)] == []
        assert values(port, "sum(rate(fourcast_search_nodes_total[1m]))")[0] > 0
        (group,) = json.loads(get(port, "/api/v1/rules")[1])["data"]["groups"]
        assert [rule["name"] for rule in group["rules"] if rule["health"] != "ok" or rule["state"] == "firing"] == []
    assert tally.failures == {}
