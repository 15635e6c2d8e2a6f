// What matters is on the screen of a phone, without scrolling.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, clickCell, failOnce, launchBrowser, newPage, press, shows, startService, visit } from "./harness.js";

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

for (const [width, height] of [
  [375, 667],
  [360, 640],
  [667, 375],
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
    const [banner, cells] = await Promise.all(["#notice", "#grid"].map((id) => page.locator(id).boundingBox()));
    assert.ok(banner.y + banner.height <= cells.y || banner.x >= cells.x + cells.width, "The banner covers cells.");
    await press(page, "Try now");
    await assertOnScreen(page, "#result-title", "#rematch", "#open-review");

    await press(page, "Review game");
    await assertOnScreen(page, "#step", "#verdict", "#refute-on");
    await press(page, "Close review");
    await page.evaluate(() => scrollTo(0, 250));
    await press(page, "Rematch");
    await assertOnScreen(page, "#status");
  });
}
