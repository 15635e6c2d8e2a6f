// The strength slider, the opponent that adapts, puzzles and the report.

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
  sentTo,
  storeItems,
  fixture,
  audit,
  shows,
  startService,
  text,
  visit,
} from "./harness.js";

const [service, browser] = await Promise.all([startService(), launchBrowser()]);
after(() => Promise.all([browser.close(), service.stop()]));

test("the slider sets the computer's strength, which a reload and other opponents keep", async (t) => {
  const page = await newPage(t, browser, service.url);
  await visit(page, "/");
  await chooseGame(page, "Strength");
  await page.getByRole("slider").fill("23");
  assert.match(await text(page, "#dial"), /^23 From 1.*Easy \d+/);
  await press(page, "Start");
  await playCells(page, "a1");
  await page.reload();
  await press(page, "Continue");
  const { strength, level } = await sentTo(page, "move", () => playCells(page, "g6"));
  assert.deepEqual([strength, level], [23, undefined]);
  assert.match(await text(page, "#match"), /Strength 23/);

  await chooseGame(page, "Adaptive");
  await press(page, "Start");
  await page.reload();
  await press(page, "Start afresh");
  await page.getByRole("radio", { name: "Strength" }).check();
  assert.equal(await text(page, "#strength-value"), "23");
});

test("the adaptive opponent plays at the service's next strength, and says when that changes", async (t) => {
  const page = await newPage(t, browser, service.url);
  await visit(page, "/");
  await chooseGame(page, "Adaptive", "Computer");
  assert.equal((await sentTo(page, "move", () => press(page, "Start"))).strength, 40);
  assert.ok(await page.locator("#note").isHidden());

  await visit(page, "/?opponent=adaptive&strength=100&moves=121232");
  await playCells(page, "g1");
  assert.equal(await text(page, "#result-title"), "Computer wins");
  const [sent, { next }, move] = await Promise.all([
    sentTo(page, "strength", () => {}),
    answerTo(page, "strength", () => {}),
    sentTo(page, "move", () => press(page, "Rematch")),
  ]);
  const moves = "a1 b1 a2 b2 c1 b3 g1 b4";
  assert.deepEqual(sent, { games: [{ rules: "standard", moves, player: "first", against: 100 }] });
  assert.equal(move.strength, next);
  assert.equal(await text(page, "#note"), `The computer now plays at strength ${next}, down from 100.`);
  assert.match(await text(page, "#match"), new RegExp(`Adaptive ${next}`));
});

test("the report reads stored recent games, passes over a damaged one, and has a missed win to play", async (t) => {
  const page = await newPage(t, browser, service.url, { expectFailedRequests: true });
  const recent = [...JSON.parse(fixture("recent-games-v1")), { seed: 13, game: { moves: "z9", player: "first" } }];
  await storeItems(page, { "fourcast.recent": JSON.stringify(recent) });
  await visit(page, "/");
  await press(page, "Show report");
  await shows(page, "#report-counts", "Won");
  assert.match(await text(page, "#report-counts"), /^Won 1 Drawn 0 Lost 1 Accuracy \d+%$/);
  assert.deepEqual(await page.evaluate(() => JSON.parse(localStorage["fourcast.recent"])), recent);
  await audit(page);

  await press(page, "Play it: Game 1, move 7: a win in 1");
  assert.equal(await text(page, "#status"), "Your turn. Win in 1 move.");
  await playCells(page, "g1");
  assert.equal(await text(page, "#status"), "g1 does not win in 1 move. Try again.");
  await playCells(page, "a4");
  assert.equal(await text(page, "#status"), "Solved!");
});

test("a link to the daily puzzle may give its length", async (t) => {
  const page = await newPage(t, browser, service.url);
  await page.goto("/?puzzle=daily&win_in=2");
  await shows(page, "#status", "Win in 2 moves.");
  assert.match(await text(page, "#match"), /Daily puzzle/);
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
  assert.match(await text(page, "#curl"), new RegExp(`"seed":${other.seed}\\b`));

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

test("a later move that leaves a puzzle's solution is right if it wins as soon", async (t) => {
  const page = await newPage(t, browser, service.url);
  const ask = async (query) => (await fetch(`${service.url}v1/${query}`)).json();
  // After two idle moves, three open at both ends can be made on c1 or on f1.
  const state = await ask("state?moves=4455");
  const solution = (await ask("state?moves=445544316")).history.slice(4);
  const json = { state, win_in: 3, seed: 1, solution, reasons: [], steps: [] };
  await page.route("**/v1/puzzle", (route) => route.fulfill({ json }));
  await page.goto("/?puzzle=1");
  await shows(page, "#status", "Win in 3 moves.");
  await playCells(page, "d3 a1");
  assert.equal(await text(page, "#status"), "a1 does not win in 2 moves. Try again.");
  await playCells(page, "f1");
  assert.match(await text(page, "#status"), /^Computer played \w+\. Win in 1 move\.$/);
});
