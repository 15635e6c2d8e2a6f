// What matters is on the screen of a phone, without scrolling.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  PHONE,
  clickCell,
  playCells,
  failOnce,
  launchBrowser,
  newPage,
  press,
  shows,
  startService,
  visit,
} from "./harness.js";

const [service, browser] = await Promise.all([startService(), launchBrowser()]);
after(() => Promise.all([browser.close(), service.stop()]));

async function assertOnScreen(page, ...selectors) {
  const screen = page.viewportSize();
  for (const selector of ["#board", ...selectors]) {
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    const inside = x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height;
    assert.ok(inside, `${selector} is at ${x},${y} and ${width}×${height}`);
  }
}

const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const LEAST_TOUCH_PIXELS = 44;

async function assertTouchable(page) {
  const small = await page
    .locator("button:visible, summary:visible, select:visible")
    .evaluateAll(
      (all, least) => all.filter((one) => one.offsetHeight < least).map((one) => one.textContent),
      LEAST_TOUCH_PIXELS,
    );
  assert.deepEqual(small, []);
}

test("in a language with long words, the page fits a narrow phone and the board stays where it is", async (t) => {
  const options = { ...PHONE, viewport: { width: 340, height: 640 }, locale: "fr-FR" };
  const page = await newPage(t, browser, service.url, options);
  await visit(page, "/");
  const board = await page.locator("#board").boundingBox();
  await playCells(page, "d1");
  await shows(page, "#status", "À vous de jouer.");
  assert.deepEqual(await page.locator("#board").boundingBox(), board);
  await press(page, "Indice");
  await assertOnScreen(page, "#hint-title", "#new-game", "#share");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
});

for (const [width, height] of [
  [360, 640],
  [640, 360],
]) {
  test(`at ${width}×${height} the board is in view with the hint, the result, the verdict and the banner`, async (t) => {
    const options = { ...PHONE, viewport: { width, height }, expectFailedRequests: true };
    const page = await newPage(t, browser, service.url, options);
    await visit(page, "/?moves=1212123");
    await press(page, "Hint");
    await shows(page, "#hint-message", ".");
    await assertOnScreen(page, "#hint-message");

    const board = await page.locator("#board").boundingBox();
    await failOnce(page, "state", 429, "rate_limited", { "Retry-After": "600" });
    await clickCell(page, "b4");
    await shows(page, "#notice", "search time");
    await assertOnScreen(page, "#notice");
    assert.deepEqual(await page.locator("#board").boundingBox(), board);
    const banner = await page.locator("#notice").boundingBox();
    for (const selector of ["#grid", "#status", ".scoreboard"]) {
      assert.ok(!overlap(banner, await page.locator(selector).boundingBox()), `The banner covers ${selector}.`);
    }
    await press(page, "Try now");
    await assertOnScreen(page, "#result-title", "#rematch", "#open-review");

    await press(page, "Review game");
    await assertOnScreen(page, "#step", "#verdict", "#refute-on");
    await assertTouchable(page);
    await press(page, "Close review");
    await page.evaluate(() => scrollTo(0, 250));
    await press(page, "Rematch");
    await assertOnScreen(page, "#status");
  });
}
