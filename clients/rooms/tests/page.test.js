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
import { create, join, secret, startRooms } from "./harness.js";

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
  await shows(yellow, "#status", "Red wins. Red offers a rematch.");
  assert.equal(await yellow.title(), "Rematch? · Fourcast rooms");
  await audit(yellow);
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
  assert.equal(await text(page, "#status"), "Playing d1…");
  assert.match((await create(rooms, secret())).reason, /not answering/);

  t.after((await startService([], first.address)).stop);
  await shows(page, "#status", "You played d1.");
  assert.ok(await page.locator("#notice").isHidden());
});

/**
 * A page in seat 0 with a clock that the test moves, and an opponent at a plain socket. `network.cut()` makes the page's
 * connection lose everything from then on, with no close. A new one works, once `network.held` has resolved.
 */
async function seated(t, options) {
  const rooms = await startRooms(t, service);
  const page = await newPage(t, browser, rooms.url, options);
  const network = {};
  await page.clock.install();
  await page.routeWebSocket("**/socket", async (socket) => {
    await network.held;
    const server = socket.connectToServer();
    network.cut = () => [socket, server].forEach((end) => end.onMessage(() => {}));
  });
  await page.goto("/");
  await press(page, "Create room");
  const id = new URL(page.url()).hash.slice(1);
  const yellow = await join(rooms, id);
  await shows(page, "#seat-1", "0 wins");
  return { rooms, id, page, network, yellow };
}

const SILENCE_MS = 8_000;
const HEARTBEAT_MS = 10_000;

test("a connection that dies in silence is noticed by the heartbeat, and on coming online or into view", async (t) => {
  const { page, network, yellow } = await seated(t);
  const prompts = {
    b1: () => page.clock.fastForward(HEARTBEAT_MS),
    b2: () => page.evaluate("dispatchEvent(new Event('online'))"),
    b3: () => page.evaluate("document.dispatchEvent(new Event('visibilitychange'))"),
  };
  for (const [turn, [cell, prompt]] of Object.entries(prompts).entries()) {
    await take(page, `a${turn + 1}`);
    // Each round starts just after a heartbeat, so that in the last two only the prompt can notice the cut.
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + HEARTBEAT_MS);
    await say(page, `round ${turn}`);
    await shows(page, "#chat", `You round ${turn}`);
    network.cut();
    yellow.send({ type: "move", cell, ply: 2 * turn + 1 });
    await yellow.next("room", ({ state }) => state.last_move?.name === cell);
    await prompt();
    await page.clock.fastForward(SILENCE_MS);
    await shows(page, "#notice", "The connection has dropped");
    await page.clock.resume();
    await shows(page, "#status", `Yellow played ${cell}. Your turn.`);
  }
});

test("a move or a line that is not delivered is reported, and nobody is told to move meanwhile", async (t) => {
  const { page, network } = await seated(t);
  let reconnect;
  network.held = new Promise((resolve) => (reconnect = resolve));
  network.cut();
  await clickCell(page, "d1");
  await say(page, "hello");
  await page.clock.fastForward(SILENCE_MS);
  await shows(page, "#chat", "Perhaps not sent. The connection dropped. hello");
  assert.equal(await text(page, "#status"), "Waiting for the connection.");
  assert.equal(await page.locator("#text").inputValue(), "hello");
  await page.keyboard.press("Enter");
  await shows(page, "#chat", "Not sent. There is no connection. hello");

  reconnect();
  await shows(page, "#notice", "Your move d1 was not delivered. Play it again.");
  await take(page, "d1");
  assert.ok(await page.locator("#notice").isHidden());
});

test("a refused move or line is reported, and the report outlasts other news", async (t) => {
  const rooms = await startRooms(t, service);
  const page = await newPage(t, browser, rooms.url);
  await page.routeWebSocket("**/socket", (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => server.send(message.replace('"ply":0', '"ply":2').replace("long", "o".repeat(301))));
  });
  await page.goto("/");
  await press(page, "Create room");
  await clickCell(page, "d1");
  await say(page, "long");
  await shows(page, "#chat", "Not sent. A message has at most 300 characters. long");
  await join(rooms, new URL(page.url()).hash.slice(1));
  await shows(page, "#seat-1", "0 wins");
  assert.equal(await text(page, "#notice"), "Your move d1 was not played. The board has changed since that move.");
});

test("what is typed after a click on Send goes to the chat and plays no move", async (t) => {
  const { page } = await seated(t);
  await page.locator("#text").fill("hello");
  await press(page, "Send");
  await page.keyboard.type("1 sec\n");
  await shows(page, "#chat", "You 1 sec");
  assert.equal(await text(page, "#status"), "Your turn.");
});

test("a friend who changes browsers gets their seat back from the other player", async (t) => {
  const { rooms, page, yellow } = await seated(t);
  await take(page, "d1");
  assert.ok(await page.locator("#free-seat").isHidden());
  yellow.socket.terminate();
  const friend = await newPage(t, browser, rooms.url, PHONE);
  await visit(friend, page.url());
  await shows(friend, "#seat-help", "ask the other player to free it");
  await press(page, "Free Yellow's seat");
  await press(friend, "Take the free seat");
  await take(friend, "d2");
});

test("on a phone, chat that is off the screen is announced, and watchers are told apart", async (t) => {
  const { rooms, id, page } = await seated(t, { ...PHONE, viewport: { width: 375, height: 520 } });
  for (const message of ["one", "two", "3", "4", "5", "6", "7", "8"]) {
    const watcher = await join(rooms, id);
    watcher.send({ type: "chat", text: message });
    await watcher.next("accepted");
  }
  await shows(page, "#chat", /Watcher 1 one\s*Watcher 2 two/);
  await shows(page, "#unread", /\d new messages? in the chat/);
  await audit(page);
  await page.locator("#unread").click();
  await page.locator("#unread").waitFor({ state: "hidden" });
});

test("a link to no room says so, and offers a new one", async (t) => {
  const page = await newPage(t, browser, (await startRooms(t, service)).url);
  await page.goto(`/#${secret()}`);
  await shows(page, "#notice", "has expired");
  await page.getByRole("button", { name: "New room" }).click();
  await shows(page, "#presets", "No gravity");
  await audit(page);
});

test("a room plays PopOut, with pops and a claimed draw", async (t) => {
  const rooms = await startRooms(t, service);
  const red = await newPage(t, browser, rooms.url);
  const yellow = await newPage(t, browser, rooms.url);
  await red.goto("/");
  await red.getByRole("radio", { name: "PopOut" }).check();
  await press(red, "Create room");
  await visit(yellow, await text(red, "#link"));
  assert.match(await text(yellow, "#variant"), /you may pop/);

  // Each drops a disc and pops it again, twice, so that the empty board comes for the third time.
  for (let round = 0; round < 4; round++) {
    for (const [page, name] of [
      [red, "a1"],
      [yellow, "b1"],
    ]) {
      await shows(page, "#status", "Your turn.");
      await playCells(page, name);
    }
  }
  await press(red, "Claim a draw");
  await shows(yellow, "#status", "You popped column 2. A draw.");
});
