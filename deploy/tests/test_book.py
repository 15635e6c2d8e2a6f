"""The book chart, under Kubernetes' own Job controller, with its pods run as local processes."""

import json
from dataclasses import replace
from pathlib import Path

from chart import BOOK, SMALL_BOOK, Object
from cluster import Cluster
from kubelet import command
from tools import FOURCAST, PATIENCE, background, run, wait_until


def pending_pod(cluster: Cluster, job: str) -> Object:
    options = [f"--selector=job-name={job}", "--field-selector=status.phase=Pending"]
    wait_until(f"{job} has a pod to run", lambda: cluster.items("pods", *options))
    return cluster.items("pods", *options)[0]


def run_pod(cluster: Cluster, pod: Object, books: Path) -> None:
    """Runs the pod's container, and reports its success."""
    (container,) = pod["spec"]["containers"]
    # The only variable is the one that the Job controller adds.
    index = pod["metadata"].get("annotations", {}).get("batch.kubernetes.io/job-completion-index")
    env = {variable["name"]: index for variable in container.get("env", [])}
    run(*command(container, {"books": books}, env), env=env)
    succeeded = json.dumps({"status": {"phase": "Succeeded"}})
    cluster.kubectl("patch", "pod", pod["metadata"]["name"], "--subresource=status", f"--patch={succeeded}")


def test_the_defaults_install(cluster: Cluster) -> None:
    cluster.helm("install", "book", BOOK)
    assert "--rules=large" in pending_pod(cluster, "book-shards")["spec"]["containers"][0]["args"]
    merge = pending_pod(cluster, "book-merge")["spec"]["containers"][0]["args"]
    assert merge[-1] == "/books/large.book.ply8.of256.255"


def test_the_merged_book_equals_the_one_built_whole(cluster: Cluster, tmp_path: Path) -> None:
    cluster.helm("install", "book", BOOK, SMALL_BOOK)
    merge = pending_pod(cluster, "book-merge")
    account = replace(cluster, token=cluster.kubectl("create", "token", merge["spec"]["serviceAccountName"]).strip())
    (wait,) = merge["spec"]["initContainers"]

    with background([*command(wait, {}, {}), account.kubeconfig, f"--cache-dir={tmp_path / 'cache'}"]) as waiting:
        for _ in range(3):
            assert waiting.poll() is None, "the merge must wait for every shard"
            run_pod(cluster, pending_pod(cluster, "book-shards"), tmp_path)
        assert waiting.wait(PATIENCE) == 0
    run_pod(cluster, merge, tmp_path)

    whole = tmp_path / "whole.book"
    run(FOURCAST, "book", "build", "--rules=small", "--ply=4", f"--output={whole}")
    assert (tmp_path / "small.book").read_bytes() == whole.read_bytes()


def test_a_shard_builds_a_book_of_games(cluster: Cluster, tmp_path: Path) -> None:
    cluster.helm("install", "book", BOOK, SMALL_BOOK, "--set=book.kind=games,book.games=3,book.ply=9")
    pod = pending_pod(cluster, "book-shards")
    assert {"--kind=games", "--games=3"} <= set(pod["spec"]["containers"][0]["args"])
    run_pod(cluster, pod, tmp_path)
    (shard,) = tmp_path.glob("small.book.*")
    run(FOURCAST, "book", "verify", str(shard))
