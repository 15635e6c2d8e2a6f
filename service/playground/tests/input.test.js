// The board plays what the player meant, and nothing else.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  PHONE,
  boardHasFocus,
  cell,
  chooseGame,
  discs,
  launchBrowser,
  newPage,
  playCells,
  press,
  settled,
  shows,
  startService,
  text,
  type,
  visit,
} from "./harness.js";

const [service, browser] = await Promise.all([startService(), launchBrowser()]);
after(() => Promise.all([browser.close(), service.stop()]));

test("only open columns are marked, previewed and playable", async (t) => {
  const page = await newPage(t, browser, service.url);
  await visit(page, "/?moves=444444");
  assert.deepEqual(await page.locator(".open").allTextContents(), [..."▼▼▼▼▼▼"]);
  await cell(page, "c5").hover();
  assert.equal(await page.locator("#preview .ghost .seat-0").count(), 1);
  await playCells(page, "d6");
  assert.equal(await page.locator("#preview .disc").count(), 0);
  assert.equal(await discs(page), 6);
});

test("a tap plays on a phone, and leaves no preview behind", async (t) => {
  const page = await newPage(t, browser, service.url, PHONE);
  await visit(page, "/?opponent=friend");
  await cell(page, "e4").tap();
  await shows(page, "#status", "Red played e1");
  assert.equal(await page.locator("#preview .disc").count(), 0);
});

/** Two clicks that the page sees 150 ms apart however slow the machine, though it has acted on the first by then. */
async function doubleClick(page, target, secondCount) {
  const { x, y, width, height } = await target.boundingBox();
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [timestamp, clickCount] of [
    [start, 1],
    [start + 0.15, secondCount],
  ]) {
    for (const type of ["mousePressed", "mouseReleased"]) {
      const where = { x: x + width / 2, y: y + height / 2 };
      await session.send("Input.dispatchMouseEvent", { type, button: "left", timestamp, clickCount, ...where });
    }
    await settled(page);
  }
  return { x: x + width / 2, y: y + height / 2 };
}

test("a double click or tap plays one move, and one on Continue or Start plays none", async (t) => {
  const page = await newPage(t, browser, service.url, { viewport: { width: 880, height: 800 } });
  const overBoard = (point) =>
    page
      .locator("#grid")
      .evaluate((grid, { x, y }) => grid.getRootNode().elementFromPoint(x, y).matches(".playable"), point);
  await visit(page, "/?opponent=friend");
  await doubleClick(page, cell(page, "a3"), 2);
  // Some browsers count each tap of a double tap as a first click.
  await doubleClick(page, cell(page, "g3"), 1);
  assert.equal(await discs(page), 2);

  await page.reload();
  assert.ok(await overBoard(await doubleClick(page, page.getByRole("button", { name: "Continue" }), 1)));
  assert.equal(await discs(page), 2);
  // The dialog is tall, so only a tall board lies under Start.
  await page.evaluate(() => document.body.style.setProperty("--fourcast-board-height", "900px"));
  await chooseGame(page);
  assert.ok(await overBoard(await doubleClick(page, page.getByRole("button", { name: "Start", exact: true }), 2)));
  assert.equal(await discs(page), 0);
});

test("a held key acts once", async (t) => {
  const page = await newPage(t, browser, service.url);
  const hold = async (key) => {
    for (let count = 0; count < 3; count++) {
      await page.keyboard.down(key);
      await settled(page);
    }
    await page.keyboard.up(key);
  };
  await visit(page, "/?opponent=friend");
  for (const [key, played] of [
    ["4", 1],
    ["ArrowLeft", 1],
    ["Enter", 2],
    ["Space", 3],
  ]) {
    await hold(key);
    assert.equal(await discs(page), played);
  }
  await page.locator("#undo").focus();
  await hold("Enter");
  assert.equal(await discs(page), 2);
});

test("the keyboard plays the cell that was typed, on every kind of board, or says why not", async (t) => {
  const page = await newPage(t, browser, service.url);
  const boards = {
    "rules=standard": {
      "8 0 2": "b1",
      "c 4": "c4 is not open.",
      "z 4": "z4 is not open.",
      "a Space g a m e 4": "That is no move.",
      "g g Enter": "Press 1 to 7 to drop a disc, or use the arrows and Enter.",
      "C 1": "c1",
      "c Enter": "c2",
      "c 3 Enter": "c3",
      "4 Enter": "d1",
      "4 Space": "d2",
      "a Escape 7": "g1",
      "ArrowRight ArrowLeft Enter": "f1",
    },
    "rules=no_gravity": { "2 5": "b5", "c 4": "c4", "3 4": "c4 is not open.", "ArrowRight ArrowUp Space": "d5" },
    "width=15": { "1 2 Enter": "l1", "o Enter": "o1", "9 Enter": "i1" },
    "width=15&height=15&gravity=false": {
      "h 1 2 Enter": "h12",
      "h 1 Enter": "h1",
      "o 9": "o9",
      "a 1 6": "a16 is not open.",
      "1 2 b 2": "b2",
    },
  };
  for (const [rules, moves] of Object.entries(boards)) {
    await visit(page, `/?${rules}`);
    let played = 0;
    for (const [keys, result] of Object.entries(moves)) {
      await type(page, keys.split(" "));
      if (result.endsWith(".")) assert.equal(await text(page, "#keys"), result);
      else assert.match(await text(page, "#status"), new RegExp(`played ${result}\\.`), keys);
      assert.equal(await discs(page), result.endsWith(".") ? played : ++played, keys);
    }
  }
});

test("a move typed while the computer thinks is answered, and keys work from the game's buttons alone", async (t) => {
  const page = await newPage(t, browser, service.url);
  await visit(page, "/");
  await page.route("**/v1/move", () => {}, { times: 1 });
  await page.keyboard.press("4");
  await shows(page, "#status", "thinking");
  await page.keyboard.press("3");
  assert.equal(await text(page, "#keys"), "c1 was not played. Wait for your turn.");

  await press(page, "Undo");
  await type(page, ["5"]);
  assert.match(await cell(page, "e1").getAttribute("aria-label"), /^e1, You/);
  await page.locator("#new-game").focus();
  await type(page, ["1"]);
  assert.equal(await discs(page), 2);
});

test("a half-typed move outlasts a pause and the mouse, and Enter plays where the preview is", async (t) => {
  const page = await newPage(t, browser, service.url);
  await visit(page, "/?rules=no_gravity");
  assert.equal(await page.locator(".open").count(), 0);
  await cell(page, "f2").hover();
  await type(page, ["Enter"]);
  await shows(page, "#status", "Red played f2");

  await type(page, ["2"]);
  assert.match(await text(page, "#keys"), /^b: now type the row/);
  await cell(page, "g6").hover();
  await page.waitForTimeout(2100);
  await type(page, ["5"]);
  await shows(page, "#status", "Yellow played b5");

  await type(page, ["ArrowUp"]);
  await cell(page, "a1").hover();
  await type(page, ["Enter"]);
  await shows(page, "#status", "Red played a1");
});

test("the focus starts on the chosen opponent, and goes to the board, where a second Enter plays nothing", async (t) => {
  const page = await newPage(t, browser, service.url);
  await visit(page, "/?opponent=friend");
  await press(page, "New game");
  assert.equal(await page.evaluate(() => document.activeElement.value), "friend");
  await page.getByRole("radio", { name: "Small" }).check();
  await type(page, ["Enter"]);
  assert.ok(await boardHasFocus(page));
  await type(page, ["Enter"]);
  assert.equal(await discs(page), 0);
  await type(page, ["Enter"]);
  assert.equal(await discs(page), 1);
});
