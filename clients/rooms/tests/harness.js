import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { on, once } from "node:events";
import { fileURLToPath } from "node:url";
import { WebSocket } from "ws";

const SERVER = fileURLToPath(new URL("../dist/server.cjs", import.meta.url));

export const secret = () => randomBytes(16).toString("hex");

/** The rooms server on a free port, until the test ends. `log` returns all that it has printed. */
export async function startRooms(t, service, env = {}) {
  const child = spawn(process.execPath, [SERVER], { env: { FOURCAST_URL: service.url, ROOMS_PORT: "0", ...env } });
  t.after(() => child.kill());
  let log = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (log += text));
  await Promise.race([once(child.stdout, "data"), once(child, "close")]);
  const url = /^Rooms are at (\S+)/.exec(log)?.[1];
  if (!url) throw new Error(log);
  return { url, log: () => log };
}

export async function create({ url }, player, rules = "standard", headers = {}) {
  const response = await fetch(`${url}rooms?rules=${rules}`, {
    method: "POST",
    headers: { Player: player, ...headers },
  });
  return { status: response.status, ...(await response.json()) };
}

export function connect({ url }, id, player = secret()) {
  const socket = new WebSocket(`${url.replace("http", "ws")}socket`, [id, player]);
  const messages = on(socket, "message");
  return {
    socket,
    closed: once(socket, "close").then(([code]) => code),
    send: (request) => socket.send(JSON.stringify(request)),
    /** Skips to the next event of a type that passes a check. */
    async next(type, check = () => true) {
      for (;;) {
        const event = JSON.parse((await messages.next()).value[0]);
        if (event.type === type && check(event)) return event;
      }
    },
  };
}

/** Connects, and waits for the first view of the room. */
export async function join(rooms, id, player) {
  const visitor = connect(rooms, id, player);
  return { ...visitor, view: await visitor.next("room") };
}
