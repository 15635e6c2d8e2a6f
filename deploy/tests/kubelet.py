"""Does a kubelet's part: runs a container's command as a local process, with directories for its volumes."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from chart import Object, render, server_pod
from tools import FOURCAST, Process, background, free_port, get, wait_until


def environment(container: Object) -> dict[str, str]:
    """The container's own variables, and nothing of ours but PATH."""
    return {"PATH": os.environ["PATH"]} | {entry["name"]: entry["value"] for entry in container.get("env", [])}


def command(container: Object, volumes: Mapping[str, Path], env: Mapping[str, str]) -> list[str]:
    """The container's command line, with each $(VARIABLE) expanded and each mount path replaced by its volume."""
    words = container.get("command", []) + container.get("args", [])
    for mount in container.get("volumeMounts", []):
        if mount["name"] in volumes:
            words = [word.replace(f"{mount['mountPath']}/", f"{volumes[mount['name']]}/") for word in words]
    words = [re.sub(r"\$\((\w+)\)", lambda name: env.get(name[1], name[0]), word) for word in words]
    return words if "command" in container else [FOURCAST, *words]


class Replica:
    """A pod of the chart's Deployment. Its values differ from those given only in where it listens."""

    def __init__(self, *options: str, values: Object | None = None, volumes: Mapping[str, Path] | None = None) -> None:
        listen = {"host": "127.0.0.1", "port": free_port(), "metricsPort": free_port()}
        self.objects = render(*options, values={"listen": listen, **(values or {})})
        self.pod = server_pod(self.objects)
        (self.container,) = self.pod["containers"]
        self.volumes = volumes or {}
        self.ports: dict[str, int] = {port["name"]: port["containerPort"] for port in self.container["ports"]}
        self.port = self.ports["http"]

    def passes(self, probe: str) -> bool:
        """Whether one of the container's probes succeeds."""
        request = self.container[probe]["httpGet"]
        return get(self.ports[request["port"]], request["path"])[0] == 200

    def metrics(self) -> str:
        """What Prometheus would scrape."""
        status, body = get(self.ports["metrics"], "/metrics")
        assert status == 200
        return body.decode()

    @contextmanager
    def running(self) -> Iterator[Process]:
        """The container's process, once it is ready."""
        env = environment(self.container)
        with background(command(self.container, self.volumes, env), env) as process:
            wait_until("the replica has started", lambda: self.passes("startupProbe"), process)
            wait_until("the replica is ready", lambda: self.passes("readinessProbe"), process)
            yield process
