import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  PHONE,
  audit,
  clickCell,
  discs,
  launchBrowser,
  newPage,
  playCells,
  press,
  shows,
  startService,
  text,
  visit,
} from "../../../service/playground/tests/harness.js";
import { create, secret, startRooms } from "./harness.js";

const [service, browser] = await Promise.all([startService(), launchBrowser()]);
after(() => Promise.all([browser.close(), service.stop()]));

async function say(page, message) {
  await page.getByLabel("Message", { exact: true }).fill(message);
  await page.keyboard.press("Enter");
}

async function take(page, name) {
  await shows(page, "#status", "Your turn.");
  await playCells(page, name);
  await shows(page, "#status", `You played ${name}.`);
}

test("two browsers play a whole game, with chat, a reload, a watcher and a rematch", async (t) => {
  const rooms = await startRooms(t, service);
  const red = await newPage(t, browser, rooms.url);
  const yellow = await newPage(t, browser, rooms.url, { ...PHONE, colorScheme: "dark" });
  await red.goto("/");
  await red.getByRole("radio", { name: "Small" }).check();
  await press(red, "Create room");
  const link = await text(red, "#link");
  await visit(yellow, `${link}.`);
  assert.equal(await yellow.getByRole("gridcell").count(), 30);
  assert.equal(await yellow.locator(".playable").count(), 0);

  await take(red, "a1");
  await take(yellow, "b1");
  await say(red, "<img src=x> c3 & <b>bold</b>");
  await shows(yellow, "#chat", "Red <img src=x> c3 & <b>bold</b>");
  assert.equal(await yellow.locator("#chat bdi *").count(), 0);
  await take(red, "a2");

  await yellow.reload();
  await take(yellow, "b2");
  assert.equal(await text(yellow, "#chat"), "");
  await say(yellow, "back again");
  await shows(red, "#chat", "Yellow back again");

  const watcher = await newPage(t, browser, rooms.url);
  await visit(watcher, link);
  assert.equal(await text(watcher, "#status"), "Watching. Yellow played b2. Red to move.");
  assert.equal(await watcher.locator(".playable").count(), 0);

  await take(red, "a3");
  await take(yellow, "b3");
  await take(red, "a4");
  await shows(yellow, "#status", "Red wins.");
  await watcher.locator(".winning-line").waitFor({ state: "attached" });
  await audit(yellow);

  await press(red, "Rematch");
  await press(yellow, "Accept the rematch");
  await take(yellow, "c1");
  await shows(red, "#status", "Yellow played c1. Your turn.");
  assert.equal(await discs(red), 1);
  assert.equal(await text(red, ".scoreboard"), "You 1 win Small 6×5 1 watching Yellow 0 wins");
});

test("the game outlasts a dropped connection and an outage of Fourcast", async (t) => {
  const first = await startService();
  t.after(first.stop);
  const rooms = await startRooms(t, first);
  const page = await newPage(t, browser, rooms.url);
  const sockets = [];
  let reconnect;
  const allowed = new Promise((resolve) => (reconnect = resolve));
  await page.routeWebSocket("**/socket", async (socket) => {
    if (sockets.push(socket) > 1) await allowed;
    socket.connectToServer();
  });
  await visit(page, `/#${(await create(rooms, secret())).id}`);
  await sockets[0].close({ code: 4000 });
  await shows(page, "#notice", "The connection has dropped");
  reconnect();
  await page.locator("#notice").waitFor({ state: "hidden" });
  assert.equal(await text(page, "#seat-1"), "You 0 wins");

  await page.goto("about:blank");
  await page.goto("/");
  await press(page, "Create room");
  await first.stop();
  await clickCell(page, "d1");
  await shows(page, "#notice", "is not answering. The game is kept");
  assert.equal(await page.locator(".pending").count(), 1);
  assert.match((await create(rooms, secret())).reason, /not answering/);

  t.after((await startService([], first.address)).stop);
  await shows(page, "#status", "You played d1.");
  assert.ok(await page.locator("#notice").isHidden());
});

test("a link to no room says so, and offers a new one", async (t) => {
  const page = await newPage(t, browser, (await startRooms(t, service)).url);
  await page.goto(`/#${secret()}`);
  await shows(page, "#notice", "has expired");
  await page.getByRole("button", { name: "New room" }).click();
  await shows(page, "#presets", "No gravity");
  await audit(page);
});
