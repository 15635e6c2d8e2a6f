// Serves the page, makes rooms, and hands each socket to its room.

import { randomBytes } from "node:crypto";
import { type IncomingMessage, type ServerResponse, createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { Fourcast } from "fourcast-client";
import { RateLimiterMemory } from "rate-limiter-flexible";
import sirv from "sirv";
import { WebSocketServer } from "ws";
import { z } from "zod";
import { GONE } from "../protocol.js";
import { Room } from "./room.js";

const MAX_MESSAGE_BYTES = 2048;
const PING_MS = 20_000;
const SECRET = /^[0-9a-f]{32}$/;
const POLICY =
  "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

const parsed = z
  .object({
    FOURCAST_URL: z.url({ protocol: /^https?$/ }).default("http://127.0.0.1:8080"),
    FOURCAST_API_KEY: z.string().optional(),
    ROOMS_HOST: z.string().min(1).default("127.0.0.1"),
    ROOMS_PORT: z.coerce.number().int().min(0).max(65535).default(8090),
    ROOMS_MAX: z.coerce.number().int().positive().default(500),
    ROOMS_PER_HOUR: z.coerce.number().int().positive().default(30),
    ROOMS_IDLE_MINUTES: z.coerce.number().positive().max(10_080).default(60),
  })
  .safeParse(process.env);
if (!parsed.success) {
  console.error(z.prettifyError(parsed.error));
  process.exit(2);
}
const env = parsed.data;

const fourcast = new Fourcast(env.FOURCAST_URL, { apiKey: env.FOURCAST_API_KEY, retries: 0 });
const rooms = new Map<string, Room>();
const creations = new RateLimiterMemory({ points: env.ROOMS_PER_HOUR, duration: 3600 });
const page = sirv(join(__dirname, "page"), { etag: true, maxAge: 0 });

type Answer = [status: number, body: object];

const soon = () => ({ signal: AbortSignal.timeout(5_000) });

/** `POST /rooms?rules=PRESET`, with the creator's secret in `Player`. No other site's page can send that header. */
async function create({ headers, socket }: IncomingMessage, query: URLSearchParams): Promise<Answer> {
  const player = String(headers.player);
  if (!SECRET.test(player)) return [400, { reason: "The Player header must be 32 hexadecimal digits." }];
  const { presets } = await fourcast.rules(soon());
  const preset = presets.find(({ name }) => name === query.get("rules"));
  if (!preset) return [400, { reason: `rules must be one of ${presets.map(({ name }) => name).join(", ")}.` }];
  const empty = await fourcast.state({ rules: preset.name }, soon());

  const allowed = await creations.consume(socket.remoteAddress ?? "").catch(() => false);
  if (!allowed) return [429, { reason: "You have made too many rooms. Try again in an hour." }];
  if (rooms.size >= env.ROOMS_MAX) return [503, { reason: "Every room is in use. Try again later." }];
  const id = randomBytes(16).toString("hex");
  rooms.set(id, new Room(fourcast, empty, player, 60_000 * env.ROOMS_IDLE_MINUTES, () => rooms.delete(id)));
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
      fourcast.rules(soon()).then(({ presets }) => [200, presets]),
    );
  else page(request, response);
});
server.maxConnections = 10_000;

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

server.listen(env.ROOMS_PORT, env.ROOMS_HOST, () => {
  console.log(`Rooms are at http://${env.ROOMS_HOST}:${(server.address() as AddressInfo).port}/`);
});
