#!/usr/bin/env python3
"""Fails if a module imports one that is not below it. docs/architecture.md explains the layers."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# For each crate, its modules from the bottom up. A module may import only those of earlier lines.
LAYERS = {
    "engine": """
        prose word
        named
        game
        file notation
        book network
        solver
        lookahead
        driver levels
        bookmaking coach training
        engine text
    """,
    "questions": """
        model schema
        error
        request runner
        drawing question
        local tool
        questions
    """,
    "service": """
        files sync
        metrics playground shares
        allocator error
        memory
        analysis
        edge
        telemetry
        server
        cli
    """,
}

COMMENT_OR_STRING = re.compile(r'"(?:\\.|[^"\\])*"|\'\\?.\'|//.*')
PATH_START = re.compile(r"\b(crate::|(?:super::)+)")


def first_names(text: str) -> list[str]:
    """The first name of the path that the text starts with, or of each path in its braces."""
    if not text.startswith("{"):
        return re.findall(r"^\w+", text)
    outermost = ""
    depth = 0
    for character in text:
        depth += {"{": 1, "}": -1}.get(character, 0)
        if depth == 0:
            break
        outermost += character if depth == 1 else ""
    return re.findall(r"[{,]\s*(\w+)", outermost)


def root_names(file: Path, source: Path) -> Iterator[str]:
    """The names that a file takes from the root of its crate."""
    code = COMMENT_OR_STRING.sub("", file.read_text())
    depth = len(file.relative_to(source).parts) - (file.name == "mod.rs")
    tests_start = code.find("mod tests {")
    for start in PATH_START.finditer(code):
        is_in_tests = 0 <= tests_start < start.start()
        if start[1] == "crate::" or start[1].count("super") == depth + is_in_tests:
            yield from first_names(code[start.end() :])


def re_exports(source: Path) -> dict[str, str]:
    """The module behind each name that the crate's root passes on."""
    root = source / "lib.rs"
    uses = re.findall(r"pub use (\w+)::([^;]+);", root.read_text() if root.exists() else "")
    return {name: module for module, names in uses for name in re.findall(r"\w+", names)}


def faults(source: Path, layers: str) -> Iterator[str]:
    height = {module: number for number, line in enumerate(layers.splitlines()) for module in line.split()}
    behind = re_exports(source)
    for file in sorted(source.rglob("*.rs")):
        module = file.relative_to(source).parts[0].removesuffix(".rs")
        if module in ("lib", "main"):
            continue
        if module not in height:
            yield f"{file}: {module} is in no layer; add it to tests/imports.py"
            continue
        imported = {behind.get(name, name) for name in root_names(file, source)}
        for other in sorted(imported & height.keys() - {module}):
            if height[other] >= height[module]:
                yield f"{file}: {module} imports {other}, which is not below it"


def main() -> int:
    found = [fault for crate, layers in LAYERS.items() for fault in faults(ROOT / crate / "src", layers)]
    print("\n".join(found) or "Every import goes downward.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
