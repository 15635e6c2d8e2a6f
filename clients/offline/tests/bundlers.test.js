// The installed package under Vite and Next.js. Where it cannot work as it is, its error names a setting that mends it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { build, createServer, preview } from "vite";
import { launchBrowser } from "./harness.js";

/** A function's source. It asks for the first move, which only the book can prove in time. */
const FIRST_MOVE = `async (start) => {
  try {
    const { move, complete } = await new Fourcast(await start()).hint({});
    return complete ? move.name : "a guess";
  } catch (error) {
    return error.message;
  }
}`;

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

await test("Vite's build works as it is, and its dev server with the setting that the error names", async (t) => {
  write(
    "index.html",
    `<!doctype html>
    <meta http-equiv="Content-Security-Policy" content="default-src 'self' 'wasm-unsafe-eval'" />
    <script type="module" src="vite-main.js"></script>`,
  );
  write(
    "vite-main.js",
    `import { Fourcast } from "fourcast-client";
    import { offlineInWorker } from "fourcast-offline";
    (${FIRST_MOVE})(offlineInWorker).then((said) => document.body.append(said));`,
  );
  const browser = await launchBrowser(t);
  const shownBy = async (server) => {
    const page = await browser.newPage();
    try {
      await page.goto(server.resolvedUrls.local[0]);
      return await page.locator("body", { hasText: /\w/ }).innerText({ timeout: 120_000 });
    } finally {
      await page.close();
      await server.close();
    }
  };
  const address = { host: "127.0.0.1", port: 0 };
  const developing = async (optimizeDeps) => {
    const config = { logLevel: "silent", server: address, optimizeDeps: { entries: "index.html", ...optimizeDeps } };
    return (await createServer(config)).listen();
  };

  assert.match(await shownBy(await developing({})), /optimizeDeps\.exclude/);
  assert.equal(await shownBy(await developing({ exclude: ["fourcast-offline"] })), "d1");
  await build({ logLevel: "silent" });
  assert.equal(await shownBy(await preview({ logLevel: "silent", preview: address })), "d1");
});

await test("a Next.js route that webpack builds works with the setting that the error names", async () => {
  write(
    "app/hint/route.js",
    `import { Fourcast } from "fourcast-client";
    import { offline } from "fourcast-offline";
    export const dynamic = "force-dynamic";
    export const GET = async () => new Response(await (${FIRST_MOVE})(offline));`,
  );
  const next = "node_modules/next/dist/bin/next";
  // Vite has set NODE_ENV in this process.
  const env = { ...process.env, NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" };
  const answerWith = async (config) => {
    write("next.config.js", `export default ${JSON.stringify(config)};`);
    execFileSync(process.execPath, [next, "build", "--webpack"], { env });
    const server = spawn(process.execPath, [next, "start", "--hostname=127.0.0.1", "--port=0"], { env });
    try {
      for await (const line of createInterface(server.stdout)) {
        const url = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
        if (url) return await (await fetch(`${url}/hint`)).text();
      }
    } finally {
      server.kill();
    }
  };

  assert.match(await answerWith({}), /serverExternalPackages/);
  assert.equal(await answerWith({ serverExternalPackages: ["fourcast-offline"] }), "d1");
});
