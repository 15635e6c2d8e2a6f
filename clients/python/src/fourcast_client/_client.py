"""The generated calls, with an API key, retries and typed errors."""

import asyncio
import time
from collections.abc import AsyncGenerator, Awaitable, Callable, Generator, Iterable
from contextlib import aclosing, closing
from typing import TYPE_CHECKING, Any, Self, TypeVar, Unpack

import httpx
from httpx_sse import EventSource

from . import generated
from ._errors import FAILURES, Retry, raise_for_error, raise_for_error_async
from ._json import Body, plain
from ._labels import BEFORE_WORK, Labelling, LabelOptions, rule_fields
from ._stream import CUT_SHORT, answer_in, stream_request
from .generated import models
from .generated.api.coaching import get_chances, get_hint, get_puzzle, report_games, review_game, run_batch, solve
from .generated.api.game import choose_move, estimate_strength, get_state, list_rules

if TYPE_CHECKING:
    from ._labels import Scores

Answer = TypeVar("Answer")

DEFAULT_URL = "http://127.0.0.1:8080"
DEFAULT_RETRY = Retry()
# httpx's own 5 seconds would cut off a search, which may take 30.
TIMEOUT = httpx.Timeout(40, connect=5)


class _Base:
    _hook: Callable[[httpx.Response], object]

    def __init__(
        self,
        url: str = DEFAULT_URL,
        *,
        api_key: str | None = None,
        retry: Retry = DEFAULT_RETRY,
        timeout: float | httpx.Timeout = TIMEOUT,
        httpx_args: dict[str, Any] | None = None,
    ) -> None:
        """`httpx_args` go to the httpx client, for a proxy, limits or a transport."""
        self._retry = retry
        extra = httpx_args or {}
        hooks = extra.get("event_hooks", {})
        self._api = generated.Client(
            base_url=url,
            headers={"Authorization": f"Bearer {api_key}"} if api_key else {},
            timeout=httpx.Timeout(timeout),
            httpx_args={**extra, "event_hooks": {**hooks, "response": [*hooks.get("response", []), self._hook]}},
        )


class Client(_Base):
    """A Fourcast service. An error answer is raised as a `FourcastError`."""

    _hook = staticmethod(raise_for_error)

    def rules(self) -> models.ListRulesResponse:
        """The presets, levels and limits."""
        return self._ask(list_rules.sync)

    def state(self, request: models.StateRequest) -> models.State:
        """The legal moves, winner, winning lines and threats of a position."""
        return self._ask(get_state.sync, body=Body(request))

    def move(self, request: models.MoveRequest) -> models.MoveResponse:
        """The computer's move at a level, and the state after it."""
        return self._ask(choose_move.sync, body=Body(request))

    def hint(self, request: models.HintRequest) -> models.HintResponse:
        """The best move, and why."""
        return self._ask(get_hint.sync, body=Body(request))

    def solve(self, request: models.SolveRequest) -> models.SolveResponse:
        """Exact scores, or what is proven when the time runs out."""
        return self._ask(solve.sync, body=Body(request))

    def review(self, request: models.ReviewRequest) -> models.ReviewResponse:
        """Every move of a game, graded."""
        return self._ask(review_game.sync, body=Body(request))

    def batch(self, request: models.BatchRequest) -> models.BatchResponse:
        """Up to 1,000 questions at once. A bad one fails alone, as an `error` among the results."""
        return self._ask(run_batch.sync, body=Body(request))

    def chances(self, request: models.ChancesRequest) -> models.ChancesResponse:
        """How the game would end between two middling players: a guess, for an evaluation bar."""
        return self._ask(get_chances.sync, body=Body(request))

    def strength(self, request: models.StrengthRequest) -> models.StrengthResponse:
        """The `strength` that plays most like a player, from their games."""
        return self._ask(estimate_strength.sync, body=Body(request))

    def report(self, request: models.ReportRequest) -> models.ReportResponse:
        """A player's habits, and the wins that they missed as puzzles, from their games."""
        return self._ask(report_games.sync, body=Body(request))

    def puzzle(self, request: models.PuzzleRequest) -> models.PuzzleResponse:
        """A position to win in `win_in` moves."""
        return self._ask(get_puzzle.sync, body=Body(request))

    def svg(self, request: models.PictureRequest) -> str:
        """A picture of a position, as the text of an SVG file."""
        return self._post("/v1/board.svg", plain(request), self._retry).text

    def png(self, request: models.PictureRequest) -> bytes:
        """A picture of a position, as a PNG file for chat apps."""
        return self._post("/v1/board.png", plain(request), self._retry).content

    def watch_solve(self, request: models.SolveRequest) -> Generator[models.SolveResponse, None, None]:
        """A solve's answer whenever it improves. The last is the result. Closing the generator stops the search."""
        http = self._api.get_httpx_client()
        response = _retried(lambda: http.send(stream_request(http, request), stream=True), self._retry)
        with closing(response):
            for event in EventSource(response).iter_sse():
                if answer := answer_in(event):
                    yield answer
                if event.event == "result":
                    return
        raise httpx.RemoteProtocolError(CUT_SHORT)

    def label(self, boards: Iterable[Any] | None = None, **options: Unpack[LabelOptions]) -> "Scores":
        """The exact score of every move in any number of positions, for the player to move. It needs NumPy.

        The array has a row for each position, and in it a score for each column, or without gravity for each cell in
        reading order. What is not a legal move, or was not proven, is NaN. One position gives one row, by itself.

        A broken connection or a proxy's error is retried. Whatever ends the work, Ctrl-C included, is raised with the
        array so far as its `partial_scores`.
        """
        rules = self._post("/v1/state", rule_fields(options), BEFORE_WORK).json()["rules"]
        limits = self._ask(list_rules.sync, BEFORE_WORK).limits
        with Labelling(boards, options, rules, limits) as work:
            while batch := work.next_batch():
                try:
                    response = self._api.get_httpx_client().post("/v1/batch", json=batch)
                except FAILURES as failure:
                    time.sleep(work.pause_after(failure))
                else:
                    work.record(response.json())
            return work.scores()

    def close(self) -> None:
        """Closes the connections. A `with` block does this at its end."""
        self._api.get_httpx_client().close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _ask(self, call: Callable[..., Answer | None], retry: Retry | None = None, **body: object) -> Answer:
        return _present(_retried(lambda: call(client=self._api, **body), retry or self._retry))

    def _post(self, path: str, body: object, retry: Retry) -> httpx.Response:
        return _retried(lambda: self._api.get_httpx_client().post(path, json=body), retry)


class AsyncClient(_Base):
    """`Client` for asyncio. Cancelling a call stops the service's search."""

    _hook = staticmethod(raise_for_error_async)

    async def rules(self) -> models.ListRulesResponse:
        """The presets, levels and limits."""
        return await self._ask(list_rules.asyncio)

    async def state(self, request: models.StateRequest) -> models.State:
        """The legal moves, winner, winning lines and threats of a position."""
        return await self._ask(get_state.asyncio, body=Body(request))

    async def move(self, request: models.MoveRequest) -> models.MoveResponse:
        """The computer's move at a level, and the state after it."""
        return await self._ask(choose_move.asyncio, body=Body(request))

    async def hint(self, request: models.HintRequest) -> models.HintResponse:
        """The best move, and why."""
        return await self._ask(get_hint.asyncio, body=Body(request))

    async def solve(self, request: models.SolveRequest) -> models.SolveResponse:
        """Exact scores, or what is proven when the time runs out."""
        return await self._ask(solve.asyncio, body=Body(request))

    async def review(self, request: models.ReviewRequest) -> models.ReviewResponse:
        """Every move of a game, graded."""
        return await self._ask(review_game.asyncio, body=Body(request))

    async def batch(self, request: models.BatchRequest) -> models.BatchResponse:
        """Up to 1,000 questions at once. A bad one fails alone, as an `error` among the results."""
        return await self._ask(run_batch.asyncio, body=Body(request))

    async def chances(self, request: models.ChancesRequest) -> models.ChancesResponse:
        """How the game would end between two middling players: a guess, for an evaluation bar."""
        return await self._ask(get_chances.asyncio, body=Body(request))

    async def strength(self, request: models.StrengthRequest) -> models.StrengthResponse:
        """The `strength` that plays most like a player, from their games."""
        return await self._ask(estimate_strength.asyncio, body=Body(request))

    async def report(self, request: models.ReportRequest) -> models.ReportResponse:
        """A player's habits, and the wins that they missed as puzzles, from their games."""
        return await self._ask(report_games.asyncio, body=Body(request))

    async def puzzle(self, request: models.PuzzleRequest) -> models.PuzzleResponse:
        """A position to win in `win_in` moves."""
        return await self._ask(get_puzzle.asyncio, body=Body(request))

    async def svg(self, request: models.PictureRequest) -> str:
        """A picture of a position, as the text of an SVG file."""
        return (await self._post("/v1/board.svg", plain(request), self._retry)).text

    async def png(self, request: models.PictureRequest) -> bytes:
        """A picture of a position, as a PNG file for chat apps."""
        return (await self._post("/v1/board.png", plain(request), self._retry)).content

    async def watch_solve(self, request: models.SolveRequest) -> AsyncGenerator[models.SolveResponse, None]:
        """A solve's answer whenever it improves. The last is the result. Closing the generator stops the search."""
        http = self._api.get_async_httpx_client()
        response = await _retried_async(lambda: http.send(stream_request(http, request), stream=True), self._retry)
        async with aclosing(response):
            async for event in EventSource(response).aiter_sse():
                if answer := answer_in(event):
                    yield answer
                if event.event == "result":
                    return
        raise httpx.RemoteProtocolError(CUT_SHORT)

    async def label(self, boards: Iterable[Any] | None = None, **options: Unpack[LabelOptions]) -> "Scores":
        """The exact score of every move in any number of positions, for the player to move. It needs NumPy.

        The array has a row for each position, and in it a score for each column, or without gravity for each cell in
        reading order. What is not a legal move, or was not proven, is NaN. One position gives one row, by itself.

        A broken connection or a proxy's error is retried. Whatever ends the work, Ctrl-C included, is raised with the
        array so far as its `partial_scores`.
        """
        rules = (await self._post("/v1/state", rule_fields(options), BEFORE_WORK)).json()["rules"]
        limits = (await self._ask(list_rules.asyncio, BEFORE_WORK)).limits
        with Labelling(boards, options, rules, limits) as work:
            while batch := work.next_batch():
                try:
                    response = await self._api.get_async_httpx_client().post("/v1/batch", json=batch)
                except FAILURES as failure:
                    await asyncio.sleep(work.pause_after(failure))
                else:
                    work.record(response.json())
            return work.scores()

    async def close(self) -> None:
        """Closes the connections. An `async with` block does this at its end."""
        await self._api.get_async_httpx_client().aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def _ask(
        self, call: Callable[..., Awaitable[Answer | None]], retry: Retry | None = None, **body: object
    ) -> Answer:
        return _present(await _retried_async(lambda: call(client=self._api, **body), retry or self._retry))

    async def _post(self, path: str, body: object, retry: Retry) -> httpx.Response:
        return await _retried_async(lambda: self._api.get_async_httpx_client().post(path, json=body), retry)


def _retried(send: Callable[[], Answer], retry: Retry) -> Answer:
    retried = 0
    while True:
        try:
            return send()
        except FAILURES as error:
            time.sleep(retry.wait(error, retried))
            retried += 1


async def _retried_async(send: Callable[[], Awaitable[Answer]], retry: Retry) -> Answer:
    retried = 0
    while True:
        try:
            return await send()
        except FAILURES as error:
            await asyncio.sleep(retry.wait(error, retried))
            retried += 1


def _present(answer: Answer | None) -> Answer:
    if answer is None:
        raise TypeError("The answer was empty. Is this the URL of a Fourcast service?")
    return answer
