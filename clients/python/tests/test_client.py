"""The installed package against a running service with an API key, which `clients/check` starts."""

import asyncio
import os
import pickle
import time
from collections.abc import Callable, Iterator
from typing import Any

import httpx
import numpy as np
import pytest

from fourcast_client import UNSET, AsyncClient, Client, FourcastError, models

URL = os.environ["FOURCAST_URL"]
KEY = os.environ["FOURCAST_API_KEY"]
EVENTS = {"Content-Type": "text/event-stream"}

Ask = Callable[..., Any]


def ask_sync(method: str, *request: object, **options: Any) -> object:  # noqa: ANN401
    with Client(URL, **{"api_key": KEY, **options}) as client:
        return getattr(client, method)(*request)


def ask_async(method: str, *request: object, **options: Any) -> object:  # noqa: ANN401
    async def run() -> object:
        async with AsyncClient(URL, **{"api_key": KEY, **options}) as client:
            return await getattr(client, method)(*request)

    return asyncio.run(run())


both = pytest.mark.parametrize("ask", [ask_sync, ask_async])


class Script:
    """Stands in for the network: gives each of these answers in turn, and notes when it was asked."""

    def __init__(self, *answers: httpx.Response) -> None:
        self.times: list[float] = []
        self._answers: Iterator[httpx.Response] = iter(answers)
        self.args = {"transport": httpx.MockTransport(self._answer)}

    def _answer(self, _: httpx.Request) -> httpx.Response:
        self.times.append(time.monotonic())
        return next(self._answers)


def busy(retry_after: str | None) -> httpx.Response:
    problem = {"title": "Overloaded", "status": 503, "code": "overloaded", "detail": "The queue is full."}
    return httpx.Response(503, json=problem, headers={"Retry-After": retry_after} if retry_after else {})


@both
def test_every_question_is_answered(ask: Ask) -> None:
    assert ask("rules").levels == ["easy", "normal", "hard", "perfect"]
    assert ask("state", models.StateRequest(moves="4455667")).winner == "first"
    assert ask("hint", models.HintRequest(rules="small", moves="121212")).move.name == "a4"
    assert len(ask("review", models.ReviewRequest(rules="small", moves="1212121")).reviewed_moves) == 7
    items = [models.BatchItem(state=models.StateRequest(moves=moves)) for moves in "48"]
    good, bad = ask("batch", models.BatchRequest(requests=items)).results
    assert (good.state.ply, bad.error.code) == (1, "out_of_range")


@both
def test_zero_and_false_are_neither_lost_nor_invented(ask: Ask) -> None:
    assert ask("move", models.MoveRequest(seed=0)).seed == 0
    assert ask("state", models.StateRequest(gravity=False)).rules.name == "no_gravity"
    assert ask("state", models.StateRequest()).rules.name == "standard"
    draw = ask("solve", models.SolveRequest(width=4, height=4, time_limit_ms=30_000)).evaluation
    assert (draw.score, draw.estimate) == (0, UNSET)


@both
def test_a_refusal_is_raised_with_its_code_and_ply(ask: Ask) -> None:
    with pytest.raises(FourcastError, match="full") as caught:
        ask("state", models.StateRequest(moves="4444444"))
    # A worker process hands its errors back as pickles.
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.code, error.status, error.problem.ply) == ("column_full", 422, 7)


@both
def test_the_key_is_needed(ask: Ask) -> None:
    with pytest.raises(FourcastError) as caught:
        ask("rules", api_key=None)
    assert caught.value.code == "unauthenticated"


@both
def test_an_error_page_of_a_proxy_has_a_status_and_no_code(ask: Ask) -> None:
    with pytest.raises(FourcastError) as caught:
        ask("rules", httpx_args=Script(httpx.Response(520, text="<h1>")).args)
    assert (caught.value.status, caught.value.code) == (520, None)


@both
def test_a_retry_waits_for_retry_after(ask: Ask) -> None:
    rules = ask("rules")
    script = Script(busy("1"), busy("Thu, 01 Jan 1970 00:00:00 GMT"), httpx.Response(200, json=rules.to_dict()))
    assert ask("rules", httpx_args=script.args) == rules
    assert script.times[1] - script.times[0] > 0.95


@both
@pytest.mark.parametrize(("retry_after", "requests"), [("0", 4), (None, 1), ("soon", 1), ("31", 1)])
def test_retries_run_out_and_need_a_short_retry_after(ask: Ask, retry_after: str | None, requests: int) -> None:
    script = Script(*(busy(retry_after) for _ in range(9)))
    with pytest.raises(FourcastError) as caught:
        ask("rules", httpx_args=script.args)
    assert (caught.value.code, len(script.times)) == ("overloaded", requests)


@both
def test_chances_strength_puzzles_and_pictures_are_answered(ask: Ask) -> None:
    assert ask("chances", models.ChancesRequest(moves="1212121")).first == 1
    games = [models.PlayedGame(moves=np.array([0, 1, 0, 1, 0, 1, 0]), base=0, player="second")]
    assert ask("strength", models.StrengthRequest(games=games)).moves_judged > 0
    assert ask("report", models.ReportRequest(games=games)).complete
    assert len(ask("puzzle", models.PuzzleRequest(win_in=2, seed=1)).solution) == 3
    assert "#12ab34" in ask("svg", models.PictureRequest(moves=[4], first_color="#12ab34"))
    assert ask("png", models.PictureRequest(cell_size=16)).startswith(b"\x89PNG")


@both
def test_arrays_and_numbers_of_numpy_are_taken(ask: Ask) -> None:
    grid = np.array([[0, 0, 0, 0], [0, -1, 0, 0], [0, 1, 1, 0]], np.int8)
    rules: dict[str, Any] = {"width": np.int64(4), "height": 3, "gravity": np.True_}
    positions: list[dict[str, Any]] = [
        {"board": grid, "turn": np.int8(-1)},
        {"board": list(grid.astype(np.float32))},
        {"board": np.stack([grid == -1, grid == 1], axis=-1)},
        {"cells": grid.ravel()},
        {"moves": [np.int64(1), np.int64(1), np.int64(2)], "base": np.int64(0)},
    ]
    for position in positions:
        state = ask("state", models.StateRequest(**rules, **position))
        assert state.board == ["....", ".o..", ".xx."]


def watch_sync(request: models.SolveRequest, **options: Any) -> list[models.SolveResponse]:  # noqa: ANN401
    with Client(URL, api_key=KEY, **options) as client:
        return list(client.watch_solve(request))


def watch_async(request: models.SolveRequest, **options: Any) -> list[models.SolveResponse]:  # noqa: ANN401
    async def run() -> list[models.SolveResponse]:
        async with AsyncClient(URL, api_key=KEY, **options) as client:
            return [answer async for answer in client.watch_solve(request)]

    return asyncio.run(run())


@pytest.mark.parametrize("watch", [watch_sync, watch_async])
def test_a_stream_ends_with_the_solve_or_raises(watch: Ask) -> None:
    request = models.SolveRequest(width=4, height=3, board=[[], ["🔴", "🟡"], ["🔴"], []], time_limit_ms=30_000)
    request.layout, request.weak = "columns_bottom_first", True
    assert watch(request)[-1] == ask_sync("solve", request)
    with pytest.raises(FourcastError, match="off the"):
        watch(models.SolveRequest(moves=[8]))

    error = 'event: error\ndata: {"title":"Failed","status":500,"code":"internal","detail":"It failed."}\n\n'
    for text, raised in ((error, FourcastError), (": keep-alive\n\n", httpx.RemoteProtocolError)):
        with pytest.raises(raised):
            watch(request, httpx_args=Script(httpx.Response(200, text=text, headers=EVENTS)).args)
