// The rule sets beyond a size: what the board shows of them, and how their moves are made.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  cell,
  chooseGame,
  discs,
  fixture,
  launchBrowser,
  newPage,
  playCells,
  press,
  shows,
  startService,
  storeItems,
  text,
  type,
  visit,
} from "./harness.js";

const [service, browser] = await Promise.all([startService(), launchBrowser()]);
after(() => Promise.all([browser.close(), service.stop()]));

const label = (page, name) => cell(page, name).getAttribute("aria-label");

test("each variant is offered, and the computer answers a move in it", async (t) => {
  const page = await newPage(t, browser, service.url);
  await visit(page, "/");
  for (const [preset, atStart] of Object.entries({ "Five-in-a-Row": 12, Cylinder: 0, Misère: 0, PopOut: 0 })) {
    await chooseGame(page, preset);
    await press(page, "Start");
    assert.equal(await discs(page), atStart, preset);
    assert.equal(await page.locator("#note").isVisible(), atStart === 0, preset);
    await playCells(page, "d6");
    assert.equal(await discs(page), atStart + 2, preset);
    await press(page, "Undo");
    assert.equal(await discs(page), atStart, preset);
  }
});

test("a line across the joined edge leaves on one side and enters on the other", async (t) => {
  const page = await newPage(t, browser, service.url);
  await visit(page, "/?rules=cylinder&moves=6677112");
  assert.equal(await text(page, "#result-title"), "Red wins");
  const covers = (x) =>
    page.locator(".winning-line .edge").evaluate((line, x) => line.isPointInStroke({ x, y: 550 }), x);
  assert.deepEqual(await Promise.all([5, 100, 350, 600, 695].map(covers)), [true, true, false, true, true]);
});

test("blocked cells are chosen in the dialog, shown, fallen through and kept in the link", async (t) => {
  const page = await newPage(t, browser, service.url);
  await visit(page, "/");
  await chooseGame(page, "Custom", "Friend");
  await page.getByLabel("Blocked cells").fill("d2, a1");
  await page.getByLabel("A line loses").check();
  await press(page, "Start");
  assert.equal(await page.locator("#picture .blocked").count(), 2);
  assert.equal(await label(page, "d2"), "d2, blocked, drops to d1");
  await type(page, [..."4546464"]);
  assert.equal(await label(page, "d3"), "d3, Red");
  assert.match(await text(page, "#match"), /^7×6, 4 in a row, misère/);

  await page.reload();
  await press(page, "Continue");
  await type(page, [..."74"]);
  assert.equal(await text(page, "#status"), "Red played d6. Yellow wins.");
});

test("the review of a line completed in misère calls it a blunder, with no doubt", async (t) => {
  const page = await newPage(t, browser, service.url);
  await visit(page, "/?rules=misere&width=5&height=4&moves=1212121&opponent=easy");
  // On a large board the search can leave the best move unproven.
  await page.route("**/v1/review", async (route) => {
    const review = await (await route.fetch()).json();
    review.reviewed_moves.at(-1).grade = "unknown";
    await route.fulfill({ json: review });
  });
  await press(page, "Review game");
  assert.equal(await page.locator("#grades button").last().getAttribute("aria-label"), "7. You played a4: a blunder.");
});

test("a disc that can be popped is marked, and is popped by a click or by name", async (t) => {
  const page = await newPage(t, browser, service.url);
  await visit(page, "/?rules=pop_out&moves=4435");
  assert.equal(await page.locator(".can-pop").count(), 2);
  assert.equal(await label(page, "d1"), "d1, Red, can be popped");
  await playCells(page, "d1");
  assert.equal(await text(page, "#status"), "Red played pd1. Yellow to move.");
  assert.match(await label(page, "d1"), /^d1, Yellow, can be popped/);

  await type(page, ["p", "3"]);
  assert.equal(await text(page, "#keys"), "Column 3 cannot be popped.");
  await type(page, ["p", "e", "Enter", "p", "3"]);
  assert.equal(await discs(page), 1);
  await press(page, "Undo");
  assert.equal(await text(page, "#status"), "Yellow played pe1. Red to move.");
});

test("a claimed draw is saved, ends the game, and can be taken back and claimed again", async (t) => {
  const page = await newPage(t, browser, service.url);
  await storeItems(page, { "fourcast.game": fixture("saved-game-v3") });
  await visit(page, "/");
  assert.equal(await text(page, "#status"), "Red claimed a draw.");
  assert.equal(await text(page, "#result-counts"), "Moves 8 Hints 2 Undos 1 Series 3–1");
  assert.equal(await page.locator(".playable").count(), 0);

  await press(page, "Undo");
  assert.equal(await text(page, "#status"), "Yellow played pb1. Red to move.");
  await press(page, "Claim a draw");
  await page.reload();
  await shows(page, "#result-title", "A draw");
  await press(page, "Rematch");
  assert.match(await text(page, "#match"), /2 draws/);
});

test("the computer claims a draw where the service says that claiming is best", async (t) => {
  const page = await newPage(t, browser, service.url);
  await page.route("**/v1/move", async (route) => {
    const answer = await (await route.fetch()).json();
    await route.fulfill({ json: { ...answer, claim_draw: true } });
  });
  await visit(page, "/?rules=pop_out&opponent=easy&starter=opponent&moves=12p1p212p1");
  await playCells(page, "b1");
  assert.equal(await text(page, "#status"), "Computer claimed a draw.");
  assert.equal(await discs(page), 0);
  await press(page, "Undo");
  assert.equal(await text(page, "#status"), "Computer played pa1. Your turn.");
});
