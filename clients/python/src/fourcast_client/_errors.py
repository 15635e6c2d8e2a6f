"""Error answers, and which of them to wait out."""

import time
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from http import HTTPStatus

import httpx

from .generated.models import ErrorCode, Problem

FIRST_BACKOFF_SECONDS = 0.5
LONGEST_BACKOFF_SECONDS = 30
BROKEN_CONNECTION = (httpx.TimeoutException, httpx.NetworkError, httpx.RemoteProtocolError, httpx.ProxyError)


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


# How a request can fail: with an error for an answer, or with none.
Failure = FourcastError | httpx.TransportError
FAILURES = (FourcastError, httpx.TransportError)


@dataclass(frozen=True)
class Retry:
    """How often to try again when the service sends `Retry-After`, and the longest wait to accept, in seconds."""

    retries: int = 3
    max_wait: float = 30

    def wait(self, error: Failure, retried: int) -> float:
        """The seconds to wait before the next try. Raises the error if there is to be none."""
        seconds = self._seconds_before_retry(error, retried)
        if retried >= self.retries or seconds is None or seconds > self.max_wait:
            raise error
        return seconds

    def _seconds_before_retry(self, error: Failure, retried: int) -> float | None:
        return error.retry_after if isinstance(error, FourcastError) else None


class Backoff(Retry):
    """Also tries again after a broken connection or a proxy's error, and waits twice as long each time."""

    def _seconds_before_retry(self, error: Failure, retried: int) -> float | None:
        asked = super()._seconds_before_retry(error, retried)
        if asked is None and not _may_pass(error):
            return None
        return max(asked or 0, min(FIRST_BACKOFF_SECONDS * 2.0**retried, LONGEST_BACKOFF_SECONDS))


def _may_pass(error: Failure) -> bool:
    """Whether the same request may succeed later. The service's own `internal` error would only happen again."""
    if not isinstance(error, FourcastError):
        return isinstance(error, BROKEN_CONNECTION)
    if error.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return error.code != "internal"
    return error.status in (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)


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
