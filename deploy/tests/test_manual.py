"""docs/operating.md agrees with the binary and the alerts."""

import os
import re
from pathlib import Path

from chart import SERVICE
from kubelet import Replica
from tools import DEPLOY, FOURCAST, get, run

MANUAL = (DEPLOY.parent / "docs/operating.md").read_text()


def found(pattern: str, text: str) -> set[str]:
    return set(re.findall(pattern, text, re.MULTILINE))


def test_it_lists_every_flag_with_its_default() -> None:
    table = MANUAL.partition("\n## Flags\n")[2].partition("\n## ")[0]
    described = re.split(r"^ +(?=--)", run(FOURCAST, "--help"), flags=re.MULTILINE)[1:]
    flags = {text.split()[0]: text for text in described}
    assert found(r"^\| `(--[\w-]+)`", table) == flags.keys()
    for flag, default in re.findall(r"^\| `(--[\w-]+)` \| `(.+?)`", table, re.MULTILINE):
        assert f"[default: {default}]" in flags[flag]


def test_it_lists_every_metric() -> None:
    replica = Replica()
    with replica.running():
        assert get(replica.port, "/v1/state")[0] == 200
        assert found(r"^\| `(fourcast_\w+)`", MANUAL) == found(r"^# TYPE (fourcast_\w+)", replica.metrics())


def test_it_lists_every_alert() -> None:
    assert found(r"^\| `(Fourcast\w+)`", MANUAL) == found(r"alert: (\w+)", (SERVICE / "files/alerts.yaml").read_text())


def test_its_book_commands_work(tmp_path: Path) -> None:
    (commands,) = found(r"```sh\n(for i in [^`]+)```", MANUAL)
    (tmp_path / "fourcast").symlink_to(FOURCAST)
    run("bash", "-ec", f'cd "$0"\n{commands}', tmp_path, env={"PATH": f"{tmp_path}:{os.environ['PATH']}"})
    assert (tmp_path / "merged.book").read_bytes() == (tmp_path / "whole.book").read_bytes()
