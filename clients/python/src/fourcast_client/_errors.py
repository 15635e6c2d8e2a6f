"""Error answers, and which of them to wait out."""

import time
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime

import httpx

from .generated.models import ErrorCode, Problem


class FourcastError(Exception):
    """A request that was answered with an error. One that gets no answer raises httpx's own `TransportError`.

    Attributes:
        status: The HTTP status.
        problem: The service's whole account, with the `field` or `ply` at fault. None when a proxy answered.
        code: The problem's code.
        retry_after: The seconds that a busy service asked the caller to wait.
    """

    def __init__(self, status: int, problem: Problem | None = None, retry_after: float | None = None) -> None:
        super().__init__(status, problem, retry_after)
        self.status = status
        self.problem = problem
        self.code: ErrorCode | None = problem.code if problem else None
        self.retry_after = retry_after

    def __str__(self) -> str:
        return self.problem.detail if self.problem else f"The service answered with HTTP {self.status}."


@dataclass(frozen=True)
class Retry:
    """How often to try again when the service sends `Retry-After`, and the longest wait to accept, in seconds."""

    retries: int = 3
    max_wait: float = 30

    def wait(self, error: FourcastError, retried: int) -> float:
        """The seconds to wait before the next try. Raises the error if there is to be none."""
        if retried >= self.retries or error.retry_after is None or error.retry_after > self.max_wait:
            raise error
        return error.retry_after


def raise_for_error(response: httpx.Response) -> None:
    if response.is_success:
        return
    response.read()
    problem = None
    with suppress(ValueError, KeyError, TypeError):
        problem = Problem.from_dict(response.json())
    raise FourcastError(response.status_code, problem, _seconds(response.headers.get("Retry-After", "")))


async def raise_for_error_async(response: httpx.Response) -> None:
    if not response.is_success:
        await response.aread()
        raise_for_error(response)


def _seconds(header: str) -> float | None:
    """`Retry-After` is a number of seconds or, from some proxies, a date."""
    try:
        return int(header) if header.isdigit() else max(0, parsedate_to_datetime(header).timestamp() - time.time())
    except ValueError:
        return None
