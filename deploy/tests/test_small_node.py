"""The chart on one node with 2 CPUs, as a laptop's cluster has, under the real scheduler and Deployment controller."""

import json
from collections.abc import Iterator

import pytest
from chart import PRODUCTION, SERVICE, Object
from cluster import Cluster
from tools import background, wait_until

NODE = {"cpu": "2", "memory": "3Gi", "pods": "110"}
# What the pods of a one-node cluster request for themselves: the control plane, DNS, the network and metrics-server.
SYSTEM_REQUESTS = {"cpu": "1050m", "memory": "512Mi"}


@pytest.fixture(scope="module")
def node(administrator: Cluster) -> Iterator[None]:
    """A Node object with no kubelet, and the scheduler."""
    description = {
        "apiVersion": "v1",
        "kind": "Node",
        "metadata": {"name": "laptop", "labels": {"kubernetes.io/hostname": "laptop"}},
        "status": {"capacity": NODE, "allocatable": NODE},
    }
    administrator.kubectl("create", "--filename=-", stdin=json.dumps(description))
    administrator.kubectl("taint", "node", "laptop", "node.kubernetes.io/not-ready-")
    with background(["kube-scheduler", administrator.kubeconfig, "--secure-port=0", "--leader-elect=false"]):
        yield
    administrator.kubectl("delete", "node", "laptop")


@pytest.fixture
def laptop(administrator: Cluster, node: None) -> Cluster:
    """A namespace on the node, which holds nothing but the system's pod."""
    wait_until("the pods of earlier tests are gone", lambda: remove_workloads(administrator))
    container = {"name": "system", "image": "system", "resources": {"requests": SYSTEM_REQUESTS}}
    spec = {"nodeName": "laptop", "containers": [container]}
    system = {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "system"}, "spec": spec}
    wait_until("the default namespace has its service account", lambda: administrator.items("serviceaccounts"))
    administrator.kubectl("create", "--filename=-", stdin=json.dumps(system))
    return administrator.restricted_namespace()


def remove_workloads(cluster: Cluster) -> bool:
    """Returns whether no pod is left. A controller may have made one more before it saw that its owner was gone."""
    kinds = "deployments,replicasets,jobs,pods"
    cluster.kubectl("delete", kinds, "--all", "--all-namespaces", "--force", "--grace-period=0", "--wait=false")
    return not cluster.items("pods", "--all-namespaces")


def end_stopping_pods(cluster: Cluster, pods: list[Object]) -> None:
    """Removes the pods that were asked to stop, as their kubelet would."""
    for metadata in (pod["metadata"] for pod in pods if "deletionTimestamp" in pod["metadata"]):
        path = f"/api/v1/namespaces/{metadata['namespace']}/pods/{metadata['name']}?gracePeriodSeconds=0"
        cluster.kubectl("delete", f"--raw={path}")


def start_scheduled_pods(cluster: Cluster, pods: list[Object]) -> None:
    """Reports each pod that has been given the node as ready, as its kubelet would."""
    ready = json.dumps({"status": {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}})
    for pod in pods:
        if "nodeName" in pod["spec"] and pod["status"]["phase"] == "Pending":
            cluster.kubectl("patch", "pod", pod["metadata"]["name"], "--subresource=status", f"--patch={ready}")


def has_rolled_out(cluster: Cluster, replicas: int) -> bool:
    """Does the kubelet's next step, and returns whether the pods are all ready and of the latest revision."""
    pods = cluster.items("pods")
    start_scheduled_pods(cluster, pods)
    end_stopping_pods(cluster, pods)
    (deployment,) = cluster.items("deployments")
    status = deployment["status"]
    # The status does not count a pod that is still stopping.
    counts = {len(pods), status.get("replicas"), status.get("updatedReplicas"), status.get("availableReplicas")}
    return status.get("observedGeneration") == deployment["metadata"]["generation"] and counts == {replicas}


def test_the_defaults_install_and_roll_with_as_many_pods_as_the_autoscaler_may_ask_for(laptop: Cluster) -> None:
    laptop.helm("install", "fourcast", SERVICE)
    (autoscaler,) = laptop.items("hpa")
    most = autoscaler["spec"]["maxReplicas"]
    laptop.kubectl("scale", "deployment/fourcast", f"--replicas={most}")
    wait_until("every pod runs", lambda: has_rolled_out(laptop, most))

    laptop.helm("upgrade", "fourcast", SERVICE, "--set=image.tag=next")
    wait_until("every pod is replaced", lambda: has_rolled_out(laptop, most))
    assert {pod["spec"]["containers"][0]["image"] for pod in laptop.items("pods")} == {"fourcast:next"}


def test_the_production_sizes_do_not_fit_and_an_upgrade_to_the_defaults_mends_that(laptop: Cluster) -> None:
    laptop.helm("install", "fourcast", SERVICE, PRODUCTION)
    wait_until("the scheduler refuses the pod", lambda: "Insufficient cpu" in json.dumps(laptop.items("pods")))
    laptop.helm("upgrade", "fourcast", SERVICE, "--reset-values")
    wait_until("a smaller pod runs", lambda: has_rolled_out(laptop, 1))
