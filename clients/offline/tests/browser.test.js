// The installed package in Chromium: loaded once, then cut off from the network.

import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { context } from "esbuild";
import { launchBrowser } from "./harness.js";

await test("a page plays a whole game in a worker, with the network off", async (t) => {
  cpSync("node_modules/fourcast-offline/dist", "site/offline", { recursive: true });
  writeFileSync("site/index.html", "<!doctype html><title>Offline</title>");
  const server = await context({
    stdin: { contents: 'export * from "fourcast-client"', resolveDir: "." },
    bundle: true,
    format: "esm",
    outfile: "site/client.js",
  });
  t.after(() => server.dispose());
  const { port } = await server.serve({ host: "127.0.0.1", port: 0, servedir: "site" });
  const browser = await launchBrowser(t);

  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${port}/`);
  const fourcast = await page.evaluateHandle(async () => {
    const engine = await (await import("./offline/index.js")).offlineInWorker();
    return new (await import("./client.js")).Fourcast(engine);
  });
  await server.dispose();
  await page.context().setOffline(true);
  await assert.rejects(page.evaluate(() => fetch("./index.html")));

  const played = await fourcast.evaluate(async (fourcast) => {
    const endless = { width: 11, height: 10, time_limit_ms: 30_000 };
    const cancelled = await fourcast.solve(endless, { signal: AbortSignal.timeout(50) }).catch((error) => error.name);
    const refused = await fourcast.state({ moves: "8" }).catch((error) => error.code);
    let state = await fourcast.state();
    while (state.status === "in_progress") {
      const level = state.to_move === "first" ? "perfect" : "normal";
      ({ state } = await fourcast.move({ moves: state.moves, level, seed: 1, time_limit_ms: 30_000 }));
    }
    return { cancelled, refused, winner: state.winner, firstMoveIsProven: (await fourcast.hint({})).complete };
  });
  assert.deepEqual(played, {
    cancelled: "TimeoutError",
    refused: "out_of_range",
    winner: "first",
    firstMoveIsProven: true,
  });
  assert.equal(page.workers().length, 1);
});
