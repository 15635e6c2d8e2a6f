import assert from "node:assert/strict";
import { after, test } from "node:test";
import { execFileSync } from "node:child_process";
import {
  PHONE,
  answerTo,
  audit,
  cell,
  chooseGame,
  discs,
  launchBrowser,
  newPage,
  playCells,
  press,
  shows,
  startService,
  text,
  type,
  visit,
} from "./harness.js";

const [service, browser] = await Promise.all([startService(), launchBrowser()]);
after(() => Promise.all([browser.close(), service.stop()]));

/** Red has stacked a1 to a3, and Yellow b1 to b3. Red is to move. */
const RACE = "/?moves=121212";

test("analysis shows each move's score and the threats, and goes when switched off", async (t) => {
  const page = await newPage(t, browser, service.url);
  await visit(page, "/?rules=small&moves=121212");
  await page.getByRole("switch").click();
  await shows(page, "#analysis-progress", /^Proven$/);
  assert.equal(await text(page, "#evaluation"), "Red wins in 1 move with best play.");
  assert.equal(await page.locator("#picture .score").count(), 6);
  assert.equal(await cell(page, "a4").getAttribute("aria-label"), "a4, empty, win +12, threat by Red");
  assert.equal(await cell(page, "c1").getAttribute("aria-label"), "c1, empty, loss −12");
  assert.equal(await text(page, "#threats"), "Red would complete a line on a4. Yellow would complete a line on b4.");

  await page.getByRole("switch").click();
  assert.equal(await page.locator("#picture :is(.score, .threat)").count(), 0);
});

test("analysis fills in while the search runs, shows no guess as a score, and follows the position", async (t) => {
  const page = await newPage(t, browser, service.url);
  await visit(page, "/?width=15&height=15&connect=6");
  await page.getByRole("switch").click();
  await shows(page, "#evaluation", "Not proven");
  assert.match(await text(page, "#evaluation"), /The estimate for Red is [+−]?\d\.\d\.$/);
  const figures = await page.locator("#picture .score.bound").allTextContents();
  assert.equal(figures.filter((figure) => /^[+−]?\d\.\d\?$/.test(figure)).length, 15);
  await page.getByText("What the figures mean").click();
  assert.match(await text(page, ".legend"), /\+0\.3\? Nothing is proven\. This is a guess/);

  const followed = page.waitForRequest(/solve\/stream.*moves=h1/);
  await playCells(page, "h1");
  await followed;
});

async function cellsThatSay(page, words) {
  const labels = await page
    .locator(`[role=gridcell][aria-label*="${words}"]`)
    .evaluateAll((all) => all.map((one) => one.ariaLabel));
  return labels.map((label) => label.split(",")[0]).sort();
}

test("a hint gives the idea, then the cells, then the move, counts once, and follows the language", async (t) => {
  const page = await newPage(t, browser, service.url);
  await visit(page, "/?moves=4455");
  const hint = await answerTo(page, "hint", () => press(page, "Hint"));
  assert.equal(await text(page, "#hint-card"), `Hint 1 of 3 ${hint.steps[0].text}`);
  assert.equal(await page.locator(".mark, .outline").count(), 0);
  assert.ok(await page.locator("#answer").isHidden());

  await press(page, "More");
  assert.equal(await text(page, "#hint-message"), hint.steps[1].text);
  assert.deepEqual(await cellsThatSay(page, "marked"), hint.steps[1].cells.map(({ name }) => name).sort());
  assert.equal(await page.locator(".mark").count(), hint.steps[1].cells.length);

  await press(page, "Settings");
  const spanish = await answerTo(page, "hint", () => page.getByLabel("language").selectOption("español"));
  await press(page, "Listo");
  assert.notEqual(spanish.steps[1].text, hint.steps[1].text);
  assert.equal(await text(page, "#hint-message [lang=es]"), spanish.steps[1].text);

  await press(page, "Más");
  assert.deepEqual(await cellsThatSay(page, "mejor jugada"), ["c1"]);
  assert.ok((await text(page, "#hint-card")).includes(spanish.reasons[0].text));
  assert.ok(await page.locator("#answer").isVisible());
  await playCells(page, "c1 b1 f1");
  assert.match(await text(page, "#result-counts"), /Pistas 1 /);

  await page.reload();
  const review = await answerTo(page, "review", () => press(page, "Analizar partida"));
  assert.equal(await text(page, "#review-summary [lang=es]"), review.summary);
  assert.match(await text(page, "#review-summary"), /Primer jugador: Rojo\. Segundo: Amarillo\. Precisión/);
  assert.match(await text(page, "#curl"), /"lang":"es"/);
});

test("the evaluation bar shows each seat's chances when it is asked for", async (t) => {
  const page = await newPage(t, browser, service.url);
  await visit(page, `${RACE}&starter=opponent`);
  assert.ok(await page.locator("#bar").isHidden());
  await press(page, "Settings");
  const chances = await answerTo(page, "chances", () => page.getByLabel("evaluation bar").check());
  await press(page, "Done");
  const [yellow, draw, red] = [chances.first, chances.draw, chances.second].map((share) => Math.round(100 * share));
  await page.getByRole("img", { name: `a guess: Red ${red}%, draw ${draw}%, Yellow ${yellow}%` }).waitFor();

  await playCells(page, "a4");
  await page.getByRole("img", { name: "Yellow 100%" }).waitFor();
  const heights = await page
    .locator("#bar")
    .evaluate((bar) => [null, "::before"].map((part) => getComputedStyle(bar, part).height));
  assert.equal(heights[1], heights[0], "with motion reduced, the bar is full at once");
});

test("the bar shows a proof in place of the guess, from the analysis, the hint or the review", async (t) => {
  const page = await newPage(t, browser, service.url);
  const proven = () => page.getByRole("img", { name: "Proven with best play: You 100%, draw 0%, Computer 0%" });
  await visit(page, "/?opponent=easy&moves=d1 f1 b1 c1 b2 c2 b3 b4 c3 c4 a1 f2 f3 d2 f4 c5 c6 f5 b5 b6 f6 g1");
  await page.getByRole("switch").click();
  await shows(page, "#evaluation", "You win in 6 moves");
  assert.equal(await proven().count(), 1);
  assert.match(await text(page, "#chances"), /^Proven/);

  await press(page, "Settings");
  await page.getByLabel("evaluation bar").check();
  await visit(page, "/?opponent=easy&moves=4455");
  await page.getByRole("img", { name: "as a guess" }).waitFor();
  for (const button of ["Hint", "More", "More"]) await press(page, button);
  assert.equal(await proven().count(), 1);

  await visit(page, "/?opponent=easy&moves=4455316");
  await press(page, "Review game");
  await page.locator('#grades [data-ply="4"]').click();
  await shows(page, "#status", "move 4");
  assert.equal(await proven().count(), 1);
});

test("a review opens at the key moment, gives the reason and the better move, and steps through the refutation", async (t) => {
  const page = await newPage(t, browser, service.url);
  await visit(page, "/?moves=4455316");
  const review = await answerTo(page, "review", () => press(page, "Review game"));
  const { reasons, better, refutation } = review.reviewed_moves[3];
  assert.equal(await text(page, "#status"), `Reviewing move ${review.key_moment} of 7.`);
  await page.locator('#grades [data-ply="4"]').click();
  await shows(page, "#status", "move 4");
  assert.match(await text(page, "#verdict"), /^4\. Yellow played e2: a (blunder|mistake)/);
  assert.ok((await text(page, "#verdict")).includes(reasons[0].text));
  assert.deepEqual(await cellsThatSay(page, "best move"), [better.name]);
  assert.ok((await text(page, "#review-summary")).startsWith(review.summary));

  for (const [index, { name }] of refutation.entries()) {
    await press(page, index === 0 ? "Show the refutation" : "Next");
    assert.equal(await text(page, "#status"), `Refutation ${index + 1} of 3: ${index % 2 ? "Yellow" : "Red"} ${name}.`);
  }
  assert.equal(await page.locator(".winning-line").count(), 1);
  await press(page, "Back");
  assert.equal(await discs(page), 6);

  await page.locator("#step").focus();
  await type(page, ["ArrowLeft", "ArrowLeft"]);
  assert.equal(await discs(page), 2);
  await page.locator('#graph [data-ply="5"]').click();
  await shows(page, "#status", "Reviewing move 5 of 7.");
  await press(page, "Close review");
  assert.equal(await discs(page), 7);
});

test("a review scores the choices of the player who moved, shares the step shown, and stays in the panel", async (t) => {
  const page = await newPage(t, browser, service.url, { permissions: ["clipboard-read", "clipboard-write"] });
  await visit(page, "/?rules=small&moves=12121232&opponent=easy");
  await press(page, "Review game");
  await page.locator('#grades [data-ply="7"]').click();
  await shows(page, "#status", "move 7");
  assert.match(await text(page, "#curl"), /v1\/review.*"player":"first"/);
  assert.doesNotMatch(await text(page, "#review-summary"), /(first|second) player/i);
  await press(page, "/v1/state");
  assert.match(await text(page, "#curl"), /v1\/state/);

  await page.getByRole("switch").click();
  await shows(page, "#analysis-progress", /^Proven$/);
  assert.match(await cell(page, "a4").getAttribute("aria-label"), /best move, win \+12/);
  assert.equal(await text(page, "#evaluation"), "Before this move: You win in 1 move with best play.");

  await press(page, "Copy link");
  await shows(page, "#share", "Copied");
  await visit(page, await page.evaluate(() => navigator.clipboard.readText()));
  assert.equal(await text(page, "#status"), "Red played c1. Yellow to move.");
});

test("the panel's curl command gives the panel's answer", async (t) => {
  const page = await newPage(t, browser, service.url);
  await visit(page, "/");
  await playCells(page, "d1");
  const command = await page.locator("#curl").innerText();
  assert.match(command, /^curl '.*\/v1\/move'/);
  const answer = execFileSync("sh", ["-c", `${command} --silent --noproxy '*'`], { encoding: "utf8" });
  assert.deepEqual(JSON.parse(await text(page, "#answer")), JSON.parse(answer));
});

for (const [device, options] of Object.entries({
  "a light desktop": { colorScheme: /** @type {const} */ ("light") },
  "a small, dark phone": {
    ...PHONE,
    viewport: { width: 320, height: 640 },
    colorScheme: /** @type {const} */ ("dark"),
  },
})) {
  test(`axe finds no fault and nothing overflows on ${device}`, async (t) => {
    const page = await newPage(t, browser, service.url, options);
    await visit(page, `${RACE}&rules=small&opponent=easy`);
    await page.getByRole("switch").click();
    for (const button of ["Hint", "More", "More"]) await press(page, button);
    await shows(page, "#analysis-progress", /^Proven$/);
    await audit(page);
    await playCells(page, "a4");
    await press(page, "Review game");
    await audit(page);
    await chooseGame(page, "Custom", "Strength");
    await audit(page);
    await press(page, "Cancel");
    await press(page, "Puzzle");
    await audit(page);
    await press(page, "Settings");
    await audit(page);
  });
}
