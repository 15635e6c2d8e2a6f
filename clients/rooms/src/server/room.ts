import type { Fourcast, State } from "fourcast-client";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { WebSocket } from "ws";
import { z } from "zod";
import { type Event, FULL, GONE, MAX_CHAT_LENGTH, type Request, type Seat } from "../protocol.js";
import { Game, Refusal } from "./game.js";

const MAX_WATCHERS = 20;
const MAX_TABS = 4;

/** A socket with this much unsent is not reading. It gets the whole room again when it reconnects. */
const MAX_UNSENT_BYTES = 256 * 1024;

const SEATS: Seat[] = [0, 1];

const request: z.ZodType<Request> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("move"), cell: z.string(), ply: z.int() }),
  z.object({ type: z.literal("rematch") }),
  z.object({ type: z.literal("chat"), text: z.string().trim().min(1) }),
]);

/** Two seats, the watchers, and the chat between them. */
export class Room {
  /** The secret of whoever has each seat. */
  private readonly players: string[];
  private readonly sockets = new Map<WebSocket, Seat | undefined>();
  private readonly closed = new AbortController();
  /** By seat and not by socket, so that a reconnection earns nothing. The watchers share one allowance. */
  private readonly chatRate = new RateLimiterMemory({ points: 10, duration: 10 });
  private readonly messageRate = new RateLimiterMemory({ points: 100, duration: 10 });
  private readonly idle: NodeJS.Timeout;
  private readonly game: Game;

  constructor(fourcast: Fourcast, empty: State, creator: string, idleMs: number, expired: () => void) {
    this.players = [creator];
    this.game = new Game(fourcast, empty, () => this.show());
    this.idle = setTimeout(() => {
      this.closed.abort();
      for (const socket of this.sockets.keys()) socket.close(GONE);
      expired();
    }, idleMs);
  }

  join(socket: WebSocket, player: string): void {
    if (this.players.length < 2 && !this.players.includes(player)) this.players.push(player);
    const seat = SEATS.find((seat) => this.players[seat] === player);
    const others = this.at(seat);
    if (seat === undefined && others.length >= MAX_WATCHERS) return socket.close(FULL);
    // A player always gets back in: their oldest socket, which is probably dead, gives way.
    if (seat !== undefined && others.length >= MAX_TABS) {
      this.sockets.delete(others[0]);
      others[0].close(FULL);
    }

    this.sockets.set(socket, seat);
    socket.on("message", (data: Buffer) => {
      this.handle(seat, data).catch((error: unknown) => {
        // Any other error could quote a message, so it is not logged.
        const reason = error instanceof Refusal ? error.message : "That message cannot be read.";
        send(socket, { type: "refused", reason });
      });
    });
    socket.on("close", () => this.sockets.delete(socket) && this.show());
    if (seat !== undefined) this.idle.refresh();
    this.show();
  }

  private async handle(seat: Seat | undefined, data: Buffer): Promise<void> {
    await spend(this.messageRate, seat);
    const message = request.parse(JSON.parse(data.toString()));
    if (this.closed.signal.aborted) return;
    if (seat !== undefined) this.idle.refresh();

    if (message.type === "chat") {
      if (message.text.length > MAX_CHAT_LENGTH)
        throw new Refusal(`A message has at most ${MAX_CHAT_LENGTH} characters.`);
      await spend(this.chatRate, seat);
      for (const socket of this.sockets.keys()) send(socket, { type: "chat", from: seat, text: message.text });
    } else if (seat === undefined) throw new Refusal("You are watching this game.");
    else if (message.type === "move") await this.game.move(seat, message.cell, message.ply, this.closed.signal);
    else this.game.rematch(seat);
  }

  private show(): void {
    const seats = SEATS.map((seat) => (!this.players[seat] ? "empty" : this.at(seat).length > 0 ? "here" : "away"));
    const view = { type: "room", ...this.game.view, seats, watchers: this.at(undefined).length } as const;
    for (const [socket, you] of this.sockets) send(socket, { ...view, you });
  }

  private at(seat: Seat | undefined): WebSocket[] {
    return [...this.sockets.keys()].filter((socket) => this.sockets.get(socket) === seat);
  }
}

async function spend(rate: RateLimiterMemory, seat: Seat | undefined): Promise<void> {
  await rate.consume(seat ?? "watchers").catch(() => {
    throw new Refusal("That is too many messages. Wait a few seconds.");
  });
}

function send(socket: WebSocket, event: Event): void {
  if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
  else socket.send(JSON.stringify(event));
}
