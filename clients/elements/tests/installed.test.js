// The two examples, as ../check has installed them in $APP, on another origin than the service's.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  launchBrowser,
  newPage,
  playToTheEnd,
  press,
  shows,
  startService,
  startSite,
  text,
  visit,
} from "../../../service/playground/tests/harness.js";

const [service, browser] = await Promise.all([startService(), launchBrowser()]);
after(() => Promise.all([browser.close(), service.stop()]));

const installed = (path) =>
  readFileSync(join(process.env.APP, path), "utf8").replaceAll("http://localhost:8080", `http://${service.address}`);

/** Returns the page, and the number of moves that the game took. */
async function playWholeGame(t, address) {
  const site = await startSite(t, service, installed);
  const page = await newPage(t, browser, site, { otherOrigin: service.url });
  // A fixed seed keeps the game, and so the length of the test, the same.
  await page.addInitScript(() => (Math.random = () => 0.5));
  await visit(page, address);
  for (const button of ["Hint", "More", "More"]) await press(page, button);
  assert.match(await text(page, "#hint-title"), /^Hint: [a-f]1$/);

  await playToTheEnd(page);
  const moves = await page.locator("fourcast-game").evaluate((game) => game.state.history.length);
  await press(page, "Review game");
  assert.equal(await page.locator("#grades li").count(), moves);
  assert.match(await text(page, "#review-summary [lang=en]"), /\byour?\b/i);
  return { page, moves };
}

test("a page with no bundler plays a whole game, and uses the client and a board of its own", async (t) => {
  const { page, moves } = await playWholeGame(t, "/index.html");
  await shows(page, "#ended", `The game took ${moves} moves.`);
  assert.equal(await page.locator("main > fourcast-board #discs .disc").count(), Math.floor(moves / 2));
});

test("a React app plays a whole game through a client, and hears its events", async (t) => {
  const { page, moves } = await playWholeGame(t, "/react/index.html");
  assert.equal(await text(page, "#ended"), "Games ended: 1");
  assert.equal(await page.locator("main > fourcast-board #discs .disc").count(), moves);
});
