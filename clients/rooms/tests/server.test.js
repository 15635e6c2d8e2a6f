import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startService } from "../../../service/playground/tests/harness.js";
import { connect, create, join, secret, startRooms } from "./harness.js";

const service = await startService();
after(service.stop);

const [GONE, FULL, TOO_BIG] = [4404, 4429, 1009];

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

test("an idle room expires, and makes way for another", async (t) => {
  const rooms = await startRooms(t, service, { ROOMS_MAX: "1", ROOMS_IDLE_MINUTES: "0.01" });
  const { id } = await create(rooms, secret());
  assert.equal(await connect(rooms, id).closed, GONE);
  assert.equal(await connect(rooms, id).closed, GONE);
  assert.equal((await create(rooms, secret())).status, 201);
});

test("a wrong setting stops the server by name", async (t) => {
  await assert.rejects(startRooms(t, service, { ROOMS_MAX: "many" }), /ROOMS_MAX/);
  await assert.rejects(startRooms(t, { url: "localhost:8080" }), /FOURCAST_URL/);
});
