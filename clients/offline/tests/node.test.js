// The installed package under Node, beside the service at $FOURCAST_URL.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { crc32, gzipSync } from "node:zlib";
import { Fourcast, FourcastError } from "fourcast-client";
import { offline, offlineInWorker } from "fourcast-offline";

const SERVICE = process.env.FOURCAST_URL;
const DIST = "node_modules/fourcast-offline/dist";
const ENDGAME = "454244253274341125565171133363";
const ENDLESS = { width: 11, height: 10, time_limit_ms: 30_000 };

const engine = await offline({ tableMb: 16, books: [] });
const fourcast = new Fourcast(engine);

async function assertSameBytes(transport, path, fields) {
  const init = fields && { method: "POST", body: JSON.stringify(fields) };
  const read = async (response) => ({
    status: response.status,
    type: response.headers.get("content-type"),
    body: Buffer.from(await response.arrayBuffer()).toString("latin1"),
  });
  const served = await read(await fetch(SERVICE + path, init));
  assert.doesNotMatch(served.body, /"complete":false/);
  assert.deepEqual(await read(await transport(new Request(SERVICE + path, init))), served, `${path} ${init?.body}`);
}

await test("complete answers and refusals are the service's bytes, with no book", async () => {
  const positions = [
    { moves: ENDGAME },
    { moves: ENDGAME.slice(0, 18) },
    { rules: "small", moves: "33443412" },
    { rules: "large", moves: "445566" },
    { width: 5, height: 4, connect: 3, moves: "3315" },
    { width: 3, height: 3, connect: 3, gravity: false, moves: "b2 a2" },
    { width: 4, height: 3, board: "..../..../RY..", turn: "Y" },
    { moves: "1212121" },
    { moves: "4444444" },
    { mvoes: "44" },
  ];
  for (const position of positions) {
    const timed = { ...position, time_limit_ms: 30_000 };
    const requests = [
      { state: position },
      { solve: { ...timed, scope: "position" } },
      ...["easy", "normal", "hard"].map((level) => ({ move: { ...timed, level, seed: 7 } })),
    ];
    // Only the first move of the Large position is quick to prove.
    if (position.rules !== "large") {
      requests.push({ hint: timed }, { solve: { ...timed, scope: "line" } });
      requests.push({ move: { ...timed, level: "perfect", seed: 7 } });
    }
    if (position.width) requests.push({ review: timed });
    for (const [[name, fields]] of requests.map(Object.entries)) await assertSameBytes(engine, `/v1/${name}`, fields);
    await assertSameBytes(engine, "/v1/batch", { requests });
  }
});

await test("every question's example in OpenAPI gets the service's bytes, with the books", async () => {
  const withBooks = await offline();
  const { paths } = await (await fetch(`${SERVICE}/openapi.json`)).json();
  const questions = Object.entries(paths).filter(([path]) => path.startsWith("/v1/") && !path.endsWith("stream"));
  assert.ok(questions.length >= 9);
  for (const [path, { get, post }] of questions) {
    const example = post?.requestBody.content["application/json"].example;
    const parameters = get?.parameters ?? [];
    const timed = parameters.some(({ name }) => name === "time_limit_ms") ? { time_limit_ms: 30_000 } : {};
    const given = parameters.filter((it) => "example" in it).map((it) => [it.name, it.example]);
    if (example) await assertSameBytes(withBooks, path, { ...example, ...timed });
    else await assertSameBytes(withBooks, `${path}?${new URLSearchParams({ ...Object.fromEntries(given), ...timed })}`);
  }
});

await test("the opening is proven with no option given, and every book in the package has a name", async () => {
  const own = new Fourcast(await offline());
  for (const rules of ["standard", "small"]) assert.equal((await own.hint({ rules })).complete, true, rules);
  await offline({ books: readdirSync(`${DIST}/books`).map((file) => file.split(".")[0].replaceAll("-", "_")) });
  await assert.rejects(offline({ books: [new URL("missing.book", import.meta.url)] }), /missing.book cannot be loaded/);
});

await test("the deep book is loaded only when it is named", async () => {
  const own = await offline({ tableMb: 4 });
  const ask = () => new Fourcast(own).solve({ moves: "11777112277", time_limit_ms: 1 });
  assert.equal((await ask()).complete, false);
  await own.loadBook("standard_deep");
  assert.equal((await ask()).complete, true);
});

/** A well-formed book of Standard, in format 1, whose one entry scores the empty board as −1. */
function bookWithALostEmptyBoard() {
  const [version, width, height, connect, gravity, ply] = [1, 7, 6, 4, 1, 0];
  const entry = [1, 1, 1, 1, 1, 1, 1, 0xff];
  const contents = Buffer.from([...Buffer.from("FOURCAST"), version, width, height, connect, gravity, ply, ...entry]);
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(crc32(contents));
  return Buffer.concat([contents, checksum]);
}

await test("a book makes an opening instant, and a bad one is refused by its cause", async () => {
  const own = await offline({ tableMb: 4, books: [] });
  const ask = () => new Fourcast(own).solve({ moves: "44", time_limit_ms: 20 });
  assert.equal((await ask()).complete, false);
  await own.loadBook("standard");
  assert.equal((await ask()).evaluation.score, 1);
  await assert.rejects(own.loadBook(new Uint8Array(100)), /The book cannot be used: \w/);
  await assert.rejects(own.loadBook(bookWithALostEmptyBoard()), /The book cannot be used: it contradicts a book/);
  await assert.rejects(own.loadBook("huge"), /Name one of standard, /);
});

await test("a long search lets other questions by, and stops when it is cancelled", async () => {
  const controller = new AbortController();
  const long = fourcast.solve(ENDLESS, { signal: controller.signal });
  await new Promise((resolve) => setTimeout(resolve, 50));
  assert.equal((await fourcast.solve({ moves: ENDGAME, time_limit_ms: 30_000 })).evaluation.score, 1);
  controller.abort();
  await assert.rejects(long, { name: "AbortError" });
});

await test("the largest boards get a guess when the time runs out", async () => {
  for (const gravity of [true, false]) {
    const hint = await fourcast.hint({ width: 15, height: 15, connect: 8, gravity, time_limit_ms: 300 });
    assert.deepEqual([hint.complete, typeof hint.evaluation.estimate], [false, "number"]);
  }
});

await test("the stream has the result", async () => {
  const path = `${SERVICE}/v1/solve/stream?moves=${ENDGAME}&time_limit_ms=30000`;
  const [own, served] = await Promise.all([engine(new Request(path)), fetch(path)]);
  assert.ok((await served.text()).endsWith(await own.text()));
});

await test("mistakes name their cause", async () => {
  await assert.rejects(
    fourcast.state({ moves: "8" }),
    (it) => it instanceof FourcastError && it.code === "out_of_range",
  );
  await assert.rejects(fourcast.state({ moves: " ".repeat(2 << 20) }), { code: "too_large" });
  await assert.rejects(offline({ tableMb: 0 }), /from 1 to 2048/);
  await assert.rejects(offlineInWorker(), /Use offline\(\)/);
  const own = await offline({ tableMb: 1 });
  own.close();
  await assert.rejects(new Fourcast(own).state(), /has been closed/);
});

await test("the module is at most 1.5 MB gzipped", () => {
  assert.ok(gzipSync(readFileSync(`${DIST}/fourcast.wasm`)).length <= 1_500_000);
});
