import assert from "node:assert/strict";
import { after, test } from "node:test";
import { execFileSync } from "node:child_process";
import axe from "axe-core";
import {
  PHONE,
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
  assert.equal(await page.locator("#picture .score.bound").count(), 15);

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
    const audit = async () => {
      const faults = await page.evaluate(
        "axe.run().then((found) => found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`))",
      );
      assert.deepEqual(faults, []);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize()?.width);
    };
    await visit(page, `${RACE}&rules=small&opponent=easy`);
    await page.evaluate(axe.source);
    await page.getByRole("switch").click();
    await press(page, "Hint");
    await shows(page, "#hint-title", "a4");
    await shows(page, "#analysis-progress", /^Proven$/);
    await audit();
    await playCells(page, "a4");
    await press(page, "Review game");
    await audit();
    await chooseGame(page, "Custom");
    await audit();
  });
}
