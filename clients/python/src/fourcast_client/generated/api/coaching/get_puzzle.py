from http import HTTPStatus
from typing import Any

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.puzzle_request import PuzzleRequest
from ...models.puzzle_response import PuzzleResponse
from ...types import Response


def _get_kwargs(
    *,
    body: PuzzleRequest,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/puzzle",
    }

    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> PuzzleResponse | None:
    if response.status_code == 200:
        response_200 = PuzzleResponse.from_dict(response.json())

        return response_200

    if client.raise_on_unexpected_status:
        raise errors.UnexpectedStatus(response.status_code, response.content)
    else:
        return None


def _build_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Response[PuzzleResponse]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient | Client,
    body: PuzzleRequest,
) -> Response[PuzzleResponse]:
    """Get a position to win in a few moves

     A position from a plausible game, whose player to move wins in exactly `win_in` moves.

    Args:
        body (PuzzleRequest): The rules, and which puzzle.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[PuzzleResponse]
    """

    kwargs = _get_kwargs(
        body=body,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient | Client,
    body: PuzzleRequest,
) -> PuzzleResponse | None:
    """Get a position to win in a few moves

     A position from a plausible game, whose player to move wins in exactly `win_in` moves.

    Args:
        body (PuzzleRequest): The rules, and which puzzle.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        PuzzleResponse
    """

    return sync_detailed(
        client=client,
        body=body,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient | Client,
    body: PuzzleRequest,
) -> Response[PuzzleResponse]:
    """Get a position to win in a few moves

     A position from a plausible game, whose player to move wins in exactly `win_in` moves.

    Args:
        body (PuzzleRequest): The rules, and which puzzle.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[PuzzleResponse]
    """

    kwargs = _get_kwargs(
        body=body,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient | Client,
    body: PuzzleRequest,
) -> PuzzleResponse | None:
    """Get a position to win in a few moves

     A position from a plausible game, whose player to move wins in exactly `win_in` moves.

    Args:
        body (PuzzleRequest): The rules, and which puzzle.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        PuzzleResponse
    """

    return (
        await asyncio_detailed(
            client=client,
            body=body,
        )
    ).parsed
