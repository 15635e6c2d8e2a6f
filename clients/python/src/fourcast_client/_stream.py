"""The request and the events of a solve's stream."""

import json

import httpx
from httpx_sse import ServerSentEvent

from ._errors import FourcastError
from ._json import plain
from .generated import models

CUT_SHORT = "The stream ended before its result."


def stream_request(client: httpx.Client | httpx.AsyncClient, request: models.SolveRequest) -> httpx.Request:
    """The stream takes only a query string, where an array or an object goes as its JSON."""
    fields = {name: value for name, value in plain(request).items() if value is not None}
    if isinstance(fields.get("moves"), list):
        fields["moves"] = [move["name"] if isinstance(move, dict) else move for move in fields["moves"]]
    # An empty value would be an absent one, and a space is the same mark.
    if fields.get("empty") == "":
        fields["empty"] = " "
    query = {
        name: value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        for name, value in fields.items()
    }
    return client.build_request("GET", "/v1/solve/stream", params=query)


def answer_in(event: ServerSentEvent) -> models.SolveResponse | None:
    """The answer that an event holds, if it holds one. An `error` event is raised."""
    if event.event == "error":
        problem = models.Problem.from_dict(event.json())
        raise FourcastError(problem.status, problem)
    return models.SolveResponse.from_dict(event.json()) if event.event in ("progress", "result") else None
