// A game survives a reload, a link, another tab and a new game.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  chooseGame,
  discs,
  fixture,
  storeItems,
  launchBrowser,
  newPage,
  playCells,
  press,
  savedMoves,
  shows,
  startService,
  text,
  visit,
} from "./harness.js";

const [service, browser] = await Promise.all([startService(), launchBrowser()]);
after(() => Promise.all([browser.close(), service.stop()]));

const SAVED = fixture("saved-game-v1");

const store = (page, saved) => storeItems(page, { "fourcast.game": saved });

test("a saved game of version 1 opens whole, and is written back as the current version", async (t) => {
  const page = await newPage(t, browser, service.url);
  await store(page, SAVED);
  await visit(page, "/");
  await press(page, "Continue");
  await shows(page, "#status", "Yellow played c3. Red to move.");
  await playCells(page, "a3 c4");
  assert.equal(await text(page, "#result-counts"), "Moves 7 Hints 2 Undos 1 Series 3–2");

  const expected = { ...JSON.parse(SAVED), version: 3 };
  expected.position.moves += " a3 c4";
  const { time, ...written } = await page.evaluate(() => JSON.parse(localStorage["fourcast.game"]));
  assert.deepEqual(written, expected);
  assert.ok(time > 0);
});

test("a saved game of version 2 opens whole", async (t) => {
  const page = await newPage(t, browser, service.url);
  await store(page, fixture("saved-game-v2"));
  await visit(page, "/");
  await press(page, "Continue");
  assert.equal(await text(page, ".scoreboard"), "You 3 wins 5×4, 3 in a row Adaptive 37 · 1 draw Computer 1 win");
  await playCells(page, "e1");
  await shows(page, "#result-counts", /Hints2Undos1/);
});

test("stored settings are all obeyed", async (t) => {
  const page = await newPage(t, browser, service.url);
  await storeItems(page, JSON.parse(fixture("settings-v1")));
  await visit(page, "/");
  assert.equal(await text(page, "#status"), "Du bist am Zug.");
  assert.equal(await page.locator("html").getAttribute("lang"), "de");
  await page.locator("#bar").waitFor();
  assert.ok(await page.locator("#undo").isHidden());
  assert.ok(await page.locator("#muted").isChecked());
});

test("Welcome back offers the last unfinished game, and never a finished or empty one", async (t) => {
  const page = await newPage(t, browser, service.url);
  const saved = (time, moves) => JSON.stringify({ ...JSON.parse(SAVED), version: 2, time, position: { moves } });
  const others = { "fourcast.game.2": saved(2, "a1 b1 a2 b2 a3 b3 a4"), "fourcast.game.3": saved(3, "") };
  await storeItems(page, { "fourcast.game.1": saved(1, "d1 d2"), ...others });
  await visit(page, "/");
  await shows(page, "#resume-text", "saved after 2 moves");

  await storeItems(page, others);
  await visit(page, "/");
  assert.ok(await page.locator("#resume").isHidden());
  assert.equal(await discs(page), 0);
});

test("a saved game that cannot be opened is reported, and stays stored", async (t) => {
  const page = await newPage(t, browser, service.url, { expectFailedRequests: true });
  for (const [saved, complaint] of Object.entries({
    [SAVED.replace('"version": 1', '"version": 4')]: "newer Fourcast",
    [SAVED.replace('"hints": 2', '"hints": "2"')]: "damaged",
    [SAVED.slice(0, 40)]: "damaged",
    null: "damaged",
    [SAVED.replace("c1 a1 c2 a2 c3", "").replace("small", "huge")]: "cannot be opened",
  })) {
    await store(page, saved);
    await visit(page, "/");
    await shows(page, "#notice", complaint);
    await playCells(page, "d1");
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
    "opponent=nobody": /not one of easy, normal, hard, perfect, strength, adaptive, friend/,
    "opponent=strength&strength=101": /from 1 to 100/,
    "puzzle=1&win_in=9": /The puzzle cannot be opened/,
  })) {
    await visit(page, `/?${query}`);
    await shows(page, "#notice-text", complaint);
    assert.equal(await page.locator("#notice-text b").count(), 0);
    assert.equal(await text(page, "#status"), "Your turn.");
  }
});

/** A page whose browser has one saved game between friends: d1 d2 c1. */
async function withSavedGame(t) {
  const page = await newPage(t, browser, service.url, { expectFailedRequests: true });
  await visit(page, "/?moves=44");
  await playCells(page, "c1");
  return page;
}

test("nothing done on a link touches the saved game, and both are offered afterwards", async (t) => {
  const page = await withSavedGame(t);
  await visit(page, "/?rules=small&moves=1212");
  await press(page, "Hint");
  await page.locator("#hint-card").waitFor();
  assert.deepEqual(await savedMoves(page), ["d1 d2 c1"]);
  await page.reload();
  await shows(page, "#status", "Yellow played b2");
  await press(page, "Undo");

  await visit(page, "/?moves=7");
  await playCells(page, "g2");
  await visit(page, "/?moves=8");
  await playCells(page, "a1");
  const moves = await savedMoves(page);
  assert.deepEqual(moves.slice(-2), ["d1 d2 c1", "g1 g2"]);
  assert.ok(moves.includes("a1 b1 a2") && moves.length === 4);

  await page.reload();
  await shows(page, "#resume-text", "the computer (Normal) is saved after 2 moves");
  await page.locator("#resume").getByRole("button", { name: "Open: Two players · Standard · 3 moves" }).click();
  await shows(page, "#status", "Red played c1. Yellow to move.");
  assert.equal(await page.locator("#saved li").count(), 3);
});

test("an older tab follows the game, and its hint does not take the game back", async (t) => {
  const older = await withSavedGame(t);
  const newer = await older.context().newPage();
  await visit(newer, "/");
  await press(newer, "Continue");
  await playCells(newer, "e1");
  await shows(older, "#status", "Yellow played e1");

  // A tab that the browser had put to sleep has missed the news.
  await older.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await older.reload();
  await press(older, "Continue");
  await playCells(newer, "b1");
  await press(older, "Hint");
  await shows(older, "#status", "Red played b1");
  assert.deepEqual(await savedMoves(older), ["d1 d2 c1 e1 b1"]);
});

test("a new game keeps an unfinished one until it is deleted, and Cancel goes back to it", async (t) => {
  const page = await withSavedGame(t);
  await page.reload();
  await press(page, "Start afresh");
  await shows(page, "#setup-kept", "will stay");
  await press(page, "Cancel");
  await playCells(page, "e1");
  assert.deepEqual(await savedMoves(page), ["d1 d2 c1 e1"]);

  for (const preset of ["Small", "Large"]) {
    await chooseGame(page, preset);
    await press(page, "Start");
  }
  assert.deepEqual(await savedMoves(page), ["", "d1 d2 c1 e1"]);
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Delete: Two players · Standard · 4 moves");
  assert.deepEqual(await savedMoves(page), [""]);
});

test("a game that is deleted in one tab stays on the board of another, whatever the first goes on to", async (t) => {
  const first = await withSavedGame(t);
  const second = await first.context().newPage();
  await visit(second, "/?rules=small");
  second.once("dialog", (dialog) => dialog.accept());
  await press(second, "Delete: Two players · Standard · 3 moves");
  await playCells(second, "a1");
  await shows(first, "#saved", "Small · 1 move");
  assert.equal(await text(first, "#status"), "Red played c1. Yellow to move.");
});

test("a new game keeps an unfinished one that came from a link", async (t) => {
  const page = await newPage(t, browser, service.url);
  await visit(page, "/?moves=44");
  await chooseGame(page, "Small");
  await shows(page, "#setup-kept", "will stay");
  await press(page, "Start");
  assert.deepEqual(await savedMoves(page), ["", "d1 d2"]);
});

test("the computer's reply after Continue is saved, and its reply on a link is kept in the address", async (t) => {
  const page = await newPage(t, browser, service.url);
  await store(page, SAVED.replace("friend", "easy").replace('"starter": 1', '"starter": 0'));
  await visit(page, "/");
  await press(page, "Continue");
  await shows(page, "#status", "Computer played");
  assert.match((await savedMoves(page))[0], /^c1 a1 c2 a2 c3 \w\d$/);

  await visit(page, "/?moves=4&opponent=easy");
  await shows(page, "#status", "Computer played");
  assert.equal(new URL(page.url()).searchParams.get("moves").length, 2);
});

test("a browser that saves nothing is said to, and keeps an unfinished game while the page is open", async (t) => {
  const page = await newPage(t, browser, service.url);
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => undefined }));
  await visit(page, "/?moves=44");
  await playCells(page, "c1");
  await shows(page, "#unsaved", "not saving");
  await page.reload();
  await shows(page, "#status", "Red played c1");

  await chooseGame(page, "Small");
  await shows(page, "#setup-kept", "only until you leave or reload this page");
  await press(page, "Start");
  await press(page, "Open: Two players · Standard · 3 moves");
  assert.equal(await text(page, "#status"), "Red played c1. Yellow to move.");
});
