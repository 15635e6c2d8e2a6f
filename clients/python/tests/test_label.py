"""`label`, against the service that `clients/check` starts."""

import asyncio
import json
import os
import pickle
import time
from collections.abc import Callable, Iterable, Iterator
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


def solved(client: Client, moves: str) -> list[Any]:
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
    assert_array_equal(scores, np.array([solved(client, moves) for moves in games])[order])
    assert np.isnan(scores[order == 2, 0]).all()
    assert "1700/1700" in capsys.readouterr().err


def test_moves_from_zero_give_outcomes_and_a_finished_game_none(client: Client) -> None:
    async def run() -> np.ndarray:
        async with AsyncClient(URL, api_key=KEY) as other:
            return await other.label(moves=[np.array([1]), [0, 1, 0, 1, 0]], base=0, weak=True, **TINY)

    assert_array_equal(asyncio.run(run()), [np.sign(solved(client, "2")), [np.nan] * 4])
    assert client.label(moves=[]).shape == (0, 7)


def test_without_gravity_each_cell_has_a_score(client: Client) -> None:
    scores = client.label(moves=["a3"], width=3, height=3, connect=3, gravity=False, weak=True)
    assert_array_equal(scores, [[np.nan, -1, -1, -1, 0, -1, -1, -1, -1]])


def test_in_pop_out_the_pops_follow_the_drops(client: Client) -> None:
    request = {"moves": "1213", "pop_out": True, "time_limit_ms": 30_000, **TINY}
    answer = httpx.post(f"{URL}/v1/solve", json=request, headers={"Authorization": f"Bearer {KEY}"}, timeout=40).json()
    by_name = {ranked["move"]["name"]: ranked["evaluation"]["score"] for ranked in answer["ranked_moves"]}
    # The first player has a disc to pop only in column 1.
    expected = [by_name[name] for name in ("a3", "b2", "c2", "d1", "pa1")] + [np.nan] * 3
    assert_array_equal(client.label(moves="1213", pop_out=True, **TINY), expected)


def test_a_bad_position_is_raised_with_its_index_or_skipped(client: Client) -> None:
    with pytest.raises(FourcastError, match="index 1"):
        client.label(moves=["2", "9"], **TINY)
    with pytest.warns(RuntimeWarning, match="1 of 2 positions could not be read"):
        scores = client.label(moves=["2", "9"], skip_invalid=True, **TINY)
    assert_array_equal(scores, [solved(client, "2"), [np.nan] * 4])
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
    assert_array_equal(scores, [[np.nan] * 4, *(solved(client, moves) for moves in "234")])


def test_a_timeout_gives_up_what_is_left(client: Client) -> None:
    with pytest.warns(RuntimeWarning, match="not proven"):
        assert np.isnan(client.label(moves=[""], width=15, height=15, connect=6, timeout=0.1)).all()


@pytest.mark.parametrize("moves", [[[1, 1, 2]], [np.array([1, 1, 2])], [1, 1, 2], [112, 113], ["2", "[1, 1, 2]"]])
def test_integer_moves_need_their_base(client: Client, moves: list[Any]) -> None:
    with pytest.raises(ValueError, match="need `base`"):
        client.label(moves=moves, **TINY)


def test_one_game_gives_one_row(client: Client) -> None:
    assert_array_equal(client.label(moves=[1, 1, 2], base=0, **TINY), solved(client, "223"))
    assert client.label(moves="223", **TINY).shape == (4,)
    assert_array_equal(client.label(moves=[223, 2], base=1, **TINY), [solved(client, "223"), solved(client, "2")])


GRID = [[0, 0, 0, 0], [0, -1, 0, 0], [0, 1, 1, 0]]
ROWS = ["....", ".o..", ".xx."]


def pettingzoo_observation(history: list[int], agent: int) -> dict[str, np.ndarray]:
    """As `connect_four_v3` makes it: the top row first, the agent's discs in plane 0, and no mask while it waits."""
    planes = np.zeros((3, 4, 2), np.int8)
    for ply, column in enumerate(history):
        planes[2 - history[:ply].count(column), column, int(ply % 2 != agent)] = 1
    is_open = [history.count(column) < 3 and len(history) % 2 == agent for column in range(4)]
    return {"observation": planes, "action_mask": np.array(is_open, np.int8)}


def open_spiel_tensor(history: list[int]) -> np.ndarray:
    """As `connect_four` makes it: player 0's discs, player 1's and the empty cells, with the bottom row first."""
    planes = np.zeros((3, 3, 4), np.float32)
    for ply, column in enumerate(history):
        planes[ply % 2, history[:ply].count(column), column] = 1
    planes[2] = 1 - planes[0] - planes[1]
    return planes


@pytest.mark.parametrize(
    ("board", "options"),
    [
        (np.array(GRID), {}),
        (np.array(GRID).ravel(), {}),
        (ROWS, {}),
        ("/".join(ROWS), {}),
        ([list(row) for row in ROWS], {}),
        ([[], ["red", "yellow"], ["red"], []], {"layout": "columns_bottom_first"}),
        (np.array(GRID).T, {"layout": "columns_top_first"}),
        (pettingzoo_observation([1, 1, 2], agent=1), {}),
        (pettingzoo_observation([1, 1, 2], agent=1)["observation"], {}),
        (open_spiel_tensor([1, 1, 2]), {}),
        (open_spiel_tensor([1, 1, 2]).ravel().tolist(), {}),
    ],
)
def test_every_form_is_read_alone_and_in_any_number(
    client: Client, board: Iterable[Any], options: dict[str, Any]
) -> None:
    row = solved(client, "223")
    assert client.label(board, **options, **TINY).shape == (4,)
    assert_array_equal(client.label(board, **options, **TINY), row)
    # These counts are also the lengths of one board's axes.
    for count in (1, 3, 4, 12):
        scores = client.label([board] * count, **options, **TINY)
        assert scores.shape == (count, 4)
        assert_array_equal(scores, [row] * count)


def test_the_advice_for_one_board_of_another_size_works(client: Client) -> None:
    with pytest.raises(FourcastError, match=r"`width` 4.*`height` 3"):
        client.label(np.array(GRID), connect=3)


def test_only_the_agent_to_move_is_scored_over_a_pettingzoo_episode(client: Client) -> None:
    history = [0, 1, 0, 1, 0]
    seen = [pettingzoo_observation(history[:ply], agent) for ply in range(len(history) + 1) for agent in (0, 1)]
    expected = np.full((len(history) + 1, 2, 4), np.nan)
    for ply in range(len(history)):
        expected[ply, ply % 2] = solved(client, "12121"[:ply])
    assert_array_equal(client.label(seen, **TINY), expected.reshape(-1, 4))
    stacked = {key: np.stack([observation[key] for observation in seen]) for key in seen[0]}
    assert_array_equal(client.label(stacked, **TINY), expected.reshape(-1, 4))
    with pytest.raises(TypeError, match="one agent's observation"):
        client.label({"player_0": seen[0], "player_1": seen[1]}, **TINY)


def test_open_spiel_tensors_are_scored_as_their_histories(client: Client) -> None:
    histories = [[0, 1, 0, 1, 0][:ply] for ply in range(6)]
    tensors = np.array([open_spiel_tensor(history) for history in histories])
    expected = client.label(moves=histories, base=0, **TINY)
    assert_array_equal(client.label(tensors, **TINY), expected)
    with pytest.raises(ValueError, match="leave `turn` out"):
        client.label(tensors, turn=1, **TINY)

    # An egocentric tensor has the mover's discs in plane 1.
    tensors[::2] = tensors[::2, [1, 0, 2]]
    assert_array_equal(client.label(tensors, egocentric=True, **TINY), expected)


Fault = BaseException | int | None


def faulty(faults: list[Fault], batches: list[dict[str, Any]]) -> dict[str, Any]:
    """A client's arguments for a network on which each batch in turn meets an error, a proxy's status or nothing."""

    def answer(request: httpx.Request) -> httpx.Response:
        if request.url.path == "/v1/batch":
            batches.append(json.loads(request.content))
            fault = faults.pop(0) if faults else None
            if isinstance(fault, BaseException):
                raise fault
            if fault:
                return httpx.Response(fault, text="<h1>The proxy's page</h1>")
        served = httpx.request(request.method, request.url, headers=request.headers, content=request.content)
        return httpx.Response(served.status_code, json=served.json())

    return {"api_key": KEY, "httpx_args": {"transport": httpx.MockTransport(answer)}}


@pytest.fixture
def pauses(monkeypatch: pytest.MonkeyPatch) -> list[float]:
    """The seconds of each sleep, none of which takes any time."""
    seconds: list[float] = []
    monkeypatch.setattr(time, "sleep", seconds.append)
    return seconds


# The first batch has 100 of these.
MANY = ["2"] * 150


def test_broken_connections_and_proxy_errors_are_retried_with_backoff(client: Client, pauses: list[float]) -> None:
    faults: list[Fault] = [httpx.ReadError(""), 502, httpx.ConnectError(""), None, httpx.RemoteProtocolError(""), 504]
    batches: list[dict[str, Any]] = []
    with Client(URL, **faulty(faults, batches)) as flaky:
        assert_array_equal(flaky.label(moves=MANY, **TINY), [solved(client, "2")] * len(MANY))
    assert pauses == [0.5, 1, 2, 0.5, 1]
    assert max(batch["time_limit_ms"] for batch in batches) == 10_000


def test_batches_get_shorter_than_a_timeout_that_they_met(monkeypatch: pytest.MonkeyPatch, pauses: list[float]) -> None:
    batches: list[dict[str, Any]] = []
    real_clock = time.monotonic
    monkeypatch.setattr(time, "monotonic", lambda: real_clock() + (5 if batches else 0))
    with Client(URL, **faulty([504], batches)) as flaky:
        flaky.label(moves=["2"], **TINY)
    assert 2_500 <= batches[1]["time_limit_ms"] < 5_000


@pytest.mark.parametrize(
    ("fault", "raised", "retries"),
    [
        (502, FourcastError, 8),
        (httpx.ConnectError(""), httpx.ConnectError, 8),
        (403, FourcastError, 0),
        (KeyboardInterrupt(), KeyboardInterrupt, 0),
    ],
)
def test_whatever_ends_the_work_has_the_scores_so_far(
    client: Client, pauses: list[float], fault: Fault, raised: type[BaseException], retries: int
) -> None:
    with Client(URL, **faulty([None, *[fault] * 20], [])) as flaky, pytest.raises(raised) as caught:
        flaky.label(moves=MANY, **TINY)
    assert_array_equal(vars(caught.value)["partial_scores"], [solved(client, "2")] * 100 + [[np.nan] * 4] * 50)
    assert len(pauses) == retries


def test_a_bad_position_loses_none_of_its_batch(client: Client) -> None:
    with pytest.raises(FourcastError) as caught:
        client.label(moves=["9", "2"], **TINY)
    # A worker process hands its errors back as pickles.
    assert_array_equal(pickle.loads(pickle.dumps(caught.value)).partial_scores, [[np.nan] * 4, solved(client, "2")])


def test_the_async_client_retries_and_keeps_its_scores_when_cancelled(client: Client) -> None:
    async def run() -> np.ndarray:
        async with AsyncClient(URL, **faulty([502, None, asyncio.CancelledError()], [])) as flaky:
            with pytest.raises(asyncio.CancelledError) as caught:
                await flaky.label(moves=MANY, **TINY)
        scores: np.ndarray = vars(caught.value)["partial_scores"]
        return scores

    assert_array_equal(asyncio.run(run())[:100], [solved(client, "2")] * 100)
