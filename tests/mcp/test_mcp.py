"""Both transports of MCP, through the official client, in its current protocol and in the one with a handshake."""

# ruff: noqa: ANN001, ANN002, ANN003, ANN201, ANN202

import base64
import json
import os
import re
import subprocess
import time
from contextlib import contextmanager

import anyio
import httpx2
import jsonschema
import pytest
from mcp import Client, MCPError, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

BINARY = os.environ["FOURCAST_BIN"]
KEY = "a-key-for-the-assistant-tests"
ENDLESS = {"width": 11, "height": 10, "time_limit_ms": 30_000}
PING = {"jsonrpc": "2.0", "id": 1, "method": "ping"}
ACCEPT = {"accept": "application/json, text/event-stream"}

pytestmark = pytest.mark.anyio


@pytest.fixture(scope="module")
def anyio_backend():
    return "asyncio"


@contextmanager
def service(*flags):
    command = [BINARY, "--listen=127.0.0.1:0", "--log-format=json", "--table-mb=16", *flags]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
        try:
            yield "http://" + next(line["address"] for line in map(json.loads, process.stderr) if "address" in line)
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    keys = tmp_path_factory.mktemp("mcp") / "keys"
    keys.write_text(KEY)
    with service(f"--api-keys-file={keys}") as url:
        yield url


@pytest.fixture(scope="module", params=["stdio auto", "stdio legacy", "http auto", "http legacy"])
async def client(request, url):
    transport, mode = request.param.split()
    async with httpx2.AsyncClient(headers={"authorization": f"Bearer {KEY}"}, timeout=60) as http:
        if transport == "http":
            server = streamable_http_client(f"{url}/mcp", http_client=http)
        else:
            server = StdioServerParameters(command=BINARY, args=["mcp", "--table-mb=16"])
        async with Client(server, mode=mode) as client:
            yield client


async def ask(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result
    return result.content[0].text


def handshake(version):
    return {"protocolVersion": version, "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}


def metric(url, series):
    metrics = httpx2.get(f"{url}/metrics", headers={"authorization": f"Bearer {KEY}"}).text
    return float(re.search(rf"^{re.escape(series)} (\S+)", metrics, re.MULTILINE)[1])


async def until(holds):
    started = time.monotonic()
    while not holds():
        assert time.monotonic() - started < 15
        await anyio.sleep(0.02)


async def test_the_list_is_short_and_its_schemas_are_flat(client):
    listing = await client.list_tools()
    names = {tool.name for tool in listing.tools}
    assert names == {"state", "move", "hint", "solve", "review", "report", "puzzle", "picture"}
    text = listing.model_dump_json(by_alias=True, exclude_none=True)
    assert len(text.encode()) <= 12_000
    assert not re.search(r'"(\$ref|oneOf|anyOf)"', text)
    assert all(tool.annotations.read_only_hint for tool in listing.tools)


def filler(schema):
    """What a model writes for a property that it must fill in and has no use for."""
    if "enum" in schema:
        return schema["enum"][0]
    return {"string": "", "boolean": False, "integer": schema.get("minimum")}[schema["type"][0]]


async def test_a_call_that_fills_in_every_property_works(client):
    usual = {"width": 7, "height": 6, "connect": 4, "gravity": True, "moves": "12121", "turn": "x"}

    def fill(schema, with_nulls) -> dict:
        def value(name, own) -> object:
            if own["type"] == "array":
                return [fill(own["items"], with_nulls)]
            is_null = with_nulls and name not in schema.get("required", [])
            return None if is_null else usual.get(name, filler(own))

        return {name: value(name, own) for name, own in schema["properties"].items()}

    for tool in (await client.list_tools()).tools:
        for arguments in (fill(tool.input_schema, False), fill(tool.input_schema, True)):
            jsonschema.validate(arguments, tool.input_schema)
            expected = "Won 0" if tool.name == "report" else "is to move."
            assert expected in await ask(client, tool.name, **arguments)


async def test_a_strength_takes_the_place_of_a_level_and_a_blank_is_absent(client):
    for seed in range(5):
        alone = await ask(client, "move", strength=1, seed=seed)
        assert await ask(client, "move", strength=1, seed=seed, level="hard") == alone
    assert await ask(client, "hint", moves="121212", lang="") == await ask(client, "hint", moves="121212")


async def test_a_model_can_play_a_whole_game_from_the_text_alone(client):
    text = await ask(client, "state")
    while "is to move." in text:
        moves = re.search(r'moves: "(.*)"', text)[1]
        legal = re.search(r"Legal moves: (\w+)", await ask(client, "state", moves=moves))[1]
        text = await ask(client, "move", moves=f"{moves} {legal}", level="hard", seed=1)
    assert re.search(r"o has won with( [a-g]\d){4}", text)


async def test_each_answer_has_the_board_and_the_facts(client):
    state = await ask(client, "state", moves="12121")
    assert " 3 x . . . . . .\n 2 x o . . . . .\n 1 x o . . . . .\n   a b c d e f g\n" in state
    assert "o is to move." in state
    assert "x would complete a line at a4 (playable now)." in state
    assert "Best move: a4" in await ask(client, "hint", moves="12121", time_limit_ms=30_000)

    scores = await ask(client, "solve", moves="4455", time_limit_ms=30_000)
    assert "With best play: x wins in 2 moves of its own." in scores
    assert "c1: x wins in 2 moves of its own (score 18)" in scores
    assert "With best play: x wins with its next move." in await ask(
        client, "solve", moves="44553 g1", scope="position"
    )

    review = await ask(client, "review", moves="4142434", time_limit_ms=30_000)
    assert re.search(r"Move 6, o c1: (mistake|blunder)\. Better: d4\. \w", review)


async def test_the_text_is_true_of_each_rule_set(client):
    lost = await ask(client, "state", rules="misere", moves="1212121")
    assert "Whoever completes a line loses." in lost
    assert "o has won, because x completed a1 a2 a3 a4." in lost
    small = {"rules": "misere", "width": 3, "height": 3, "connect": 3, "gravity": False}
    assert "c1: o wins after x's next move" in await ask(client, "solve", moves="a1 a3 b1 c2", **small)
    assert "Legal moves: a1 b1 c1 pd1 d2 e2" in await ask(client, "state", rules="pop_out", moves="45")
    assert " 1 . . . # . . ." in await ask(client, "state", blocked="d1")


async def test_a_guess_is_not_told_as_a_proof(client):
    text = await ask(client, "solve", **{**ENDLESS, "time_limit_ms": 20})
    assert "With best play: not proven." in text
    assert "Not everything was proven in time." in text


async def test_a_grid_comes_back_in_a_form_that_can_be_sent_again(client):
    rules = {"width": 4, "height": 3, "connect": 3}
    text = await ask(client, "state", board="..../..../RY..", turn="Y", **rules)
    assert 'Your "Y" is x here.' in text
    assert "x is to move." in await ask(client, "state", board=re.search(r'board: "(.*)"', text)[1], **rules)


async def test_a_puzzle_is_won_by_its_solution(client):
    text = await ask(client, "puzzle", win_in=2, seed=1)
    moves, mover = re.search(r'moves: "(.*)"\n(\w) is to move', text).groups()
    solution = re.search(r"Solution, .*: (.*)\.", text)[1]
    assert f"{mover} has won" in await ask(client, "state", moves=f"{moves} {solution}")


async def test_a_picture_is_a_png(client):
    text, image = (await client.call_tool("picture", {"moves": "4453"})).content
    assert "x is to move." in text.text
    assert (image.mime_type, base64.b64decode(image.data)[:4]) == ("image/png", b"\x89PNG")


@pytest.mark.parametrize("arguments", [{"moves": "4444444"}, {"moves": "1212121"}, {"mvoes": "4"}, {"width": 99}])
async def test_a_bad_position_is_a_tool_error_with_the_problems_detail(client, url, arguments):
    problem = httpx2.post(f"{url}/v1/hint", json=arguments, headers={"authorization": f"Bearer {KEY}"}).json()
    result = await client.call_tool("hint", arguments)
    assert (result.is_error, result.content[0].text) == (True, problem["detail"])


async def test_an_unknown_tool_is_refused_with_the_known_ones(client):
    with pytest.raises(MCPError, match="state, move, hint"):
        await client.call_tool("resign", {})


def test_keys_and_metrics_apply(url):
    refused = 'fourcast_requests_total{protocol="json",question="mcp",status="401"}'
    assert httpx2.post(f"{url}/mcp", json=PING, headers=ACCEPT).status_code == 401
    assert httpx2.post(f"{url}/mcp?key={KEY}", json=PING, headers=ACCEPT).json()["result"] == {}
    assert metric(url, refused) == 1


def test_a_debt_of_search_time_is_an_error_of_the_tools_that_search():
    def send(method, **params):
        reply = httpx2.post(f"{url}/mcp", json={**PING, "method": method, "params": params}, headers=ACCEPT, timeout=30)
        return reply.raise_for_status().json()["result"]

    with service("--rate-limit=0.001") as url:
        first, second = (send("tools/call", name="solve", arguments={**ENDLESS, "time_limit_ms": 500}) for _ in "12")
        assert (first["isError"], second["isError"]) == (False, True)
        assert "Try again in" in second["content"][0]["text"]
        assert not send("tools/call", name="state", arguments={})["isError"]
        assert send("initialize", **handshake("2025-06-18"))["serverInfo"]["name"] == "fourcast"
        assert send("tools/list")["tools"]
        assert send("ping") == {}


@pytest.mark.parametrize(("asked", "agreed"), [("2025-06-18", "2025-06-18"), ("2025-03-26", "2025-11-25")])
def test_the_version_that_needs_batches_is_not_agreed_to(url, asked, agreed):
    call = {**PING, "method": "initialize", "params": handshake(asked)}
    assert httpx2.post(f"{url}/mcp?key={KEY}", json=call, headers=ACCEPT).json()["result"]["protocolVersion"] == agreed


async def test_a_caller_who_leaves_stops_the_search(url):
    call = {**PING, "method": "tools/call", "params": {"name": "solve", "arguments": ENDLESS}}
    async with httpx2.AsyncClient(headers=ACCEPT, timeout=60) as http, anyio.create_task_group() as group:
        group.start_soon(lambda: http.post(f"{url}/mcp?key={KEY}", json=call))
        await until(lambda: metric(url, "fourcast_queue_depth") == 1)
        group.cancel_scope.cancel()
    await until(lambda: metric(url, "fourcast_queue_depth") == 0)
