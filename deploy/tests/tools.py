"""Runs programs and asks servers, all on loopback."""

import os
import socket
import subprocess
import time
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

DEPLOY = Path(__file__).resolve().parent.parent
TOOLS = Path(os.environ["DEPLOY_TOOLS"])
FOURCAST = os.environ["FOURCAST_BIN"]

# Only a failing test waits this long, so it can be ample for a busy machine.
PATIENCE = 120

Process = subprocess.Popen[bytes]

_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
_ports_given: set[int] = set()


class CommandError(Exception):
    """A program exited with a status other than 0. The message has its output."""


def run(*command: str | Path, stdin: str = "", env: Mapping[str, str] | None = None, timeout: int = PATIENCE) -> str:
    """The standard output of a program that must succeed."""
    done = subprocess.run(command, input=stdin, env=env, timeout=timeout, capture_output=True, text=True)
    if done.returncode != 0:
        raise CommandError(f"{command[0]} exited with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


@contextmanager
def background(command: Sequence[str | Path], env: Mapping[str, str] | None = None) -> Iterator[Process]:
    """A program that runs until the block ends. pytest shows its output if the test fails."""
    with subprocess.Popen(command, env=env, stdin=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_until(what: str, holds: Callable[[], object], *needed: Process) -> None:
    """Waits for a condition, which may fail meanwhile. Gives up at once if a needed process exits."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(OSError, CommandError):
            if holds():
                return
        for process in needed:
            assert process.poll() is None, f"{process.args!r} exited with {process.returncode} before {what}"
        time.sleep(0.2)
    raise TimeoutError(f"gave up waiting until {what}")


def free_port() -> int:
    """A loopback port that is unused, and that no earlier call returned."""
    while True:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port: int = probe.getsockname()[1]
        if port not in _ports_given:
            _ports_given.add(port)
            return port


def get(port: int, path: str, headers: Mapping[str, str] | None = None) -> tuple[int, bytes]:
    """The status and body of an answer."""
    request = urllib.request.Request(f"http://127.0.0.1:{port}{path}", headers=dict(headers or {}))
    try:
        with _direct.open(request, timeout=PATIENCE) as answer:
            return answer.status, answer.read()
    except urllib.error.HTTPError as refusal:
        return refusal.code, refusal.read()
