import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  cell,
  chooseGame,
  clickCell,
  discs,
  launchBrowser,
  newPage,
  playCells,
  playToTheEnd,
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

const GAMES = [
  { preset: "Standard", level: "Perfect", cells: 42 },
  { preset: "No gravity", level: "Hard", cells: 42 },
];

for (const { preset, level, cells } of GAMES) {
  test(`a whole game of ${preset} against ${level}, with a hint, an undo, a reload and a review`, async (t) => {
    const page = await newPage(t, browser, service.url);
    // A fixed seed keeps the length of the game, and so of the test, the same.
    await page.addInitScript(() => (Math.random = () => 0.5));
    await visit(page, "/");
    await chooseGame(page, preset, level);
    await press(page, "Start");
    assert.equal(await page.getByRole("gridcell").count(), cells);

    await playCells(page, "a1");
    assert.equal(await discs(page), 2);
    await press(page, "Undo");
    assert.equal(await discs(page), 0);

    for (const button of ["Hint", "More", "More"]) await press(page, button);
    const hinted = (await text(page, "#hint-title")).replace("Hint: ", "");
    assert.match((await cell(page, hinted).getAttribute("aria-label")) ?? "", /best move/);
    assert.equal(await page.locator(".outline").count(), 1);
    await playCells(page, hinted);
    assert.equal(await page.locator(".outline").count(), 0);

    await page.reload();
    await press(page, "Continue");
    await shows(page, "#status", /Computer played \w+\. Your turn\./);
    assert.equal(await discs(page), 2);

    await playToTheEnd(page);
    const moves = await discs(page);
    assert.match(await text(page, "#result-counts"), new RegExp(`^Moves ${moves} Hints 1 Undos 1 `));
    assert.equal((await page.locator(".winning-line").count()) === 0, (await text(page, "#result-title")) === "A draw");

    await press(page, "Review game");
    assert.equal(await page.locator("#grades li").count(), moves);
    assert.equal(await page.locator("#graph .point").count(), moves);
    await page.locator("#grades button").first().click();
    await settled(page);
    await press(page, "Next move");
    assert.equal(await discs(page), 2);
    assert.match(await text(page, "#verdict"), /^2\. Computer played/);
  });
}

test("a rematch swaps the starter and keeps the series, and an undo takes a result back", async (t) => {
  const page = await newPage(t, browser, service.url);
  await visit(page, "/?moves=121212");
  await playCells(page, "a6");
  assert.equal(await text(page, "#result-title"), "Red wins");
  assert.equal(await text(page, "#seat-0"), "Red 1 win");

  await press(page, "Undo");
  assert.equal(await discs(page), 6);
  assert.equal(await text(page, "#seat-0"), "Red 0 wins");

  await playCells(page, "a4");
  await press(page, "Rematch");
  assert.equal(await text(page, "#status"), "Yellow to move.");
  await type(page, [..."1212121"]);
  assert.equal(await text(page, "#result-title"), "Yellow wins");
  assert.equal(await text(page, "#result-counts"), "Moves 7 Hints 0 Undos 0 Series 1–1");
});

test("the computer can start, and its opening move cannot be undone", async (t) => {
  const page = await newPage(t, browser, service.url);
  await visit(page, "/");
  await chooseGame(page, "Computer");
  await press(page, "Start");
  assert.equal(await page.locator("#discs .seat-1").count(), 1);
  assert.ok(await page.getByRole("button", { name: "Undo" }).isDisabled());
});

test("an undo while the computer thinks takes back one move, and the reply never lands", async (t) => {
  const page = await newPage(t, browser, service.url);
  await visit(page, "/");
  await page.route("**/v1/move", () => {});
  const asked = page.waitForRequest("**/v1/move");
  await clickCell(page, "d1");
  await asked;
  const dropped = page.waitForEvent("requestfailed");
  await press(page, "Undo");
  await dropped;
  assert.equal(await discs(page), 0);
});

test("a setting turns Undo off, and is remembered", async (t) => {
  const page = await newPage(t, browser, service.url);
  await visit(page, "/?moves=44");
  await press(page, "Settings");
  await page.getByLabel("Allow Undo").uncheck();
  await press(page, "Done");
  assert.ok(await page.locator("#undo").isHidden());
  await visit(page, "/?moves=44");
  assert.ok(await page.locator("#undo").isHidden());
});

test("custom rules are judged by the service, and a full board is a draw", async (t) => {
  const page = await newPage(t, browser, service.url, { expectFailedRequests: true });
  await visit(page, "/");
  await chooseGame(page, "Custom", "Friend");
  await page.getByLabel("Width").fill("3");
  await page.getByLabel("Height").fill("3");
  await page.getByRole("checkbox", { name: "Gravity" }).uncheck();
  await press(page, "Start");
  await shows(page, "#setup-error", "“In a row”");
  assert.doesNotMatch(await text(page, "#setup-error"), /connect/);
  assert.equal(await page.evaluate(() => document.activeElement.id), "connect");

  await page.getByLabel("In a row").fill("3");
  await press(page, "Start");
  await playCells(page, "b2 b2");
  assert.equal(await discs(page), 1);
  await playCells(page, "a1 a3 c1 b1 b3 c2 a2 c3");
  assert.equal(await text(page, "#result-title"), "A draw");
  assert.match(await text(page, "#match"), /1 draw/);
});

test("every winning run gets a line", async (t) => {
  const page = await newPage(t, browser, service.url);
  await visit(page, "/?rules=no_gravity&moves=a1+a6+b1+b6+c1+c6+d2+e6+d3+f6+d4+g6");
  await playCells(page, "d1");
  assert.equal(await page.locator(".winning-line").count(), 2);
});

test("a disc falls and clicks, unless motion is reduced or the sound is muted", async (t) => {
  const page = await newPage(t, browser, service.url, { reducedMotion: "no-preference" });
  await page.addInitScript(() => {
    /** @type {(prototype: any, method: string) => void} */
    const tally = (prototype, method) => {
      const original = prototype[method];
      prototype[method] = function (/** @type {unknown[]} */ ...args) {
        document.title += ` ${method}`;
        return original.apply(this, args);
      };
    };
    tally(Element.prototype, "animate");
    tally(OscillatorNode.prototype, "start");
  });
  await visit(page, "/?opponent=friend");
  await playCells(page, "d1");
  assert.equal(await page.title(), "Fourcast playground animate start");

  await press(page, "Settings");
  await page.getByLabel("Mute").check();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page, "/?opponent=friend");
  await playCells(page, "d1");
  assert.equal(await page.title(), "Fourcast playground");
});
