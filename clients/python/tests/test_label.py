"""`label`, against the service that `clients/check` starts."""

import asyncio
import json
import os
from collections.abc import Callable, Iterator
from typing import Any

import httpx
import numpy as np
import pytest
from numpy.testing import assert_array_equal

from fourcast_client import AsyncClient, Client, FourcastError, models

URL = os.environ["FOURCAST_URL"]
KEY = os.environ["FOURCAST_API_KEY"]
TINY: dict[str, Any] = {"width": 4, "height": 3, "connect": 3}


@pytest.fixture
def client() -> Iterator[Client]:
    with Client(URL, api_key=KEY) as client:
        yield client


def by_hand(client: Client, moves: str) -> list[Any]:
    answer = client.solve(models.SolveRequest(moves=moves, time_limit_ms=30_000, **TINY))
    scores = {ranked.move.column: ranked.evaluation.score for ranked in answer.ranked_moves}
    return [scores.get(column, np.nan) for column in range(1, 5)]


class Tampering(httpx.HTTPTransport):
    """Passes requests on to the service, and lets a test change each result of a batch."""

    def __init__(self, change: Callable[[dict[str, Any], dict[str, Any], int], dict[str, Any]]) -> None:
        super().__init__()
        self.change = change

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        response = super().handle_request(request)
        if request.url.path != "/v1/batch":
            return response
        items, results = json.loads(request.content)["requests"], json.loads(response.read())["results"]
        changed = [self.change(item["solve"], result, len(items)) for item, result in zip(items, results, strict=True)]
        return httpx.Response(200, json={"results": changed})


def test_more_boards_than_a_batch_holds_keep_their_order(client: Client, capsys: pytest.CaptureFixture[str]) -> None:
    games = ["", "2", "111", "2314"]
    states = [client.state(models.StateRequest(moves=moves, **TINY)) for moves in games]
    grids = np.array([[["o.x".index(mark) - 1 for mark in row] for row in state.board] for state in states], np.int8)
    order = np.random.default_rng(1).integers(len(games), size=1700)
    scores = client.label(grids[order], turn=np.array([1, -1, -1, 1])[order], **TINY)
    assert_array_equal(scores, np.array([by_hand(client, moves) for moves in games])[order])
    assert np.isnan(scores[order == 2, 0]).all()
    assert "1700/1700" in capsys.readouterr().err


def test_moves_from_zero_give_outcomes_and_a_finished_game_none(client: Client) -> None:
    async def run() -> np.ndarray:
        async with AsyncClient(URL, api_key=KEY) as other:
            return await other.label(moves=[np.array([1]), [0, 1, 0, 1, 0]], base=0, weak=True, **TINY)

    assert_array_equal(asyncio.run(run()), [np.sign(by_hand(client, "2")), [np.nan] * 4])
    assert client.label(moves=[]).shape == (0, 7)


def test_without_gravity_each_cell_has_a_score(client: Client) -> None:
    scores = client.label(moves=["a3"], width=3, height=3, connect=3, gravity=False, weak=True)
    assert_array_equal(scores, [[np.nan, -1, -1, -1, 0, -1, -1, -1, -1]])


def test_a_bad_position_is_raised_with_its_index_or_skipped(client: Client) -> None:
    with pytest.raises(FourcastError, match="index 1"):
        client.label(moves=["2", "9"], **TINY)
    with pytest.warns(RuntimeWarning, match="1 of 2 positions could not be read"):
        scores = client.label(moves=["2", "9"], skip_invalid=True, **TINY)
    assert_array_equal(scores, [by_hand(client, "2"), [np.nan] * 4])
    with pytest.raises(ValueError, match="2 for moves, 1 for turn"):
        client.label(moves=["2", "3"], turn=[1])


def test_what_was_incomplete_is_asked_again_and_never_guessed(client: Client) -> None:
    def change(item: dict[str, Any], result: dict[str, Any], batch_size: int) -> dict[str, Any]:
        if item["moves"] == "1" or (item["moves"] == "2" and batch_size > 1):
            result["solve"]["complete"] = False
        return {"error": {"code": "overloaded"}} if item["moves"] == "3" and batch_size > 3 else result

    with (
        Client(URL, api_key=KEY, httpx_args={"transport": Tampering(change)}) as slow,
        pytest.warns(RuntimeWarning, match="1 of 4 positions were not proven in time.*index 0"),
    ):
        scores = slow.label(moves=["1", "2", "3", "4"], **TINY)
    assert_array_equal(scores, [[np.nan] * 4, *(by_hand(client, moves) for moves in "234")])


def test_a_timeout_gives_up_what_is_left(client: Client) -> None:
    with pytest.warns(RuntimeWarning, match="not proven"):
        assert np.isnan(client.label(moves=[""], width=15, height=15, connect=6, timeout=0.1)).all()
