// /fourcast.js on another site's page, under a strict Content-Security-Policy.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  audit,
  cell,
  discs,
  launchBrowser,
  newPage,
  playCells,
  playToTheEnd,
  press,
  settled,
  shows,
  startService,
  startSite,
  text,
} from "./harness.js";

const [service, browser] = await Promise.all([startService(), launchBrowser()]);
after(() => Promise.all([browser.close(), service.stop()]));

/** Opens a page with this body. Its script runs before the elements are defined. */
async function open(t, body, { style = "", script = "", lang = "en", from = service, ...options } = {}) {
  const files = {
    "/page.css": style,
    "/page.js": script,
    "/page.html": `<!doctype html><html lang="${lang}"><title>A site</title><link rel="icon" href="data:,">
      <link rel="stylesheet" href="page.css"><script defer src="page.js"></script>
      <script type="module" src="${from.url}fourcast.js"></script><main><h1>A site</h1>${body}</main>`,
  };
  const site = await startSite(t, from, (path) => files[path]);
  const page = await newPage(t, browser, site, { otherOrigin: from.url, ...options });
  await page.goto("/page.html");
  return page;
}

const RECORD_EVENTS = `window.heard = [];
  for (const type of ["fourcast-move", "fourcast-end", "fourcast-choose"])
    document.addEventListener(type, ({ detail }) => heard.push([type, detail.moves ?? detail.name]));`;

const heard = (page) => page.evaluate("heard");

const setAttributes = (page, attributes) =>
  page.locator("fourcast-game").evaluate((game, attributes) => {
    for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  }, attributes);

test("two lines play a whole game with a hint and a review, tell of each move, and store nothing", async (t) => {
  const page = await open(t, '<fourcast-game opponent="normal"></fourcast-game>', { script: RECORD_EVENTS });
  await settled(page);
  for (const button of ["Hint", "More", "More"]) await press(page, button);
  assert.equal(await text(page, "#hint-title"), "Hint: d1");
  await playToTheEnd(page);

  const moves = await page.locator("fourcast-game").evaluate((game) => game.state.moves);
  const expected = [...moves].map((_, index) => ["fourcast-move", moves.slice(0, index + 1)]);
  assert.deepEqual(await heard(page), [...expected, ["fourcast-end", moves]]);
  await press(page, "Review game");
  assert.equal(await page.locator("#grades li").count(), moves.length);
  await audit(page);
  assert.equal(await page.evaluate(() => localStorage.length + sessionStorage.length), 0);
});

test("games share a page, and only the one with the focus takes keys", async (t) => {
  const page = await open(t, '<fourcast-game id="a"></fourcast-game><fourcast-game id="b"></fourcast-game><textarea>');
  for (const id of ["#a", "#b"]) await shows(page, `${id} #status`, "Red to move.");
  await page.keyboard.type("4");
  await page.locator("textarea").pressSequentially("1 sec");
  await page.locator("#b").evaluate((game) => game.focus());
  await page.keyboard.type("2");
  await shows(page, "#b #status", "Red played b1.");
  assert.equal(await discs(page), 1);
});

test("the page's styles stay out, its custom properties come in, and its text stays text", async (t) => {
  const body = '<fourcast-game moves="4" player-name="<i>Ann</i>" opponent-name="{move}"></fourcast-game>';
  const looks = (page) =>
    page.locator("#status, #undo, #keys").evaluateAll((all) =>
      all.map((one) => {
        const { color, font, letterSpacing, textTransform, direction, height } = getComputedStyle(one);
        return [color, font, letterSpacing, textTransform, direction, height];
      }),
    );
  const plain = await open(t, body);
  await shows(plain, "#status", "<i>Ann</i> played d1. {move} to move.");

  const style = `html { font-size: 8px } button, p { display: none }
    * { color: lime; font: italic 30px serif; letter-spacing: 3px; text-transform: uppercase; direction: rtl; --ink: red }
    main { --fourcast-disc-1: rgb(0, 128, 0); --fourcast-board-height: 200px }`;
  const styled = await open(t, body, { style });
  await settled(styled);
  assert.deepEqual(await looks(styled), await looks(plain));
  const disc = styled.locator("#discs .body");
  assert.equal(await disc.evaluate((body) => getComputedStyle(body).fill), "rgb(0, 128, 0)");
  assert.equal(Math.round((await styled.locator("#picture").boundingBox()).height), 200);
});

test("the words and the coach follow the page's language, or the element's own", async (t) => {
  const page = await open(t, '<fourcast-game moves="4455"></fourcast-game>', { lang: "fr-CA" });
  await shows(page, "#status", "Jaune a joué e2. Rouge doit jouer.");
  await press(page, "Indice");
  await page.locator("#hint-message [lang=fr]").waitFor();
  await setAttributes(page, { lang: "ja" });
  await page.locator("#hint-message [lang=ja]").waitFor();
  assert.equal(await cell(page, "e2").getAttribute("aria-label"), "e2, 黄, 直前の手");
  await setAttributes(page, { lang: "it" });
  await page.locator("#hint-message [lang=en]").waitFor();
  assert.equal(await text(page, "#hint-title"), "Hint 1 of 3");
});

test("attributes choose the game or a puzzle, and a wrong one is explained", async (t) => {
  const page = await open(t, '<fourcast-game moves="4444444"></fourcast-game>', { expectFailedRequests: true });
  await shows(page, "#notice", /The game cannot be opened.*full/);
  await setAttributes(page, { moves: "", width: 5, height: 4, gravity: false, starter: "opponent", opponent: "easy" });
  await shows(page, "#status", /Computer played \w+\. Your turn\./);
  assert.equal(await text(page, "#match"), "5×4, 4 in a row, no gravity Easy");
  assert.ok(await page.locator("#notice").isHidden());

  await setAttributes(page, { width: 7, height: 6, gravity: "", puzzle: 5, win_in: 2 });
  await shows(page, "#status", "Your turn. Win in 2 moves.");
});

test("a game outlasts being moved, taken out while the computer thinks, and given its own moves", async (t) => {
  const script = `const game = document.querySelector("fourcast-game");
    game.addEventListener("fourcast-move", ({ detail }) => game.setAttribute("moves", detail.moves));`;
  const page = await open(t, '<fourcast-game opponent="easy"></fourcast-game>', { script });
  await press(page, "Hint");
  await page.route("**/v1/move", () => {}, { times: 1 });
  await Promise.all([page.waitForRequest("**/v1/move"), cell(page, "d1").click()]);
  await Promise.all([page.waitForEvent("requestfailed"), page.evaluate("game.remove()")]);
  await page.evaluate("document.body.append(game)");
  await shows(page, "#status", "Your turn.");
  await page.evaluate("document.querySelector('main').append(game)");
  await press(page, "Undo");
  assert.equal(await discs(page), 0);
});

test("a client that is set before the script has loaded answers in place of the service", async (t) => {
  const script = `window.asked = [];
    document.querySelector("fourcast-game").client = Promise.resolve(async (request) => {
      const { pathname } = new URL(request.url);
      asked.push(pathname);
      return fetch("${service.url}" + pathname.slice(1), { method: "POST", body: await request.text() });
    });`;
  const page = await open(t, '<fourcast-game opponent="easy" service="/nowhere"></fourcast-game>', { script });
  await settled(page);
  await playCells(page, "d1");
  assert.deepEqual(await page.evaluate("asked"), ["/v1/state", "/v1/state", "/v1/move"]);
});

test("the script needs no key, and the game waits for one", async (t) => {
  const directory = mkdtempSync(join(tmpdir(), "fourcast-"));
  t.after(() => rmSync(directory, { recursive: true }));
  const key = "a-key-for-the-elements-test";
  writeFileSync(join(directory, "keys"), `${key}\n`);
  const from = await startService(["--api-keys-file", join(directory, "keys")]);
  t.after(from.stop);

  const page = await open(t, "<fourcast-game></fourcast-game>", { from, expectFailedRequests: true });
  await shows(page, "#notice", "needs an API key");
  await setAttributes(page, { "api-key": key });
  await shows(page, "#status", "Red to move.");
});

test("a board draws any state with its marks and scores, reports the chosen move, and calls nothing", async (t) => {
  const ask = async (route) =>
    (await fetch(`${service.url}v1/${route}?base=0&width=4&height=4&board=..../..../o.../x..x&turn=o`)).json();
  const [state, { ranked_moves }] = await Promise.all([ask("state"), ask("solve")]);
  const properties = JSON.stringify({ state, scores: ranked_moves, marks: [state.legal_moves[0]] });
  const script = `${RECORD_EVENTS} Object.assign(document.querySelector("fourcast-board"), ${properties});`;
  const page = await open(t, '<fourcast-board first-name="Ann"></fourcast-board>', { script });
  page.on("request", (request) => assert.fail(request.url()));

  assert.equal(await cell(page, "d1").getAttribute("aria-label"), "d1, Ann");
  assert.match(await cell(page, "a3").getAttribute("aria-label"), /^a3, empty, marked, (win|draw|loss)/);
  assert.equal(await discs(page), 3);
  await cell(page, "d4").click();
  await page.keyboard.type("2");
  await page.locator("fourcast-board").evaluate((board) => board.toggleAttribute("disabled"));
  await cell(page, "a4").click();
  assert.deepEqual(await heard(page), [
    ["fourcast-choose", "d2"],
    ["fourcast-choose", "b1"],
  ]);
  await audit(page);
});
