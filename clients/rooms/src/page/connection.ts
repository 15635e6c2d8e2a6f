// The room's socket. It notices when it has died, connects again, and tells what became of every request.

import ReconnectingWebSocket from "partysocket/ws";
import { type Chat, type Event, FULL, GONE, type Request, type View } from "../protocol.js";

/** The server answers every request at once, so this much silence after one is a dead connection. */
const SILENCE_MS = 8_000;
const HEARTBEAT_MS = 10_000;

const ENDINGS: Record<number, string | undefined> = {
  [GONE]: "This room has expired, or its link is incomplete.",
  [FULL]: "This room has no place for another watcher, or another tab of yours.",
};

export type Outcome =
  | { type: "accepted" }
  | { type: "refused"; reason: string }
  /** The connection dropped before the answer, so the request may or may not have arrived. */
  | { type: "unanswered" };

export interface Listener {
  received(event: View | Chat): void;
  /** `ending` says why the connection will not come back. */
  dropped(ending: string | undefined): void;
}

export class Connection {
  readonly #socket: ReconnectingWebSocket;
  readonly #unanswered = new Map<number | undefined, (outcome: Outcome) => void>();
  #lastId = 0;
  #silence: ReturnType<typeof setTimeout> | undefined;
  #hasEnded = false;

  constructor(room: string, player: string, listener: Listener) {
    const address = new URL("socket", location.href).href.replace(/^http/, "ws");
    // Nothing is queued while the connection is down: it could arrive when the player no longer means it.
    const options = { maxEnqueuedMessages: 0, minReconnectionDelay: 500, maxReconnectionDelay: 5_000 };
    this.#socket = new ReconnectingWebSocket(address, [room, player], options);

    this.#socket.addEventListener("message", ({ data }) => {
      this.#stopWaiting();
      const event = JSON.parse(data as string) as Event;
      if (event.type === "accepted" || event.type === "refused") this.#settle(event.id, event);
      else listener.received(event);
      if (this.#unanswered.size > 0) this.#expectAnswer();
    });
    this.#socket.addEventListener("close", ({ code }) => {
      this.#stopWaiting();
      if (this.#hasEnded) return;
      const ending = ENDINGS[code];
      this.#hasEnded = ending !== undefined;
      if (this.#hasEnded) this.#socket.close();
      for (const id of this.#unanswered.keys()) this.#settle(id, { type: "unanswered" });
      listener.dropped(ending);
    });

    setInterval(() => void this.send({ type: "ping" }), HEARTBEAT_MS);
    addEventListener("online", () => this.#check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
  }

  send(request: Request): Promise<Outcome> {
    if (!this.#isOpen) return Promise.resolve({ type: "refused", reason: "There is no connection." });
    const id = ++this.#lastId;
    this.#socket.send(JSON.stringify({ ...request, id }));
    this.#expectAnswer();
    return new Promise((resolve) => this.#unanswered.set(id, resolve));
  }

  get #isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  /** A phone that slept, or changed its network, has often lost the connection without being told. */
  #check(): void {
    if (this.#isOpen) void this.send({ type: "ping" });
    else if (!this.#hasEnded) this.#socket.reconnect();
  }

  #settle(id: number | undefined, outcome: Outcome): void {
    this.#unanswered.get(id)?.(outcome);
    this.#unanswered.delete(id);
  }

  #expectAnswer(): void {
    this.#silence ??= setTimeout(() => this.#socket.reconnect(), SILENCE_MS);
  }

  #stopWaiting(): void {
    clearTimeout(this.#silence);
    this.#silence = undefined;
  }
}
