"""The generated calls, with an API key, retries and typed errors."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any, Self, TypeVar

import httpx

from . import generated
from ._errors import FourcastError, Retry, raise_for_error, raise_for_error_async
from .generated import models
from .generated.api.coaching import get_hint, review_game, run_batch, solve
from .generated.api.game import choose_move, get_state, list_rules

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
        return self._ask(get_state.sync, body=request)

    def move(self, request: models.MoveRequest) -> models.MoveResponse:
        """The computer's move at a level, and the state after it."""
        return self._ask(choose_move.sync, body=request)

    def hint(self, request: models.HintRequest) -> models.HintResponse:
        """The best move, and why."""
        return self._ask(get_hint.sync, body=request)

    def solve(self, request: models.SolveRequest) -> models.SolveResponse:
        """Exact scores, or what is proven when the time runs out."""
        return self._ask(solve.sync, body=request)

    def review(self, request: models.ReviewRequest) -> models.ReviewResponse:
        """Every move of a game, graded."""
        return self._ask(review_game.sync, body=request)

    def batch(self, request: models.BatchRequest) -> models.BatchResponse:
        """Up to 1,000 questions at once. A bad one fails alone, as an `error` among the results."""
        return self._ask(run_batch.sync, body=request)

    def close(self) -> None:
        """Closes the connections. A `with` block does this at its end."""
        self._api.get_httpx_client().close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _ask(self, call: Callable[..., Answer | None], **body: object) -> Answer:
        retried = 0
        while True:
            try:
                return _present(call(client=self._api, **body))
            except FourcastError as error:
                time.sleep(self._retry.wait(error, retried))
                retried += 1


class AsyncClient(_Base):
    """`Client` for asyncio. Cancelling a call stops the service's search."""

    _hook = staticmethod(raise_for_error_async)

    async def rules(self) -> models.ListRulesResponse:
        """The presets, levels and limits."""
        return await self._ask(list_rules.asyncio)

    async def state(self, request: models.StateRequest) -> models.State:
        """The legal moves, winner, winning lines and threats of a position."""
        return await self._ask(get_state.asyncio, body=request)

    async def move(self, request: models.MoveRequest) -> models.MoveResponse:
        """The computer's move at a level, and the state after it."""
        return await self._ask(choose_move.asyncio, body=request)

    async def hint(self, request: models.HintRequest) -> models.HintResponse:
        """The best move, and why."""
        return await self._ask(get_hint.asyncio, body=request)

    async def solve(self, request: models.SolveRequest) -> models.SolveResponse:
        """Exact scores, or what is proven when the time runs out."""
        return await self._ask(solve.asyncio, body=request)

    async def review(self, request: models.ReviewRequest) -> models.ReviewResponse:
        """Every move of a game, graded."""
        return await self._ask(review_game.asyncio, body=request)

    async def batch(self, request: models.BatchRequest) -> models.BatchResponse:
        """Up to 1,000 questions at once. A bad one fails alone, as an `error` among the results."""
        return await self._ask(run_batch.asyncio, body=request)

    async def close(self) -> None:
        """Closes the connections. An `async with` block does this at its end."""
        await self._api.get_async_httpx_client().aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def _ask(self, call: Callable[..., Awaitable[Answer | None]], **body: object) -> Answer:
        retried = 0
        while True:
            try:
                return _present(await call(client=self._api, **body))
            except FourcastError as error:
                await asyncio.sleep(self._retry.wait(error, retried))
                retried += 1


def _present(answer: Answer | None) -> Answer:
    if answer is None:
        raise TypeError("The answer was empty. Is this the URL of a Fourcast service?")
    return answer
