// The page says what is wrong with the service, and the game waits for it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  boardHasFocus,
  clickCell,
  discs,
  failOnce,
  launchBrowser,
  newPage,
  playCells,
  press,
  savedMoves,
  settled,
  shows,
  startService,
  text,
  visit,
} from "./harness.js";

const [service, browser] = await Promise.all([startService(), launchBrowser()]);
after(() => Promise.all([browser.close(), service.stop()]));

const failingPage = (t) => newPage(t, browser, service.url, { expectFailedRequests: true });

test("a move made in an outage is shown, can be taken back alone, and is played when the service is back", async (t) => {
  const first = await startService();
  t.after(first.stop);
  const page = await newPage(t, browser, first.url, { expectFailedRequests: true });
  await visit(page, "/?moves=4");
  await playCells(page, "d2");
  await page.reload();
  await page.locator("#resume").waitFor();
  await first.stop();
  await press(page, "Continue");
  assert.equal(await discs(page), 2);

  await clickCell(page, "e1");
  await shows(page, "#notice", "cannot be reached. Your game is kept");
  assert.equal(await text(page, "#status"), "Red played e1. Waiting for the service…");
  assert.equal(await page.locator(".pending .seat-0").count(), 1);
  assert.deepEqual(await savedMoves(page), ["d1 d2 e1"]);
  await press(page, "Undo");
  assert.equal(await text(page, "#status"), "Yellow played d2. Red to move.");
  assert.deepEqual(await savedMoves(page), ["d1 d2"]);

  await clickCell(page, "c1");
  await shows(page, "#notice", "cannot be reached");
  t.after((await startService([], first.address)).stop);
  await shows(page, "#status", "Red played c1. Yellow to move.");
  assert.ok(await page.locator("#notice").isHidden());
});

test("a busy service is counted down to, or asked again when the player says, and the focus is kept", async (t) => {
  const page = await failingPage(t);
  await visit(page, "/");
  await failOnce(page, "move", 503, "overloaded", { "Retry-After": "600" });
  await clickCell(page, "d1");
  await shows(page, "#notice", /The service is busy\. Your game is kept\. Trying again in \d+ s\./);
  await shows(page, "#countdown", /in 5\d\d s/);
  assert.equal(await discs(page), 1);
  await press(page, "Try now");
  assert.equal(await discs(page), 2);
  assert.ok(await boardHasFocus(page));
});

test("a hung or refused request for the computer's move is reported, and can be sent again", async (t) => {
  const page = await failingPage(t);
  await visit(page, "/");
  for (const [name, complaint, fail] of [
    ["a1", "slow to answer", () => page.route("**/v1/move", () => {}, { times: 1 })],
    ["g6", "HTTP 404", () => failOnce(page, "move", 404, "not_found")],
    ["b6", "HTTP 400", () => failOnce(page, "move", 400, "unknown_field")],
  ]) {
    await fail();
    await clickCell(page, name);
    await shows(page, "#notice", complaint);
    assert.match(await text(page, "#status"), /Waiting for the service…$/);
    await press(page, "Try now");
    await shows(page, "#status", "Your turn.");
  }
  assert.equal(await discs(page), 6);
});

test("a refused new game leaves the computer to finish its move", async (t) => {
  const page = await failingPage(t);
  await visit(page, "/");
  await failOnce(page, "move", 503, "overloaded", { "Retry-After": "600" });
  await clickCell(page, "d1");
  await shows(page, "#notice", "busy");
  await page.getByRole("button", { name: "New game" }).click();
  await page.getByRole("radio", { name: "Custom" }).check();
  await page.getByLabel("In a row").fill("8");
  await page.keyboard.press("Enter");
  await shows(page, "#setup-error", "In a row");
  await page.keyboard.press("Escape");
  await press(page, "Try now");
  assert.match(await text(page, "#status"), /^Computer played \w+\. Your turn\.$/);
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
  assert.match(await text(page, "#key-help"), /export FOURCAST_API_KEY=/);
  assert.ok(!(await page.content()).includes(key));

  await visit(page, "/?moves=4");
  assert.equal(await discs(page), 1);
});
