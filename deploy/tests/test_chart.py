"""What the chart renders, and what it refuses."""

import json
import tomllib

import pytest
import yaml
from chart import BOOK, EVERYTHING, PRODUCTION, SERVICE, SMALL_BOOK, Object, only, render, server_pod
from tools import DEPLOY, TOOLS, CommandError, run

# Throws unless the custom resource on standard input fits the schema published for its kind.
VALIDATE = """
const object = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
const models = object.apiVersion.startsWith("gateway") ? "gateway-api" : "prometheus-operator";
const file = `${process.argv[1]}/@kubernetes-models/${models}/${object.apiVersion}/${object.kind}.js`;
import(file).then((module) => new module[object.kind](object).validate());
"""


def test_both_charts_pass_helm_lint() -> None:
    for options in ([SERVICE], [SERVICE, EVERYTHING], [SERVICE, PRODUCTION], [BOOK], [BOOK, SMALL_BOOK]):
        assert "0 chart(s) failed" in run("helm", "lint", "--strict", *map(str, options))


def test_the_manifests_are_current() -> None:
    committed = (DEPLOY / "manifests/fourcast.yaml").read_text()
    assert committed == run(DEPLOY / "render-manifests"), "run deploy/render-manifests > deploy/manifests/fourcast.yaml"


def test_every_default_image_is_of_this_release() -> None:
    version = tomllib.loads((DEPLOY.parent / "Cargo.toml").read_text())["workspace"]["package"]["version"]
    assert {
        server_pod(render())["containers"][0]["image"],
        yaml.safe_load((BOOK / "values.yaml").read_text())["image"],
        yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"]["fourcast"]["image"],
    } == {f"fourcast:{version}"}


@pytest.mark.parametrize(
    ("values", "workers", "table_mb", "cache_mb"),
    [
        ({}, 1, 256, 64),
        ({"books": {"existingClaim": "books", "files": ["a.book", "b.book"]}}, 1, 128, 64),
        ({"books": {"existingClaim": "books", "files": ["a.book"], "fileMb": 100}}, 1, 56, 64),
        ({"resources": {"requests": {"cpu": "250m"}, "limits": {"memory": "256Mi"}}}, 1, 64, 32),
        ({"resources": {"requests": {"cpu": 2.5}, "limits": {"memory": "1.5Gi"}}}, 3, 1024, 192),
        ({"resources": {"limits": {"cpu": "8000m", "memory": "2G"}}}, 8, 1302, 238),
        ({"resources": {"limits": {"cpu": "16", "memory": 8 << 30}}}, 16, 6016, 1024),
        ({"engine": {"workers": 5, "tableMb": 400, "cacheMb": 0}}, 5, 400, 0),
    ],
)
def test_workers_table_and_cache_follow_the_resources(
    values: Object, workers: int, table_mb: int, cache_mb: int
) -> None:
    args = server_pod(render(values=values))["containers"][0]["args"]
    assert {f"--workers={workers}", f"--table-mb={table_mb}", f"--cache-mb={cache_mb}"} <= set(args)


@pytest.mark.parametrize(
    ("values", "connections"),
    [
        ({}, ["--max-connections=4096"]),
        ({"engine": {"tableMb": 400, "cacheMb": 0}}, ["--max-connections=1536"]),
        ({"engine": {"tableMb": 256}, "books": {"existingClaim": "b", "files": ["a"]}}, ["--max-connections=2048"]),
        ({"extraArgs": ["--max-connections=7"]}, ["--max-connections=7"]),
        ({"extraEnv": [{"name": "FOURCAST_MAX_CONNECTIONS", "value": "7"}]}, []),
    ],
)
def test_connections_fit_the_memory_left_unless_they_are_set(values: Object, connections: list[str]) -> None:
    args = server_pod(render(values=values))["containers"][0]["args"]
    assert [arg for arg in args if arg.startswith("--max-connections")] == connections


@pytest.mark.parametrize(
    ("setting", "path_type"),
    [("className=nginx", "ImplementationSpecific"), ("className=alb", "Prefix"), ("grpc.pathType=Prefix", "Prefix")],
)
def test_grpc_paths_have_the_type_that_their_controller_matches(setting: str, path_type: str) -> None:
    objects = render(EVERYTHING, f"--set=ingress.{setting}")
    ingress = only("Ingress", [found for found in objects if found["metadata"]["name"].endswith("-grpc")])
    assert {path["pathType"] for path in ingress["spec"]["rules"][0]["http"]["paths"]} == {path_type}


@pytest.mark.parametrize(
    ("setting", "complaint"),
    [
        ("replicas=3", "'replicas' not allowed"),
        ("resources.limits.memory=512MB", "/resources/limits/memory"),
        ("resources.limits.memory=null", "'memory'"),
        ("resources.limits.memory=64Mi", "Raise the limit"),
        ("engine.tableMb=500", "need 628"),
        ("books.existingClaim=books,books.files={large.book},books.fileMb=200", "400 for books.files"),
        ("autoscaling.minReplicas=4", "maxReplicas cannot be 3"),
        ("ingress.enabled=true", "/ingress/hosts"),
        ("ingress.grpc.enabled=true", "/ingress/enabled"),
        ("gateway.grpc.enabled=true", "/gateway/parentRefs"),
        ("books.files={large.book}", "/books/existingClaim"),
        ("corsOrigins={play.example}", "/corsOrigins/0"),
        ("listen.port=80", "/listen/port"),
    ],
)
def test_values_that_cannot_work_are_refused_by_name(setting: str, complaint: str) -> None:
    with pytest.raises(CommandError, match=complaint):
        render(f"--set={setting}")


def test_the_production_values_give_each_pod_two_workers() -> None:
    objects = render(PRODUCTION)
    assert "--workers=2" in server_pod(objects)["containers"][0]["args"]
    assert only("HorizontalPodAutoscaler", objects)["spec"]["maxReplicas"] == 10


@pytest.mark.parametrize(
    ("setting", "policy"),
    [
        ("service.type=ClusterIP", None),
        ("service.type=NodePort", "Local"),
        ("service.type=LoadBalancer", "Local"),
        ("service.type=LoadBalancer,service.externalTrafficPolicy=Cluster", "Cluster"),
    ],
)
def test_a_service_that_is_open_to_the_outside_keeps_the_addresses_of_callers(setting: str, policy: str | None) -> None:
    service = only(
        "Service", [found for found in render(f"--set={setting}") if found["metadata"]["name"] == "fourcast"]
    )
    assert service["spec"].get("externalTrafficPolicy") == policy


def test_replicas_are_left_to_the_autoscaler_while_it_is_on() -> None:
    assert "replicas" not in only("Deployment", render())["spec"]
    fixed = render("--set=autoscaling.enabled=false,replicaCount=3")
    assert only("Deployment", fixed)["spec"]["replicas"] == 3
    assert all(found["kind"] != "HorizontalPodAutoscaler" for found in fixed)


def test_the_grace_period_outlasts_the_delay_and_the_longest_drain() -> None:
    assert server_pod(render("--set=shutdownDelaySeconds=40"))["terminationGracePeriodSeconds"] > 40 + 12


def test_the_user_can_be_left_to_the_platform() -> None:
    pod = server_pod(render(values={"podSecurityContext": dict.fromkeys(["runAsUser", "runAsGroup", "fsGroup"])}))
    assert pod["securityContext"] == {"runAsNonRoot": True, "seccompProfile": {"type": "RuntimeDefault"}}


def test_alerts_watch_only_what_their_release_scrapes() -> None:
    objects = render(EVERYTHING, "--set=fullnameOverride=solver")
    (endpoint,) = only("ServiceMonitor", objects)["spec"]["endpoints"]
    assert endpoint["relabelings"] == [{"action": "replace", "targetLabel": "job", "replacement": "solver"}]
    for rule in only("PrometheusRule", objects)["spec"]["groups"][0]["rules"]:
        assert rule["expr"].count('{job="solver", namespace="games"') == rule["expr"].count("{") > 0


@pytest.mark.parametrize("kind", ["HTTPRoute", "GRPCRoute", "ServiceMonitor", "PrometheusRule"])
def test_custom_resources_fit_their_schemas(kind: str) -> None:
    validate = ["node", "--eval", VALIDATE, str(TOOLS / "node/node_modules")]
    resource = only(kind, render(EVERYTHING))
    run(*validate, stdin=json.dumps(resource))
    with pytest.raises(CommandError, match="must be"):
        run(*validate, stdin=json.dumps(resource | {"spec": dict.fromkeys(resource["spec"], 1)}))
