import type { Fourcast, State } from "fourcast-client";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { WebSocket } from "ws";
import { z } from "zod";
import { type Event, FULL, GONE, MAX_CHAT_LENGTH, type Request, type Seat, across } from "../protocol.js";
import { Game, Refusal } from "./game.js";

const MAX_WATCHERS = 20;
const MAX_TABS = 4;
/** So many watchers get their number back when they return. */
const REMEMBERED_WATCHERS = 100;

/** A socket with this much unsent is not reading. It gets the whole room again when it reconnects. */
const MAX_UNSENT_BYTES = 256 * 1024;

const SEATS: Seat[] = [0, 1];

const envelope = z.object({ id: z.int().optional() });
const request: z.ZodType<Request> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("move"), cell: z.string(), ply: z.int() }),
  z.object({ type: z.literal("claim_draw") }),
  z.object({ type: z.literal("rematch") }),
  z.object({ type: z.literal("chat"), text: z.string().trim().min(1) }),
  z.object({ type: z.literal("free_seat") }),
  z.object({ type: z.literal("take_seat") }),
  z.object({ type: z.literal("ping") }),
]);

/** Two seats, the watchers, and the chat between them. A visitor is known by the secret that their browser keeps. */
export class Room {
  /** The visitor in each seat. */
  private readonly players: (string | undefined)[];
  /** The visitor at each socket, the oldest first. */
  private readonly sockets = new Map<WebSocket, string>();
  private readonly watcherNumbers = new Map<string, number>();
  private lastWatcherNumber = 0;
  private readonly closed = new AbortController();
  /** By seat and not by socket, so that a reconnection earns nothing. The watchers share one allowance. */
  private readonly chatRate = new RateLimiterMemory({ points: 10, duration: 10 });
  private readonly messageRate = new RateLimiterMemory({ points: 100, duration: 10 });
  private readonly idle: NodeJS.Timeout;
  private readonly game: Game;

  constructor(fourcast: Fourcast, empty: State, creator: string, idleMs: number, expired: () => void) {
    this.players = [creator, undefined];
    this.game = new Game(fourcast, empty, () => this.show(), this.closed.signal);
    this.idle = setTimeout(() => {
      this.closed.abort();
      for (const socket of this.sockets.keys()) socket.close(GONE);
      expired();
    }, idleMs);
  }

  join(socket: WebSocket, visitor: string): void {
    // A watcher whose connection dropped must not come back in a seat that was freed for somebody else.
    if (!this.watcherNumbers.has(visitor)) this.seatIfFree(visitor);
    const seat = this.seatOf(visitor);
    const others = this.socketsAt(seat);
    if (seat === undefined && others.length >= MAX_WATCHERS) return socket.close(FULL);
    // A player always gets back in: their oldest socket, which is probably dead, gives way.
    if (seat !== undefined && others.length >= MAX_TABS) {
      this.sockets.delete(others[0]);
      others[0].close(FULL);
    }

    this.sockets.set(socket, visitor);
    socket.on("message", (data: Buffer) => void this.answer(socket, visitor, data));
    socket.on("close", () => this.sockets.delete(socket) && this.show());
    if (seat === undefined) this.numberWatcher(visitor);
    else this.idle.refresh();
    this.show();
  }

  private async answer(socket: WebSocket, visitor: string, data: Buffer): Promise<void> {
    let id: number | undefined;
    try {
      const message: unknown = JSON.parse(data.toString());
      id = envelope.parse(message).id;
      await this.handle(visitor, request.parse(message));
      send(socket, { type: "accepted", id });
    } catch (error) {
      // Any other error could quote a message, so it is not logged.
      const reason = error instanceof Refusal ? error.message : "That message cannot be read.";
      send(socket, { type: "refused", id, reason });
    }
  }

  private async handle(visitor: string, message: Request): Promise<void> {
    // A tab that is merely open does not keep the room alive.
    if (message.type === "ping") return;
    await spend(this.messageRate, this.seatOf(visitor));
    if (this.closed.signal.aborted) throw new Refusal("This room has expired.");
    const seat = this.seatOf(visitor);
    if (seat !== undefined) this.idle.refresh();

    if (message.type === "chat") return this.chat(visitor, message.text);
    if (message.type === "take_seat") return this.takeSeat(visitor);
    if (seat === undefined) throw new Refusal("You are watching this game.");
    switch (message.type) {
      case "move":
        return this.game.move(seat, message.cell, message.ply);
      case "claim_draw":
        return this.game.claimDraw(seat);
      case "rematch":
        return this.game.rematch(seat);
      case "free_seat":
        return this.freeSeat(across(seat));
    }
  }

  private async chat(visitor: string, text: string): Promise<void> {
    if (text.length > MAX_CHAT_LENGTH) throw new Refusal(`A message has at most ${MAX_CHAT_LENGTH} characters.`);
    const from = this.seatOf(visitor);
    await spend(this.chatRate, from);
    const watcher = this.watcherNumbers.get(visitor);
    for (const socket of this.sockets.keys()) send(socket, { type: "chat", from, watcher, text });
  }

  private freeSeat(seat: Seat): void {
    if (this.presenceAt(seat) !== "away") throw new Refusal("A seat can be freed only while its player is away.");
    this.players[seat] = undefined;
    this.game.withdrawOffer(seat);
    this.show();
  }

  private takeSeat(visitor: string): void {
    this.seatIfFree(visitor);
    if (this.seatOf(visitor) === undefined) throw new Refusal("No seat is free.");
    this.watcherNumbers.delete(visitor);
    this.show();
  }

  private seatIfFree(visitor: string): void {
    const free = SEATS.find((seat) => this.players[seat] === undefined);
    if (free !== undefined && !this.players.includes(visitor)) this.players[free] = visitor;
  }

  private numberWatcher(visitor: string): void {
    if (this.watcherNumbers.has(visitor)) return;
    this.watcherNumbers.set(visitor, ++this.lastWatcherNumber);
    if (this.watcherNumbers.size <= REMEMBERED_WATCHERS) return;
    const present = new Set(this.sockets.values());
    const oldestAbsent = [...this.watcherNumbers.keys()].find((watcher) => !present.has(watcher));
    if (oldestAbsent) this.watcherNumbers.delete(oldestAbsent);
  }

  private show(): void {
    const seats = SEATS.map((seat) => this.presenceAt(seat));
    const view = { type: "room", ...this.game.view, seats, watchers: this.socketsAt(undefined).length } as const;
    for (const [socket, visitor] of this.sockets) {
      send(socket, { ...view, you: this.seatOf(visitor), watcher: this.watcherNumbers.get(visitor) });
    }
  }

  /** A watcher has no seat. */
  private seatOf(visitor: string): Seat | undefined {
    return SEATS.find((seat) => this.players[seat] === visitor);
  }

  private presenceAt(seat: Seat): "empty" | "here" | "away" {
    if (this.players[seat] === undefined) return "empty";
    return this.socketsAt(seat).length > 0 ? "here" : "away";
  }

  private socketsAt(seat: Seat | undefined): WebSocket[] {
    return [...this.sockets].filter(([, visitor]) => this.seatOf(visitor) === seat).map(([socket]) => socket);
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
