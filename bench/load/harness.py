"""A service under test, and the load generator that is aimed at it."""

import json
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

HOST = "127.0.0.1"
PATIENCE_SECONDS = 20


@dataclass(frozen=True)
class Settings:
    binary: Path
    overload_seconds: int
    beside: Path | None = None
    """Another binary to compare with."""


@dataclass(frozen=True)
class Figure:
    """One row of the report."""

    what: str
    measured: str
    target: str = ""
    met: bool = True


@dataclass(frozen=True)
class Service:
    process: subprocess.Popen[bytes]
    port: int

    def ask(self, path: str) -> dict[str, Any]:
        status, body = fetch(self.port, path)
        if status != 200:
            raise RuntimeError(f"{path} gave {status}: {body!r}")
        return dict(json.loads(body))

    def metric(self, name: str, *labels: str) -> float:
        """The sum of a metric's series that have all these labels."""
        rows = (row.rpartition(" ") for row in fetch(self.port, "/metrics")[1].decode().splitlines())
        return sum(
            float(value)
            for series, _, value in rows
            if series.partition("{")[0] == name and all(label in series for label in labels)
        )

    def megabytes(self, field: str) -> float:
        """`VmRSS` for the memory in use, `VmHWM` for the most that has been."""
        rows = Path(f"/proc/{self.process.pid}/status").read_text().splitlines()
        return next(int(row.split()[1]) for row in rows if row.startswith(field)) / 1024

    def cpu_seconds(self) -> float:
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def fetch(port: int, path: str) -> tuple[int, bytes]:
    connection = HTTPConnection(HOST, port, timeout=40)
    try:
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.read()
    finally:
        connection.close()


def free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])


def wait_until(what: str, holds: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(ConnectionError):
            if holds():
                return
        time.sleep(0.02)
    raise TimeoutError(f"waited {PATIENCE_SECONDS} s for {what}")


@contextmanager
def listening(command: Sequence[str], port: int) -> Iterator[subprocess.Popen[bytes]]:
    """Runs a server, from when it is ready until the block ends."""
    with subprocess.Popen(command) as process:
        try:
            wait_until(f"{command[0]} to be ready", lambda: fetch(port, "/readyz")[0] == 200)
            yield process
        finally:
            process.kill()


@contextmanager
def serving(settings: Settings, *flags: str, port: int | None = None) -> Iterator[Service]:
    port = port or free_port()
    with listening([str(settings.binary), f"--listen={HOST}:{port}", "--log-level=error", *flags], port) as process:
        yield Service(process, port)


@dataclass(frozen=True)
class Run:
    """What h2load saw."""

    seconds: list[float]
    """The time of each request that got a 200."""
    failures: int

    def percentile(self, share: float) -> float:
        return sorted(self.seconds)[int(share * (len(self.seconds) - 1))]


def h2load(port: int, paths: Sequence[str], *flags: str) -> Run:
    """Asks for the paths in turn. The flags must bound the run with `-n` or `-D`."""
    with tempfile.TemporaryDirectory() as folder:
        addresses, log = Path(folder, "addresses"), Path(folder, "log")
        addresses.write_text("".join(f"http://{HOST}:{port}{path}\n" for path in paths))
        command = ["h2load", f"--input-file={addresses}", f"--log-file={log}", *flags]
        report = subprocess.run(command, check=True, capture_output=True, text=True, timeout=600).stdout
        rows = [row.split() for row in log.read_text().splitlines()]
    seconds = [int(microseconds) / 1e6 for _, status, microseconds in rows if status == "200"]
    failed = int(report.partition(" failed,")[0].split()[-1])
    return Run(seconds, max(failed, len(rows) - len(seconds)))
