// Serves the page, makes rooms, and hands each socket to its room.

import { randomBytes } from "node:crypto";
import { type IncomingMessage, type ServerResponse, createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { Fourcast, type Rules } from "fourcast-client";
import { RateLimiterMemory } from "rate-limiter-flexible";
import sirv from "sirv";
import { WebSocketServer } from "ws";
import { GONE } from "../protocol.js";
import { Callers } from "./callers.js";
import { Room } from "./room.js";
import { settings } from "./settings.js";

const MAX_MESSAGE_BYTES = 2048;
const MAX_CONNECTIONS = 10_000;
const FOURCAST_TIMEOUT_MS = 5_000;
/** A socket that leaves a ping unanswered until the next is dead, and its seat is then shown as away. */
const PING_MS = 10_000;
const SECRET = /^[0-9a-f]{32}$/;
const POLICY =
  "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

const fourcast = new Fourcast(settings.FOURCAST_URL, { apiKey: settings.FOURCAST_API_KEY, retries: 0 });
const rooms = new Map<string, Room>();
const callers = new Callers(settings.ROOMS_TRUSTED_PROXIES);
const creations = new RateLimiterMemory({ points: settings.ROOMS_PER_HOUR, duration: 3600 });
const page = sirv(join(__dirname, "page"), { etag: true, maxAge: 0 });

type Answer = [status: number, body: object];

const withTimeout = () => ({ signal: AbortSignal.timeout(FOURCAST_TIMEOUT_MS) });

/** The rule sets that have a name. A front end may not be able to play the variants, so they are listed apart. */
async function ruleSets(): Promise<{ presets: Rules[]; variants: Rules[] }> {
  const listed: { presets: Rules[]; variants?: Rules[] } = await fourcast.rules(withTimeout());
  return { presets: listed.presets, variants: listed.variants ?? [] };
}

/** `POST /rooms?rules=PRESET`, with the creator's secret in `Player`. No other site's page can send that header. */
async function create(request: IncomingMessage, query: URLSearchParams): Promise<Answer> {
  const caller = callers.of(request);
  const player = String(request.headers.player);
  if (!SECRET.test(player)) return [400, { reason: "The Player header must be 32 hexadecimal digits." }];
  const { presets, variants } = await ruleSets();
  const names = [...presets, ...variants].map(({ name }) => name);
  const rules = names.find((name) => name === query.get("rules"));
  if (!rules) return [400, { reason: `rules must be one of ${names.join(", ")}.` }];
  const empty = await fourcast.state({ rules }, withTimeout());

  const allowed = await creations.consume(caller).catch(() => false);
  if (!allowed) return [429, { reason: "You have made too many rooms. Try again in an hour." }];
  if (rooms.size >= settings.ROOMS_MAX) return [503, { reason: "Every room is in use. Try again later." }];
  const id = randomBytes(16).toString("hex");
  rooms.set(id, new Room(fourcast, empty, player, 60_000 * settings.ROOMS_IDLE_MINUTES, () => rooms.delete(id)));
  return [201, { id }];
}

async function reply(response: ServerResponse, answer: Promise<Answer>): Promise<void> {
  const [status, body] = await answer.catch((error: unknown): Answer => {
    console.error(`Fourcast did not answer: ${String(error)}`);
    return [503, { reason: "Fourcast, which knows the rules, is not answering. Try again shortly." }];
  });
  response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
}

const server = createServer((request, response) => {
  response.setHeader("Content-Security-Policy", POLICY).setHeader("X-Content-Type-Options", "nosniff");
  const [path, query] = (request.url ?? "").split("?");
  const route = `${request.method} ${path}`;
  if (route === "POST /rooms") void reply(response, create(request, new URLSearchParams(query)));
  else if (route === "GET /presets")
    void reply(
      response,
      ruleSets().then((listed) => [200, listed]),
    );
  else page(request, response);
});
server.maxConnections = MAX_CONNECTIONS;

// The room and the player come as subprotocols, the one header that a page can set, since proxies log addresses.
const sockets = new WebSocketServer({ server, path: "/socket", maxPayload: MAX_MESSAGE_BYTES });
sockets.on("connection", (socket, request) => {
  // ws has closed the socket by then, but an error with no listener would end the process.
  socket.on("error", () => {});
  const [id, player = ""] = (request.headers["sec-websocket-protocol"] ?? "").split(/\s*,\s*/);
  const room = rooms.get(id);
  if (!room || !SECRET.test(player)) return socket.close(GONE);

  let answered = true;
  const ping = setInterval(() => {
    if (!answered) return socket.terminate();
    answered = false;
    socket.ping();
  }, PING_MS);
  socket.on("pong", () => (answered = true)).on("close", () => clearInterval(ping));
  room.join(socket, player);
});
sockets.on("error", (error) => {
  console.error(`${error.message}. ROOMS_HOST and ROOMS_PORT set the address.`);
  process.exit(1);
});

server.listen(settings.ROOMS_PORT, settings.ROOMS_HOST, () => {
  console.log(`Rooms are at http://${settings.ROOMS_HOST}:${(server.address() as AddressInfo).port}/`);
});
