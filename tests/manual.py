"""Runs the examples in the README and docs/ against a service of its own, and exits with 1 if any is out of date.

An example is an `sh` block with a `json` or `text` block straight after it. JSON may be laid out in any way.
"""

import argparse
import json
import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
EXAMPLE = re.compile(r"```sh\n(?P<commands>[^`]+)```\n\n```(?P<form>json|text)\n(?P<output>.*?)```\n", re.DOTALL)


def documents(text: str) -> list[object]:
    """The JSON values that the text holds, one after another."""
    found = []
    while text := text.lstrip():
        value, end = json.JSONDecoder().raw_decode(text)
        found.append(value)
        text = text[end:]
    return found


def agrees(form: str, shown: str, printed: str) -> bool:
    try:
        return shown.rstrip() == printed.rstrip() or (form == "json" and documents(shown) == documents(printed))
    except json.JSONDecodeError:
        return False


def check(page: Path, binary: Path, address: str, update: bool) -> list[bool]:
    """Whether each example on the page is right."""
    verdicts = []

    def renewed(example: re.Match[str]) -> str:
        commands = example["commands"].replace("localhost:8080", address)
        environment = os.environ | {"PATH": f"{binary.parent}:{os.environ['PATH']}"}
        run = subprocess.run(["bash", "-c", commands], env=environment, stdout=subprocess.PIPE, text=True, timeout=60)
        verdicts.append(agrees(example["form"], example["output"], run.stdout))
        if verdicts[-1]:
            return example[0]
        print(f"{page.relative_to(ROOT)}:\n{example['commands']}now prints\n{run.stdout}")
        return f"{example[0][: example.start('output') - example.start()]}{run.stdout.rstrip()}\n```\n"

    text = EXAMPLE.sub(renewed, page.read_text())
    if update:
        page.write_text(text)
    return verdicts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, default=os.environ.get("FOURCAST_BIN", ROOT / "target/release/fourcast"))
    parser.add_argument("--update", action="store_true", help="write what the commands print into the pages")
    arguments = parser.parse_args()
    binary = arguments.binary.resolve()
    with subprocess.Popen([binary, "--listen=127.0.0.1:0", "--log-format=json"], stderr=subprocess.PIPE) as service:
        try:
            address = next(line["address"] for line in map(json.loads, service.stderr or []) if "address" in line)
            pages = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
            verdicts = [right for page in pages for right in check(page, binary, address, arguments.update)]
        finally:
            service.terminate()
    print(f"{sum(verdicts)} of {len(verdicts)} examples are up to date.")
    return int(not verdicts or not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
