import assert from "node:assert/strict";
import { after, test } from "node:test";
import { execFileSync } from "node:child_process";
import {
  PHONE,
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
  assert.equal(await text(page, "#threats"), "Red would win on a4. Yellow would win on b4.");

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
  assert.equal(figures.filter((figure) => /^~[+−]?\d\.\d$/.test(figure)).length, 15);
  await page.getByText("What the figures mean").click();
  assert.match(await text(page, ".legend"), /~\+0\.3 Nothing is proven\. This is a guess/);

  const followed = page.waitForRequest(/solve\/stream.*moves=h1/);
  await playCells(page, "h1");
  await followed;
});

test("a review opens at the turning point and names the better move", async (t) => {
  const page = await newPage(t, browser, service.url);
  await visit(page, "/?rules=small&moves=12121232");
  await press(page, "Review game");
  assert.match(await text(page, "#review-summary"), /turned at move 7/);
  assert.match(await text(page, "#verdict"), /^7\. Red played c1: a blunder\. Missed win.* Best was a4\./);
  assert.equal(await page.locator(".outline").count(), 1);

  await type(page, ["ArrowLeft", "ArrowLeft"]);
  assert.equal(await discs(page), 5);
  await page.locator('#graph [data-ply="2"]').click();
  await shows(page, "#status", "Reviewing move 2 of 8.");
  await press(page, "Close review");
  assert.equal(await discs(page), 8);
});

test("a review scores the choices of the player who moved, shares the step shown, and stays in the panel", async (t) => {
  const page = await newPage(t, browser, service.url, { permissions: ["clipboard-read", "clipboard-write"] });
  await visit(page, "/?rules=small&moves=12121232&opponent=easy");
  await press(page, "Review game");
  await press(page, "Previous move");
  await press(page, "Next move");
  assert.match(await text(page, "#curl"), /v1\/review/);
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
    await press(page, "Hint");
    await shows(page, "#hint-title", "a4");
    await shows(page, "#analysis-progress", /^Proven$/);
    await audit(page);
    await playCells(page, "a4");
    await press(page, "Review game");
    await audit(page);
    await chooseGame(page, "Custom");
    await audit(page);
  });
}
