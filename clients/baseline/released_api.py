"""Writes a Rust program that uses every public item of some crates, from rustdoc's JSON.

The program is only compiled. It calls each function with its exact signature, builds and takes apart each struct and
variant, matches each exhaustive enum, implements each trait and relies on each trait implementation. So it stops
compiling when an item breaks, and not when one is added, moved behind a re-export, hidden or deprecated.

Usage: released_api.py CRATE.json... > released.rs
"""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

Json = Any

# Rustdoc lists these, but stable Rust cannot name them.
UNSTABLE_TRAITS = {"Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"}

# Where the crates that a caller does not depend on can be reached.
RE_EXPORTS = {
    "bytes": "prost::bytes",
    "futures_core": "tonic::codegen::tokio_stream",
    "http": "tonic::codegen::http",
    "http_body": "tonic::codegen",
    "tower_service": "tonic::codegen",
}

HEADER = """\
// Written by clients/baseline/record-rust. If it does not compile, a released public item has broken: mend the item.
"""


def tagged(value: Json) -> tuple[str, Json]:
    """The name and contents of a serialised Rust enum."""
    return (value, None) if isinstance(value, str) else next(iter(value.items()))


def angled(parts: Iterable[str]) -> str:
    text = ", ".join(parts)
    return f"<{text}>" if text else ""


def exported(home: list[str]) -> str:
    """The public path of another crate's item. Rustdoc gives only where it is defined, which may be private."""
    crate, module, name = home[0], home[1], home[-1]
    if crate in {"alloc", "core", "std"}:
        return f"std::{module}::{name}"
    if crate in RE_EXPORTS:
        return f"{RE_EXPORTS[crate]}::{name}"
    if name == "InterceptedService":
        return f"tonic::codegen::{name}"
    if crate in {"prost", "tonic"} and module in {"error", "message", "request", "response", "status"}:
        return f"{crate}::{name}"
    return f"{crate}::{module}::{name}"


def identifier(name: str) -> str:
    return f"r#{name}" if name in {"move", "type"} else name


class Crate:
    """One crate's items, and how another crate spells them."""

    def __init__(self, file: Path) -> None:
        document = json.loads(file.read_text())
        self.index: dict[int, Json] = {int(key): item for key, item in document["index"].items()}
        self.foreign: dict[int, list[str]] = {int(key): item["path"] for key, item in document["paths"].items()}
        self.last_bounds: dict[int, Json] = {}
        root = self.index[document["root"]]
        self.public = list(self.walk(root, root["name"]))
        self.paths = {item["id"]: path for path, item in reversed(self.public) if item}

    def walk(self, module: Json, prefix: str) -> Iterator[tuple[str, Json]]:
        """Every public path with its item, or with None for another crate's item."""
        for item in (self.index[key] for key in module["inner"]["module"]["items"]):
            used = item["inner"].get("use")
            path = f"{prefix}::{(used or item)['name']}"
            target = self.index.get(used["id"]) if used else item
            yield path, target
            if target and "module" in target["inner"]:
                yield from self.walk(target, path)

    def path(self, path: Json, bindings: Iterable[str] = ()) -> str:
        name = self.paths.get(path["id"]) or exported(self.foreign[path["id"]])
        kind, inner = tagged(path["args"] or {"angle_bracketed": {"args": [], "constraints": []}})
        if kind == "parenthesized":
            return f"{name}({', '.join(map(self.type, inner['inputs']))}){self.returns(inner)}"
        arguments = [each.get("lifetime") or self.type(each["type"]) for each in inner["args"]]
        equal = [f"{each['name']} = {self.type(each['binding']['equality']['type'])}" for each in inner["constraints"]]
        return name + angled([*arguments, *equal, *bindings])

    def returns(self, signature: Json) -> str:
        return f" -> {self.type(signature['output'])}" if signature["output"] else ""

    def bounds(self, bounds: Json) -> str:
        traits = [each["trait_bound"]["trait"] for each in bounds if "trait_bound" in each]
        self.last_bounds |= {trait["id"]: trait for trait in traits}
        return " + ".join(each.get("outlives") or self.path(each["trait_bound"]["trait"]) for each in bounds)

    def type(self, value: Json) -> str:
        kind, inner = tagged(value)
        match kind:
            case "primitive" | "generic":
                text = str(inner)
            case "resolved_path":
                text = self.path(inner)
            case "borrowed_ref":
                lifetime = f"{inner['lifetime']} " if inner["lifetime"] else ""
                text = f"&{lifetime}{'mut ' if inner['is_mutable'] else ''}{self.type(inner['type'])}"
            case "tuple":
                text = f"({', '.join(map(self.type, inner))})"
            case "slice":
                text = f"[{self.type(inner)}]"
            case "array":
                text = f"[{self.type(inner['type'])}; {inner['len']}]"
            case "impl_trait":
                text = f"impl {self.bounds(inner)}"
            case "dyn_trait":
                traits = [self.path(each["trait"]) for each in inner["traits"]]
                text = "dyn " + " + ".join(filter(None, [*traits, inner["lifetime"]]))
            case "function_pointer":
                inputs = ", ".join(self.type(each) for _, each in inner["sig"]["inputs"])
                text = f"fn({inputs}){self.returns(inner['sig'])}"
            case "qualified_path":
                # Rustdoc leaves the trait's arguments out of `T::Error`. They are those of the bound before it.
                trait = inner["trait"] if inner["trait"]["path"] else self.last_bounds.get(inner["trait"]["id"])
                owner = self.type(inner["self_type"])
                text = f"<{owner} as {self.path(trait)}>::{inner['name']}" if trait else f"{owner}::{inner['name']}"
            case _:
                sys.exit(f"cannot write a type of the kind {kind}")
        return text

    def generics(self, *all_generics: Json) -> tuple[str, str]:
        """The parameters and the where clause."""
        parameters, clauses = [], []
        for generics in all_generics:
            for parameter in generics["params"]:
                inner = parameter["kind"].get("type", {})
                if not inner.get("is_synthetic"):
                    parameters.append(parameter["name"])
                    if inner.get("bounds"):
                        clauses.append(f"{parameter['name']}: {self.bounds(inner['bounds'])}")
            for kind, inner in map(tagged, generics["where_predicates"]):
                if kind == "bound_predicate":
                    clauses.append(f"{self.type(inner['type'])}: {self.bounds(inner['bounds'])}")
                else:
                    clauses.append(f"{inner['lifetime']}: {' + '.join(inner['outlives'])}")
        return angled(parameters), f" where {', '.join(clauses)}" if clauses else ""

    def signature(self, name: str, function: Json, *outer: Json) -> str:
        parameters, clause = self.generics(*outer, function["generics"])
        inputs = [f"{given}: {self.type(kind)}" for given, kind in function["sig"]["inputs"]]
        prefix = "".join(f"{word} " for word in ("const", "async") if function["header"][f"is_{word}"])
        return f"{prefix}fn {name}{parameters}({', '.join(inputs)}){self.returns(function['sig'])}{clause}"

    def call(self, callee: str, function: Json, *outer: Json) -> str:
        arguments = ", ".join(given for given, _ in function["sig"]["inputs"])
        wait = ".await" if function["header"]["is_async"] else ""
        return f"{self.signature('f', function, *outer)} {{ {callee}({arguments}){wait} }}"

    def shape(self, owner: str, path: str, item: Json) -> Iterator[str]:
        """Reads each public field of a struct or variant, and builds it if a caller may."""
        kind, inner = tagged(tagged(item["inner"])[1]["kind"])
        keys = inner if kind == "tuple" else (inner or {}).get("fields", [])
        fields = [self.index[key] for key in keys if key is not None]
        hidden = None in keys or (isinstance(inner, dict) and inner["has_stripped_fields"])
        typed = [(identifier(field["name"]), self.type(field["inner"]["struct_field"])) for field in fields]
        pattern = ", ".join(f"{name}: a{place}" for place, (name, _) in enumerate(typed))
        if not hidden and "non_exhaustive" not in item["attrs"]:
            inputs = ", ".join(f"a{place}: {kind}" for place, (_, kind) in enumerate(typed))
            arguments = ", ".join(f"a{place}" for place in range(len(typed)))
            rest = {"tuple": f"({arguments})"}.get(kind, f" {{ {pattern} }}" if inner else "")
            yield f"fn f({inputs}) -> {owner} {{ {path}{rest} }}"
        elif typed:
            checks = " ".join(f"let _: &{kind} = a{place};" for place, (_, kind) in enumerate(typed))
            yield f"fn f(it: &{owner}) {{ if let {path} {{ {pattern}, .. }} = it {{ {checks} }} }}"

    def variants(self, path: str, item: Json) -> Iterator[str]:
        variants = [self.index[key] for key in item["inner"]["enum"]["variants"]]
        for variant in variants:
            yield from self.shape(path, f"{path}::{variant['name']}", variant)
            if number := variant["inner"]["variant"]["discriminant"]:
                yield f"assert!({path}::{variant['name']} as i64 == {number['value']});"
        if "non_exhaustive" not in item["attrs"]:
            patterns = " | ".join(f"{path}::{variant['name']} {{ .. }}" for variant in variants)
            yield f"fn f(it: {path}) {{ let ({patterns}) = it; }}"

    def implementations(self, keys: list[int]) -> Iterator[str]:
        traits: dict[tuple[str, str, str], list[str]] = {}
        for block in (self.index[key]["inner"]["impl"] for key in keys):
            if block["blanket_impl"] or block["is_negative"] or (block["is_synthetic"] and block["generics"]["params"]):
                continue
            owner, members = self.type(block["for"]), [self.index[key] for key in block["items"] if key in self.index]
            if not block["trait"]:
                yield from (self.member(owner, member, block["generics"]) for member in members)
            elif block["trait"]["path"].split("::")[-1] not in UNSTABLE_TRAITS:
                types = [(each["name"], each["inner"].get("assoc_type")) for each in members]
                bindings = [f"{name} = {self.type(inner['type'])}" for name, inner in types if inner]
                traits.setdefault((owner, *self.generics(block["generics"])), []).append(
                    self.path(block["trait"], bindings)
                )
        for (owner, parameters, clause), names in traits.items():
            # Two forms of one trait, such as `From`, cannot be in one `impl Trait` if their associated types differ.
            for bounds in [
                " + ".join(name for name in names if "<" not in name),
                *(name for name in names if "<" in name),
            ]:
                if bounds:
                    yield re.sub(r"\bSelf\b", owner, f"fn f{parameters}(it: {owner}) -> impl {bounds}{clause} {{ it }}")

    def member(self, owner: str, item: Json, generics: Json) -> str:
        kind, inner = tagged(item["inner"])
        path = f"<{owner}>::{identifier(item['name'])}"
        if kind == "assoc_const":
            line = f"const C: {self.type(inner['type'])} = {path};"
        else:
            line = self.call(path, inner, generics)
        return re.sub(r"\bSelf\b", owner, re.sub(r"\bself\b", "it", line))

    def implementer(self, path: str, trait: Json) -> str:
        members = []
        for item in (self.index[key] for key in trait["items"]):
            kind, inner = tagged(item["inner"])
            if kind == "function":
                members.append(f"{self.signature(item['name'], inner)} {{ unimplemented!() }}")
            else:
                members.append(f"type {item['name']} = std::pin::Pin<Box<dyn {self.bounds(inner['bounds'])}>>;")
        return f"struct Mine; impl {path} for Mine {{ {' '.join(members)} }}"

    def uses(self) -> Iterator[str]:
        for path, item in self.public:
            if item is None or "module" in item["inner"] or self.paths[item["id"]] != path:
                yield f"use {path};"
                continue
            kind, inner = tagged(item["inner"])
            if kind == "function":
                yield self.call(path, inner)
            elif kind == "constant":
                yield f"const C: {self.type(inner['type'])} = {path};"
            elif kind == "trait":
                yield self.implementer(path, inner)
            elif kind in {"struct", "enum"}:
                yield from self.shape(path, path, item) if kind == "struct" else self.variants(path, item)
                yield from self.implementations(inner["impls"])
            else:
                sys.exit(f"cannot use {path}, which is of the kind {kind}")


if __name__ == "__main__":
    lines = [line for name in sys.argv[1:] for line in Crate(Path(name)).uses()]
    print(HEADER, *(f"const _: () = {{ {line} }};" for line in dict.fromkeys(lines)), sep="\n")
