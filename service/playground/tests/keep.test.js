// A game survives a reload, a link, an outage and a locked service.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  cell,
  discs,
  launchBrowser,
  newPage,
  playCells,
  press,
  settled,
  shows,
  startService,
  text,
  visit,
} from "./harness.js";

const [service, browser] = await Promise.all([startService(), launchBrowser()]);
after(() => Promise.all([browser.close(), service.stop()]));

const SAVED = readFileSync(new URL("fixtures/saved-game-v1.json", import.meta.url), "utf8");

/** @type {(page: import("playwright-core").Page, saved: string) => Promise<void>} */
async function store(page, saved) {
  await visit(page, "/?moves=");
  await page.evaluate((value) => localStorage.setItem("fourcast.game", value), saved);
}

test("a saved game of version 1 opens, and is written back in the same form", async (t) => {
  const page = await newPage(t, browser, service.url);
  await store(page, SAVED);
  await visit(page, "/");
  await press(page, "Continue");
  await shows(page, "#status", "Yellow played c3. Red to move.");
  await playCells(page, "a3 c4");
  assert.equal(await text(page, "#result-counts"), "Moves 7 Hints 2 Undos 1 Series 3–2");

  const expected = JSON.parse(SAVED);
  expected.position.moves += " a3 c4";
  assert.deepEqual(await page.evaluate(() => JSON.parse(localStorage["fourcast.game"])), expected);
});

test("a saved game that cannot be opened is reported, and left until the player moves", async (t) => {
  const page = await newPage(t, browser, service.url, { expectFailedRequests: true });
  for (const [saved, complaint] of Object.entries({
    [SAVED.replace('"version": 1', '"version": 2')]: "newer Fourcast",
    [SAVED.replace('"hints": 2', '"hints": "2"')]: "damaged",
    [SAVED.slice(0, 40)]: "damaged",
    null: "damaged",
    [SAVED.replace("c1 a1 c2 a2 c3", "").replace("small", "huge")]: "cannot be opened",
  })) {
    await store(page, saved);
    await visit(page, "/");
    await shows(page, "#notice", complaint);
    assert.equal(await page.evaluate(() => localStorage["fourcast.game"]), saved);
  }
});

test("a link carries the rules, the moves and the seats to another browser", async (t) => {
  const page = await newPage(t, browser, service.url, { permissions: ["clipboard-read", "clipboard-write"] });
  await visit(page, "/?width=10&height=4&connect=3&gravity=false&starter=opponent&utm_source=chat");
  await playCells(page, "j4 a1 e2");
  await press(page, "Copy link");
  await shows(page, "#share", "Copied");

  const other = await newPage(t, browser, service.url);
  await visit(other, await page.evaluate(() => navigator.clipboard.readText()));
  assert.equal(await text(other, "#status"), "Yellow played e2. Red to move.");
  assert.equal(await other.locator("#grid").ariaSnapshot(), await page.locator("#grid").ariaSnapshot());
});

test("a bad link is explained in plain text, and leaves a game to play", async (t) => {
  const page = await newPage(t, browser, service.url, { expectFailedRequests: true });
  for (const [query, complaint] of Object.entries({
    "moves=4444444": /The link cannot be opened.*full/,
    "moves=<b>4": /The link cannot be opened.*</,
    "opponent=nobody": /not one of easy, normal, hard, perfect, friend/,
  })) {
    await visit(page, `/?${query}`);
    await shows(page, "#notice-text", complaint);
    assert.equal(await page.locator("#notice-text *").count(), 0);
    assert.equal(await text(page, "#status"), "Your turn.");
  }
});

test("when the service goes down the page says so, and plays the move once it is back", async (t) => {
  const first = await startService();
  t.after(first.stop);
  const page = await newPage(t, browser, first.url, { expectFailedRequests: true });
  await visit(page, "/?moves=44");
  await first.stop();
  await cell(page, "c1").click();
  await shows(page, "#notice", "cannot be reached. Your game is kept");
  assert.equal(await discs(page), 2);

  t.after((await startService([], first.address)).stop);
  await shows(page, "#status", "Red played c1");
  assert.ok(await page.locator("#notice").isHidden());
});

test("when the service is busy the page waits as long as it is told to, or until the player asks", async (t) => {
  const page = await newPage(t, browser, service.url, { expectFailedRequests: true });
  await visit(page, "/");
  const headers = { "Content-Type": "application/problem+json", "Retry-After": "600" };
  const json = { title: "Overloaded", status: 503, code: "overloaded", detail: "The queue is full." };
  await page.route("**/v1/move", (route) => route.fulfill({ status: 503, headers, json }), { times: 1 });
  await cell(page, "d1").click();
  await shows(page, "#notice", "The service is busy. Your game is kept. Trying again in 600 s.");
  assert.equal(await discs(page), 1);
  await press(page, "Try now");
  assert.equal(await discs(page), 2);
});

test("a service with API keys asks for one, and the page never shows it", async (t) => {
  const directory = mkdtempSync(join(tmpdir(), "fourcast-"));
  t.after(() => rmSync(directory, { recursive: true }));
  const key = "a-key-for-the-playground-test";
  writeFileSync(join(directory, "keys"), `${key}\n`);
  const locked = await startService(["--api-keys-file", join(directory, "keys")]);
  t.after(locked.stop);

  const page = await newPage(t, browser, locked.url, { expectFailedRequests: true });
  await page.goto("/?rules=small&moves=121212");
  await shows(page, "#notice", "needs an API key");
  await page.getByLabel("API key").fill("wrong");
  await page.keyboard.press("Enter");
  await shows(page, "#notice", "did not accept");
  await page.getByLabel("API key").fill(key);
  await page.keyboard.press("Enter");
  await settled(page);
  assert.equal(await discs(page), 6);

  await page.getByRole("switch").click();
  await shows(page, "#analysis-progress", /^Proven$/);
  assert.match(await text(page, "#curl"), /Bearer \$FOURCAST_API_KEY/);
  assert.ok(!(await page.content()).includes(key));

  await visit(page, "/?moves=4");
  assert.equal(await discs(page), 1);
});
