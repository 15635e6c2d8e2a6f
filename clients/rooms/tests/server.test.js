import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { after, test } from "node:test";
import { startService } from "../../../service/playground/tests/harness.js";
import { connect, create, join, secret, startRooms } from "./harness.js";

const service = await startService();
after(service.stop);

const GONE = 4404;
const FULL = 4429;
const TOO_BIG = 1009;

async function table(t, fourcast = service) {
  const rooms = await startRooms(t, fourcast);
  const secrets = [secret(), secret()];
  const { id } = await create(rooms, secrets[0]);
  // The guest arrives first, and still does not get the creator's seat.
  const yellow = await join(rooms, id, secrets[1]);
  const red = await join(rooms, id, secrets[0]);
  return { rooms, id, secrets, red, yellow };
}

async function refused(visitor, request, reason) {
  visitor.send(request);
  assert.match((await visitor.next("refused")).reason, reason);
}

test("only the player whose turn it is can move, once, and to an open cell", async (t) => {
  const { rooms, id, red, yellow } = await table(t);
  const watcher = await join(rooms, id);
  assert.deepEqual([red.view.you, yellow.view.you, watcher.view.you], [0, 1, undefined]);

  const d1 = { type: "move", cell: "d1", ply: 0 };
  await refused(yellow, d1, /not your turn/);
  await refused(watcher, d1, /watching/);
  await refused(watcher, { type: "rematch" }, /watching/);
  await refused(red, { type: "rematch" }, /not over/);
  await refused(red, { ...d1, ply: 2 }, /has changed/);
  for (const cell of ["d2", "h1", "d1 d2", ""]) await refused(red, { ...d1, cell }, /not open/);
  for (const request of [null, "d1", { type: "resign" }, { ...d1, cell: 4 }])
    await refused(red, request, /cannot be read/);

  red.send(d1);
  await refused(red, { ...d1, cell: "c1" }, /not your turn/);
  assert.equal((await watcher.next("room", ({ state }) => state.ply > 0)).state.moves, "4");
});

test("a seat waits for its player, and no view holds a secret", async (t) => {
  const { rooms, id, secrets, red, yellow } = await table(t);
  yellow.socket.terminate();
  await red.next("room", ({ seats }) => seats[1] === "away");
  const stranger = await join(rooms, id);
  assert.equal(stranger.view.you, undefined);
  assert.doesNotMatch(JSON.stringify(stranger.view), new RegExp(secrets.join("|")));
  assert.equal((await join(rooms, id, secrets[1])).view.you, 1);
});

test("a player can free a seat that is away, and a watcher can then take it", async (t) => {
  const { rooms, id, secrets, red, yellow } = await table(t);
  const friendSecret = secret();
  let friend = await join(rooms, id, friendSecret);
  await refused(red, { type: "free_seat" }, /only while its player is away/);
  yellow.socket.terminate();
  await red.next("room", ({ seats }) => seats[1] === "away");
  await refused(friend, { type: "free_seat" }, /watching/);
  await refused(friend, { type: "take_seat" }, /No seat is free/);

  red.send({ type: "free_seat" });
  await red.next("room", ({ seats }) => seats[1] === "empty");
  friend = await join(rooms, id, friendSecret);
  assert.equal(friend.view.you, undefined, "a watcher who only reconnects goes on watching");
  friend.send({ type: "take_seat" });
  assert.deepEqual((await friend.next("room", ({ you }) => you === 1)).seats, ["here", "here"]);
  assert.equal((await join(rooms, id, secrets[1])).view.you, undefined);
});

test("every request is answered under its id, and a ping is outside the rates", async (t) => {
  const { red } = await table(t);
  for (let id = 0; id < 150; id++) red.send({ type: "ping", id });
  await red.next("accepted", ({ id }) => id === 149);
  red.send({ type: "move", cell: "d1", ply: 0, id: 200 });
  assert.equal((await red.next("accepted")).id, 200);
  red.send({ type: "move", cell: "d2", ply: 1, id: 201 });
  assert.equal((await red.next("refused")).id, 201);
});

test("each watcher has a number of their own, and keeps it", async (t) => {
  const { rooms, id, red } = await table(t);
  const returning = secret();
  const first = await join(rooms, id, returning);
  const second = await join(rooms, id);
  first.socket.terminate();
  assert.deepEqual([first.view.watcher, second.view.watcher, red.view.watcher], [1, 2, undefined]);
  (await join(rooms, id, returning)).send({ type: "chat", text: "back" });
  assert.deepEqual(await red.next("chat"), { type: "chat", watcher: 1, text: "back" });
});

test("a variant, its pops and its claim of a draw are whatever the service says", async (t) => {
  const rules = { name: "pop_out" };
  const legal_moves = [{ name: "pd1", column: 4, pop: true }];
  const asked = [];
  const standIn = createServer(async (request, response) => {
    if (request.url === "/v1/rules") return response.end(JSON.stringify({ presets: [], variants: [rules] }));
    const ply = asked.push(await json(request)) - 1;
    const to_move = ply % 2 === 0 ? "first" : "second";
    response.end(JSON.stringify({ rules, ply, to_move, legal_moves, can_claim_draw: ply === 2 || undefined }));
  }).listen(0, "127.0.0.1");
  t.after(() => standIn.close());
  await once(standIn, "listening");
  const rooms = await startRooms(t, { url: `http://127.0.0.1:${standIn.address().port}` });
  const creator = secret();
  const { id } = await create(rooms, creator, "pop_out");
  const red = await join(rooms, id, creator);
  const yellow = await join(rooms, id);

  await refused(red, { type: "claim_draw" }, /No draw/);
  red.send({ type: "move", cell: "p4", ply: 0 });
  await yellow.next("room", ({ state }) => state.ply === 1);
  yellow.send({ type: "move", cell: "pd1", ply: 1 });
  await red.next("room", ({ state }) => state.ply === 2);
  assert.deepEqual(asked.at(-1), { rules: "pop_out", moves: "pd1 pd1" });
  await refused(yellow, { type: "claim_draw" }, /not your turn/);
  red.send({ type: "claim_draw" });
  assert.equal((await yellow.next("room", ({ claimed }) => claimed)).draws, 1);
  await refused(red, { type: "move", cell: "p4", ply: 2 }, /over/);
});

test("every preset makes a room, and only a whole link opens it", async (t) => {
  const rooms = await startRooms(t, service);
  for (const rules of ["standard", "small", "large", "no_gravity"]) {
    const { id } = await create(rooms, secret(), rules);
    assert.match(id, /^[0-9a-f]{32}$/);
    assert.equal((await join(rooms, id)).view.state.rules.name, rules);
    assert.equal(await connect(rooms, id.slice(1)).closed, GONE);
  }
  assert.match((await create(rooms, secret(), "huge")).reason, /one of standard, small/);
  assert.equal((await create(rooms, "me")).status, 400);
});

test("chat is relayed within its limits, and is neither kept nor logged", async (t) => {
  const { rooms, id, red, yellow } = await table(t);
  red.send({ type: "chat", text: " good luck 🍀 " });
  assert.deepEqual(await yellow.next("chat"), { type: "chat", from: 0, text: "good luck 🍀" });

  const late = connect(rooms, id);
  const heard = [];
  late.socket.on("message", (data) => heard.push(String(data)));
  await late.next("room");
  late.send({ type: "chat", text: "hello" });
  await late.next("chat");
  assert.doesNotMatch(heard.join(), /luck/);

  await refused(red, { type: "chat", text: "あ".repeat(301) }, /at most 300/);
  red.socket.send("{luck");
  await red.next("refused");
  for (let count = 0; count < 30; count++) red.send({ type: "chat", text: "luck" });
  assert.match((await red.next("refused")).reason, /too many/);
  yellow.send({ type: "chat", text: "あ".repeat(300) });
  await red.next("chat", ({ from }) => from === 1);
  red.send({ type: "chat", text: "luck".repeat(1000) });
  assert.equal(await red.closed, TOO_BIG);
  assert.equal(rooms.log(), `Rooms are at ${rooms.url}\n`);
});

test("watchers and tabs are limited, but a player always gets in", async (t) => {
  const { rooms, id, secrets, red } = await table(t);
  await Promise.all(Array.from({ length: 20 }, () => join(rooms, id)));
  assert.equal(await connect(rooms, id).closed, FULL);
  for (let tab = 0; tab < 4; tab++) assert.equal((await join(rooms, id, secrets[0])).view.you, 0);
  assert.equal(await red.closed, FULL);
});

test("rooms are limited in all, and for one address", async (t) => {
  const rooms = await startRooms(t, service, { ROOMS_MAX: "1", ROOMS_PER_HOUR: "2" });
  for (const status of [201, 503, 429]) assert.equal((await create(rooms, secret())).status, status);
});

test("behind a trusted proxy each visitor has their own allowance of rooms", async (t) => {
  const rooms = await startRooms(t, service, { ROOMS_PER_HOUR: "1", ROOMS_TRUSTED_PROXIES: "127.0.0.1, 10.0.0.0/8" });
  const forwarded = [
    ["192.0.2.1", 201],
    ["192.0.2.2:5000, 10.1.2.3", 201],
    ["192.0.2.9, 192.0.2.1", 429],
    ["::ffff:192.0.2.2", 429],
    ["2001:db8::1", 201],
    ["[2001:DB8:0:0:ffff::2]:5000", 429],
    ["2001:db8:0:1::1", 201],
    ["unknown", 201],
    ["192.0.2.3, unknown", 429],
  ];
  for (const [hops, status] of forwarded) {
    assert.equal((await create(rooms, secret(), "standard", { "X-Forwarded-For": hops })).status, status, hops);
  }
});

test("anyone else's X-Forwarded-For is ignored, and that is logged once", async (t) => {
  const rooms = await startRooms(t, service, { ROOMS_PER_HOUR: "1" });
  for (const [index, status] of [201, 429, 429].entries()) {
    const headers = { "X-Forwarded-For": `192.0.2.${index}` };
    assert.equal((await create(rooms, secret(), "standard", headers)).status, status);
  }
  assert.equal(rooms.log().match(/ROOMS_TRUSTED_PROXIES/g).length, 1);
});

test("an idle room expires, and makes way for another", async (t) => {
  const rooms = await startRooms(t, service, { ROOMS_MAX: "1", ROOMS_IDLE_MINUTES: "0.01" });
  const { id } = await create(rooms, secret());
  assert.equal(await connect(rooms, id).closed, GONE);
  assert.equal(await connect(rooms, id).closed, GONE);
  assert.equal((await create(rooms, secret())).status, 201);
});

test("a wrong setting stops the server by name", async (t) => {
  await assert.rejects(startRooms(t, service, { ROOMS_MAX: "many" }), /ROOMS_MAX/);
  await assert.rejects(startRooms(t, service, { ROOMS_TRUSTED_PROXIES: "10.0.0.0/33" }), /ROOMS_TRUSTED_PROXIES/);
  await assert.rejects(startRooms(t, { url: "localhost:8080" }), /FOURCAST_URL/);
});
