"""A real API server takes the chart, and admits its pods to a namespace that enforces the restricted profile."""

import json

import pytest
from chart import EVERYTHING, SERVICE, Object, render
from cluster import Cluster
from tools import DEPLOY, CommandError, wait_until


def define_custom_kinds(cluster: Cluster) -> None:
    """Registers the chart's custom kinds with no schema. test_chart.py holds them to their real ones."""
    kinds = {
        "gateway.networking.k8s.io": ["HTTPRoute", "GRPCRoute"],
        "monitoring.coreos.com": ["ServiceMonitor", "PrometheusRule"],
    }
    anything = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    definitions = [
        {
            "apiVersion": "apiextensions.k8s.io/v1",
            "kind": "CustomResourceDefinition",
            "metadata": {
                "name": f"{kind.lower()}s.{group}",
                "annotations": {"api-approved.kubernetes.io": "unapproved, for tests"},
            },
            "spec": {
                "group": group,
                "scope": "Namespaced",
                "names": {"kind": kind, "plural": f"{kind.lower()}s"},
                "versions": [{"name": "v1", "served": True, "storage": True, "schema": anything}],
            },
        }
        for group in kinds
        for kind in kinds[group]
    ]
    cluster.kubectl("apply", "--filename=-", stdin="\n".join(map(json.dumps, definitions)))
    wait_until("they are served", lambda: cluster.kubectl("wait", "--for=condition=Established", "crd", "--all"))


def selected(cluster: Cluster, kind: str, labels: Object) -> list[str]:
    selector = ",".join(f"{name}={value}" for name, value in labels.items())
    return [found["metadata"]["name"] for found in cluster.items(kind, f"--selector={selector}")]


def admitted_pod(cluster: Cluster) -> Object:
    """The Deployment's first pod. There is no second, since the autoscaler's controller is not running."""
    wait_until("the Deployment has a pod", lambda: cluster.items("pods"))
    (pod,) = cluster.items("pods")
    assert pod["spec"]["containers"][0]["securityContext"]["readOnlyRootFilesystem"]
    assert not pod["spec"]["enableServiceLinks"]
    return pod


def test_the_namespace_refuses_an_unrestricted_pod(cluster: Cluster) -> None:
    with pytest.raises(CommandError, match='violates PodSecurity "restricted'):
        cluster.kubectl("run", "plain", "--image=fourcast")


def test_the_defaults_install(cluster: Cluster) -> None:
    cluster.helm("install", "fourcast", SERVICE)
    admitted_pod(cluster)
    names = cluster.kubectl("get", "services,hpa,pdb", "--output=name").split()
    assert len(names) == 4, names


def test_the_plain_manifests_apply(cluster: Cluster) -> None:
    cluster.kubectl("apply", "--kustomize", DEPLOY / "manifests", "--validate=strict")
    admitted_pod(cluster)


@pytest.mark.parametrize("release", ["2048", "a" * 53])
def test_any_release_name_installs(cluster: Cluster, release: str) -> None:
    cluster.helm("install", release, SERVICE)
    admitted_pod(cluster)


def test_every_option_installs_and_selects_the_right_pods(cluster: Cluster) -> None:
    define_custom_kinds(cluster)
    cluster.helm("install", "fourcast", SERVICE, EVERYTHING)
    server = admitted_pod(cluster)["metadata"]["name"]
    cluster.kubectl("create", "--filename=-", stdin=cluster.helm("get", "hooks", "fourcast"))

    optional = "ingresses,networkpolicies,httproutes,grpcroutes,servicemonitors,prometheusrules,configmaps"
    assert len(cluster.items(optional)) == 8
    assert len(render(EVERYTHING)) == 8 + len(render()), "an option is missing from the list above"

    (budget,) = cluster.items("pdb")
    (policy,) = cluster.items("networkpolicies")
    (monitor,) = cluster.items("servicemonitors")
    selectors = [service["spec"]["selector"] for service in cluster.items("services")]
    for labels in [*selectors, budget["spec"]["selector"]["matchLabels"], policy["spec"]["podSelector"]["matchLabels"]]:
        assert selected(cluster, "pods", labels) == [server]
    let_in = policy["spec"]["ingress"][0]["from"][-1]["podSelector"]["matchLabels"]
    assert selected(cluster, "pods", let_in) == ["fourcast-test"]
    assert selected(cluster, "services", monitor["spec"]["selector"]["matchLabels"]) == ["fourcast-headless"]
