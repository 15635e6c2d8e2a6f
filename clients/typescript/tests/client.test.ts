import assert from "node:assert/strict";
import { test } from "node:test";
import { Fourcast, FourcastError, type Options, type SolveRequest } from "fourcast-client";

const { FOURCAST_URL, FOURCAST_API_KEY } = process.env;
const fourcast = new Fourcast(FOURCAST_URL, { apiKey: FOURCAST_API_KEY });

/** A client whose first requests are refused as overloaded, and whose later ones reach the service. */
function refused(times: number, retryAfter: string | undefined, options: Options = {}) {
  const sent: number[] = [];
  const problem = { title: "Overloaded", status: 503, code: "overloaded", detail: "The queue is full." };
  const headers = { "Content-Type": "application/problem+json", ...(retryAfter && { "Retry-After": retryAfter }) };
  const send: typeof fetch = async (...request) =>
    sent.push(performance.now()) > times ? fetch(...request) : Response.json(problem, { status: 503, headers });
  return { sent, client: new Fourcast(FOURCAST_URL, { apiKey: FOURCAST_API_KEY, fetch: send, ...options }) };
}

await test("every question is answered", async () => {
  assert.deepEqual((await fourcast.rules()).levels, ["easy", "normal", "hard", "perfect"]);
  assert.equal((await fourcast.state({ moves: "4455667" })).winner, "first");
  assert.equal((await fourcast.hint({ rules: "small", moves: "121212" })).move.name, "a4");
  assert.equal((await fourcast.review({ rules: "small", moves: "1212121" })).reviewed_moves.length, 7);
  const { results } = await fourcast.batch({ requests: [{ state: { moves: "4" } }, { state: { moves: "8" } }] });
  assert.deepEqual([results[0].state?.ply, results[1].error?.code], [1, "out_of_range"]);
  const picture = await fourcast.api.GET("/v1/board.svg", { params: { query: { moves: "44" } }, parseAs: "text" });
  assert.match(picture.data ?? "", /<svg/);
});

await test("zero and false are neither lost nor invented", async () => {
  assert.equal((await fourcast.move({ seed: 0 })).seed, 0);
  assert.equal((await fourcast.state({ gravity: false })).rules.name, "no_gravity");
  assert.equal((await fourcast.state()).rules.name, "standard");
  assert.equal((await fourcast.solve({ width: 4, height: 4, time_limit_ms: 30_000 })).evaluation.score, 0);
});

await test("a refusal is thrown with its code and ply", async () => {
  const error: unknown = await fourcast.state({ moves: "4444444" }).catch((error: unknown) => error);
  assert.ok(error instanceof FourcastError);
  assert.deepEqual([error.code, error.status, error.problem?.ply], ["column_full", 422, 7]);
  await assert.rejects(new Fourcast(FOURCAST_URL).state(), { code: "unauthenticated" });
});

await test("a proxy's error page has a status and no code", async () => {
  const client = new Fourcast(FOURCAST_URL, { fetch: () => Promise.resolve(new Response("<h1>", { status: 502 })) });
  await assert.rejects(client.state(), { name: "FourcastError", status: 502, code: undefined });
});

await test("a retry waits for Retry-After, and sends the same body", async () => {
  const { client, sent } = refused(1, "1");
  assert.equal((await client.state({ moves: "44" })).ply, 2);
  assert.ok(sent[1] - sent[0] > 950);
  assert.equal((await refused(1, new Date(0).toUTCString()).client.state()).ply, 0);
});

await test("retries run out, and there is none without Retry-After or for a long one", async () => {
  for (const [retryAfter, requests] of [
    ["0", 4],
    [undefined, 1],
    ["soon", 1],
    ["31", 1],
  ] as const) {
    const { client, sent } = refused(9, retryAfter);
    await assert.rejects(client.state(), { code: "overloaded" });
    assert.equal(sent.length, requests);
  }
});

await test("a signal cancels a wait and a search", { timeout: 25_000 }, async () => {
  const soon = () => ({ signal: AbortSignal.timeout(50) });
  await assert.rejects(refused(1, "30").client.state({}, soon()), { name: "TimeoutError" });
  await assert.rejects(fourcast.solve({ width: 15, height: 15, time_limit_ms: 30_000 }, soon()), {
    name: "TimeoutError",
  });
});

await test("chances, strength, puzzles and pictures are answered", async () => {
  assert.equal((await fourcast.chances({ moves: "1212121" })).first, 1);
  assert.ok(
    (await fourcast.strength({ games: [{ moves: [1, 2, 1, 2, 1, 2, 1], player: "second" }] })).moves_judged > 0,
  );
  assert.equal((await fourcast.report({ games: [{ moves: "4142434", player: "second" }] })).losses, 1);
  assert.equal((await fourcast.puzzle({ win_in: 2, seed: 1 })).solution.length, 3);
  assert.match(await fourcast.svg({ moves: [4], first_color: "#12ab34" }), /^<svg.*#12ab34/s);
  assert.equal((await fourcast.png({ cell_size: 16 })).type, "image/png");
});

await test("every form of a position type-checks, and means the same in a body and in the stream", async () => {
  const size = { width: 4, height: 3, connect: 3 };
  const state = await fourcast.state({ ...size, moves: "223" });
  const [x, o, none] = [
    [0, 1],
    [1, 0],
    [0, 0],
  ];
  const forms: SolveRequest[] = [
    { ...size, moves: [2, 2, 3] },
    { ...size, moves: 223, board: null },
    { ...size, moves: [1, 1, 2] as const, base: 0 },
    { rules: state.rules, moves: state.history },
    { rules: state.rules, board: state.board },
    { ...size, board: ["0,0,0,0", "0,2,0,0", "0,1,1,0"], turn: 2 },
    { ...size, board: [[], [0, 1], [0], []], layout: "columns_bottom_first", empty: "" },
    { ...size, board: [null, null, null, null, null, "🟡", null, null, null, "🔴", "🔴", null] },
    {
      ...size,
      board: [
        [none, none, none, none],
        [none, o, none, none],
        [none, x, x, none],
      ],
    },
  ];
  const expected = (await fourcast.solve({ ...size, moves: state.moves, time_limit_ms: 30_000 })).evaluation;
  for (const form of forms) {
    const request = { ...form, time_limit_ms: 30_000 };
    const answers = [await fourcast.solve(request)];
    for await (const answer of fourcast.watchSolve(request)) answers[1] = answer;
    assert.deepEqual([answers[0].evaluation, answers[1]], [expected, answers[0]]);
  }
  assert.equal((await fourcast.batch({ requests: [{ state: { moves: [4, 4] } }] })).results[0].state?.ply, 2);
  // @ts-expect-error A misspelt field is still caught, in a request
  await assert.rejects(fourcast.state({ mvoes: "4" }), { code: "unknown_field" });
  // @ts-expect-error and in an answer.
  assert.equal(state.mvoes, undefined);
});

await test("a stream throws a refusal, an error event and an early end, and is closed by a break", async () => {
  await assert.rejects(fourcast.watchSolve({ moves: "8" }).next(), { code: "out_of_range" });
  const streaming = (body: BodyInit) => new Fourcast(() => Promise.resolve(new Response(body))).watchSolve();
  const error = 'event: error\ndata: {"status":500,"code":"internal"}\n\n';
  await assert.rejects(streaming(error).next(), { code: "internal" });
  await assert.rejects(streaming(": keep-alive\n\n").next(), /ended before/);

  let closed = false;
  const endless = new ReadableStream({
    start: (stream) => stream.enqueue(new TextEncoder().encode('event: progress\ndata: {"complete":false}\n\n')),
    cancel: () => void (closed = true),
  });
  for await (const answer of streaming(endless)) if (!answer.complete) break;
  assert.ok(closed);
});
