// Today's contract against the baseline, and proof that each kind of break would be caught.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { breakingChanges } from "./breaking.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** @type {(path: string) => string} */
const read = (path) => readFileSync(join(ROOT, path), "utf8");

const released = () => JSON.parse(read("clients/baseline/openapi.json"));

/** @type {(workspace: string) => { status: number | null, stdout: string, stderr: string }} */
const bufBreaking = (workspace) =>
  spawnSync("buf", ["breaking", workspace, "--against", join(ROOT, "clients/baseline/proto.binpb")], {
    encoding: "utf8",
  });

await test("the JSON API keeps the baseline's promises", () => {
  assert.deepEqual(breakingChanges(released(), JSON.parse(read("openapi.json"))), []);
});

await test("the .proto files keep the baseline's promises", () => {
  const { status, stdout, stderr } = bufBreaking(ROOT);
  assert.equal(status, 0, stdout + stderr);
});

await test("the packages have the contract's version", () => {
  const { version } = JSON.parse(read("openapi.json")).info;
  assert.equal(JSON.parse(read("clients/typescript/package.json")).version, version);
  assert.equal(/^version = "(.*)"/m.exec(read("clients/python/pyproject.toml"))?.[1], version);
});

await test("a generated Go client has no clashing constants, and accepts new fields in answers", () => {
  const schemas = Object.entries(JSON.parse(read("openapi.json")).components.schemas);
  const constants = schemas.flatMap(([, schema]) => schema["x-enum-varnames"] ?? schema.enum ?? []);
  assert.deepEqual([...new Set(constants)], constants);
  const unsaid = schemas.filter(([, schema]) => schema.properties && schema.additionalProperties === undefined);
  assert.deepEqual(
    unsaid.map(([name]) => name).filter((name) => !name.startsWith("Connectx")),
    [],
  );
});

await test("a renamed proto field is caught", (t) => {
  const copy = mkdtempSync(join(tmpdir(), "fourcast-"));
  t.after(() => rmSync(copy, { recursive: true }));
  for (const path of ["buf.yaml", "proto"]) cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  const file = "proto/fourcast/v1/game.proto";
  writeFileSync(join(copy, file), read(file).replace("int32 min_score", "int32 least_score"));
  const { status, stdout } = bufBreaking(copy);
  assert.notEqual(status, 0);
  assert.match(stdout, /min_score/);
});

/** @typedef {Record<string, (schemas: any, paths: any) => unknown>} Changes */

/** @type {Changes} */
const BREAKS = {
  "a route is removed": (_, paths) => delete paths["/v1/hint"],
  "a method is removed": (_, paths) => delete paths["/v1/hint"].get,
  "an operation is renamed": (_, paths) => (paths["/v1/hint"].post.operationId = "hint"),
  "a query field is removed": (_, paths) => paths["/v1/hint"].get.parameters.pop(),
  "a query field becomes required": (_, paths) => (paths["/v1/hint"].get.parameters[0].required = true),
  "a request field is removed": ({ MoveRequest }) => delete MoveRequest.properties.seed,
  "a request field becomes required": ({ MoveRequest }) => (MoveRequest.required = ["level"]),
  "a request field stops taking null": ({ MoveRequest }) => (MoveRequest.properties.seed.type = "integer"),
  "a request's range narrows": ({ MoveRequest }) => (MoveRequest.properties.width.maximum = 9),
  "a request's enum loses a value": ({ Scope }) => Scope.enum.pop(),
  "an answer's field is removed": ({ Cell }) => delete Cell.properties.index,
  "an answer's optional field is removed": ({ State }) => delete State.properties.winner,
  "an answer's field becomes optional": ({ Cell }) => Cell.required.pop(),
  "an answer's field changes type": ({ Cell }) => (Cell.properties.row.type = "string"),
  "an answer's field may be null": ({ Evaluation }) => (Evaluation.properties.score.type = ["integer", "null"]),
  "an answer's enum gains a value": ({ Grade }) => Grade.enum.push("brilliant"),
  "a preset is removed": ({ Preset }) => Preset.enum.shift(),
  "an error code is renamed": ({ ErrorCode }) => (ErrorCode.enum[0] = "malformed"),
};

/** @type {Changes} */
const ADDITIONS = {
  "a new route": (_, paths) => (paths["/v1/new"] = paths["/v1/rules"]),
  "a new query field": (_, paths) => paths["/v1/hint"].get.parameters.unshift({ name: "new", in: "query", schema: {} }),
  "a new request field": ({ MoveRequest }) => (MoveRequest.properties.new = { type: "string" }),
  "a wider range in a request": ({ MoveRequest }) => (MoveRequest.properties.width.maximum = 19),
  "a new value in a request's enum": ({ Scope }) => Scope.enum.push("tree"),
  "a new error code": ({ ErrorCode }) => ErrorCode.enum.push("cannot_castle"),
  "a new preset": ({ Preset }) => Preset.enum.push("torus"),
  "a new field in an answer": ({ Cell }) => {
    Cell.properties.new = { type: "string" };
    Cell.required.push("new");
  },
  "a new description": ({ Cell }) => (Cell.description = "A place."),
};

/** @param {Changes[string]} change */
function breaksAfter(change) {
  const document = released();
  change(document.components.schemas, document.paths);
  return breakingChanges(released(), document);
}

for (const [name, change] of Object.entries(BREAKS)) {
  await test(`it is a break when ${name}`, () => assert.notDeepEqual(breaksAfter(change), []));
}
for (const [name, change] of Object.entries(ADDITIONS)) {
  await test(`${name} is no break`, () => assert.deepEqual(breaksAfter(change), []));
}
