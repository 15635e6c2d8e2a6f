// The example page in a real browser, served from another origin than the service's.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { context } from "esbuild";
import { chromium } from "playwright-core";

await test("a page calls gRPC-Web and the JSON client, and reads a typed error", async (t) => {
  const server = await context({});
  t.after(() => server.dispose());
  const servedir = fileURLToPath(new URL("../typescript/examples/grpc-web", import.meta.url));
  const { port } = await server.serve({ host: "127.0.0.1", port: 0, servedir });
  const find = "command -v chromium-headless-shell || command -v chromium";
  const executablePath = process.env.CHROMIUM ?? execSync(find, { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  t.after(() => browser.close());

  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${port}/`);
  await page.getByLabel("Service").fill(process.env.FOURCAST_URL ?? "");
  await page.getByLabel("API key").fill(process.env.FOURCAST_API_KEY ?? "");
  await page.getByLabel("Moves").fill("121212");
  await page.getByRole("button").click();
  await page.locator("#hint", { hasText: "a4" }).waitFor();
  assert.match(await page.locator("#scores").innerText(), /^a4: 18\n/);

  await page.getByLabel("Moves").fill("4444444");
  await page.getByRole("button").click();
  await page.locator("#scores", { hasText: /^COLUMN_FULL: .*column 4/ }).waitFor();
});
