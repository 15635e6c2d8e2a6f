// The strength slider, the opponent that adapts, and puzzles.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  answerTo,
  chooseGame,
  discs,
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

async function sentTo(page, route, action) {
  const [request] = await Promise.all([page.waitForRequest(`**/v1/${route}`), action()]);
  return request.postDataJSON();
}

test("the slider sets the computer's strength, which a reload keeps", async (t) => {
  const page = await newPage(t, browser, service.url);
  await visit(page, "/");
  await chooseGame(page, "Strength");
  await page.getByRole("slider").fill("23");
  assert.match(await text(page, "#dial"), /^23 From 1.*Easy is \d+/);
  await press(page, "Start");
  await playCells(page, "a1");
  await page.reload();
  await press(page, "Continue");
  const { strength, level } = await sentTo(page, "move", () => playCells(page, "g6"));
  assert.deepEqual([strength, level], [23, undefined]);
  assert.match(await text(page, "#match"), /Strength 23/);
});

test("the adaptive opponent starts as Normal, and then plays at the strength of the player's games", async (t) => {
  const page = await newPage(t, browser, service.url);
  const { level_strengths } = await answerTo(page, "rules", () => visit(page, "/"));
  await chooseGame(page, "Adaptive", "Computer");
  assert.equal((await sentTo(page, "move", () => press(page, "Start"))).strength, level_strengths.normal);
  while (await page.locator("#result").isHidden()) {
    await playCells(page, (await page.locator(".playable").first().getAttribute("aria-label")).split(",")[0]);
  }
  const [moves] = await savedMoves(page);

  const [sent, estimate] = await Promise.all([
    sentTo(page, "strength", () => {}),
    answerTo(page, "strength", () => press(page, "Rematch")),
  ]);
  assert.deepEqual(sent, { games: [{ rules: "standard", moves, player: "second" }] });
  assert.equal((await sentTo(page, "move", () => playCells(page, "d1"))).strength, estimate.strength);
  assert.match(await text(page, "#match"), new RegExp(`Adaptive ${estimate.strength}`));
});

test("the daily puzzle refuses a wrong move, is solved, leads to others, and leaves the game alone", async (t) => {
  const page = await newPage(t, browser, service.url, { timezoneId: "Asia/Tokyo" });
  await page.clock.setFixedTime("2026-12-24T20:00:00Z");
  await visit(page, "/?moves=44");
  await playCells(page, "c1");
  const puzzle = await answerTo(page, "puzzle", () => press(page, "Puzzle"));
  assert.equal(puzzle.seed, 20261225);
  assert.match(await text(page, "#match"), /Daily puzzle/);
  assert.ok(await page.locator("#answer").isHidden());

  await page.reload();
  await shows(page, "#status", "Your turn. Win in 3 moves.");
  const wrong = puzzle.state.legal_moves.find(({ name }) => name !== puzzle.solution[0].name).name;
  await playCells(page, wrong);
  assert.equal(await text(page, "#status"), `${wrong} does not win in 3 moves. Try again.`);
  assert.equal(await discs(page), puzzle.state.ply);
  await press(page, "Hint");
  assert.equal(await text(page, "#hint-message"), puzzle.steps[0].text);

  const [first, reply, second, , last] = puzzle.solution.map(({ name }) => name);
  await playCells(page, first);
  assert.equal(await text(page, "#status"), `Computer played ${reply}. Win in 2 moves.`);
  for (const button of ["Hint", "More", "More"]) await press(page, button);
  assert.equal(await text(page, "#hint-title"), `Hint: ${second}`);
  await playCells(page, `${second} ${last}`);
  assert.equal(await text(page, "#status"), "Solved!");
  assert.ok((await text(page, "#puzzle")).includes(puzzle.reasons[0].text));

  await page.getByLabel("Length").selectOption("2");
  const other = await answerTo(page, "puzzle", () => press(page, "Another puzzle"));
  assert.equal(await text(page, "#status"), "Your turn. Win in 2 moves.");
  assert.equal(new URL(page.url()).search, `?puzzle=${other.seed}&win_in=2`);

  await press(page, "Back to game");
  assert.equal(await text(page, "#status"), "Red played c1. Yellow to move.");
  assert.deepEqual(await savedMoves(page), ["d1 d2 c1"]);
});

test("a puzzle's last move may be any that wins", async (t) => {
  const page = await newPage(t, browser, service.url);
  const ask = async (query) => (await fetch(`${service.url}v1/${query}`)).json();
  // Three open at both ends is won at either end, unless the defender blocks one.
  const state = await ask("state?moves=4455");
  const solution = (await ask("state?moves=4455316")).history.slice(4);
  const json = { state, win_in: 2, seed: 1, solution, reasons: [], steps: [] };
  await page.route("**/v1/puzzle", (route) => route.fulfill({ json }));
  await page.goto("/?puzzle=1&win_in=2");
  await shows(page, "#status", "Win in 2 moves.");
  await playCells(page, "c1 g1");
  assert.equal(await text(page, "#status"), "g1 does not win in 1 move. Try again.");
  await playCells(page, "b1");
  assert.equal(await text(page, "#status"), "Solved!");
});
