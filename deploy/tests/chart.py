"""Renders the charts."""

import json
from typing import Any

import yaml
from tools import DEPLOY, run

SERVICE = DEPLOY / "charts/fourcast"
BOOK = DEPLOY / "charts/fourcast-book"
EVERYTHING = f"--values={SERVICE / 'ci/everything-values.yaml'}"
PRODUCTION = f"--values={SERVICE / 'values-production.yaml'}"
SMALL_BOOK = f"--values={BOOK / 'ci/small-values.yaml'}"

Object = dict[str, Any]


def render(*options: str, values: Object | None = None) -> list[Object]:
    """The objects of a release named fourcast, in the namespace games. `values` wins over any values file."""
    command = ["helm", "template", "fourcast", str(SERVICE), "--namespace=games", *options, "--values=-"]
    return list(yaml.safe_load_all(run(*command, stdin=json.dumps(values or {}))))


def only(kind: str, objects: list[Object]) -> Object:
    """The one object of a kind."""
    (found,) = (candidate for candidate in objects if candidate["kind"] == kind)
    return found


def server_pod(objects: list[Object]) -> Object:
    """The spec of the Deployment's pods."""
    spec: Object = only("Deployment", objects)["spec"]["template"]["spec"]
    return spec
