"""The Dockerfile's last stage, built by buildah, and run in its own root file system. Needs root."""

import json
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pytest
from chart import Object, render, server_pod
from kubelet import environment
from tools import DEPLOY, TOOLS, CommandError, background, run, wait_until

pytestmark = pytest.mark.slow


@dataclass
class Image:
    root: Path
    config: Object

    def command(self, words: list[str], env: dict[str, str] | None = None) -> list[str]:
        """A command line that runs in the image, as its user and with its variables."""
        variables = [f"{name}={value}" for name, value in (env or {}).items()]
        return [
            *["env", "--ignore-environment", *variables, *self.config["Env"]],
            *["/usr/sbin/chroot", f"--userspec={self.config['User']}", str(self.root), *words],
        ]


@pytest.fixture(scope="module")
def image(tmp_path_factory: pytest.TempPathFactory) -> Image:
    assert os.geteuid() == 0, "buildah's chroot isolation and the network namespace need root"
    work = tmp_path_factory.mktemp("image")
    stage = TOOLS / "build-stage"
    # The first stage's command, run on this machine's toolchain.
    run(
        DEPLOY / "build-static",
        stage / "out",
        env=os.environ | {"CARGO_TARGET_DIR": str(TOOLS / "target")},
        timeout=3600,
    )

    buildah = ["buildah", f"--root={work / 'storage'}", f"--runroot={work / 'run'}", "--storage-driver=vfs"]
    options = ["--isolation=chroot", "--format=docker", "--pull=never", "--tag=fourcast"]
    options += [f"--build-context=build={stage}", f"--output=type=local,dest={work / 'root'}"]
    run(*buildah, "build", *options, "--file", DEPLOY / "Dockerfile", DEPLOY.parent)
    (work / "root").chmod(0o755)
    return Image(work / "root", json.loads(run(*buildah, "inspect", "--type=image", "fourcast"))["Docker"]["config"])


@pytest.fixture
def isolated() -> Iterator[list[str]]:
    """The prefix that runs a command in a network with only loopback, where listening on 0.0.0.0 exposes nothing."""
    with background(["unshare", "--net", "sleep", "600"]) as holder:
        network = Path(f"/proc/{holder.pid}/ns/net")
        wait_until("it has its network", lambda: network.readlink() != Path("/proc/self/ns/net").readlink(), holder)
        prefix = ["nsenter", f"--net={network}"]
        run(*prefix, "ip", "link", "set", "lo", "up")
        yield prefix


def test_the_image_is_one_binary_under_40_mb_and_not_root(image: Image) -> None:
    sizes = {str(path.relative_to(image.root)): path.stat().st_size for path in image.root.rglob("*") if path.is_file()}
    print(sizes)
    assert sizes.keys() == {"LICENSE", "NOTICES", "usr/local/bin/fourcast"}
    assert sum(sizes.values()) < 40_000_000
    assert image.config["User"] == "65532:65532"


def test_it_has_the_notices_of_what_it_embeds(image: Image) -> None:
    notices = (image.root / "NOTICES").read_text(errors="replace")
    for name in ("tokio v", "Swagger UI", "The Rust standard library", "The GNU C Library"):
        assert f"======== {name}" in notices


@pytest.mark.parametrize("deployed", [False, True], ids=["as the image has it", "as the chart renders it"])
def test_it_turns_healthy_and_gives_a_hint_from_its_book(image: Image, isolated: list[str], deployed: bool) -> None:
    kind, *check = image.config["Healthcheck"]["Test"]
    assert kind == "CMD"
    health = [*isolated, *image.command(check)]
    with pytest.raises(CommandError, match="exited with 1"):
        run(*health)

    container = server_pod(render())["containers"][0] if deployed else {"args": []}
    serve = image.command(image.config["Entrypoint"] + container["args"], environment(container))
    with background([*isolated, *serve]) as process:
        wait_until("it is healthy", lambda: run(*health) is not None, process)
        hint = json.loads(run(*isolated, "curl", "-sS", "--noproxy", "*", "http://127.0.0.1:8080/v1/hint"))
        assert (hint["move"]["name"], hint["evaluation"].get("score"), hint["complete"]) == ("d1", 1, True)
        process.terminate()
        assert process.wait(30) == 0
