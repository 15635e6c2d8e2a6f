// What the page and the server say to each other over a room's socket.

import type { Cell, State } from "fourcast-client";

/** A side of the table. It keeps its colour whoever starts, and the room's creator has seat 0. */
export type Seat = 0 | 1;

export const MAX_CHAT_LENGTH = 300;

/** The codes that close a socket for good. After any other the page connects again. */
export const GONE = 4404;
export const FULL = 4429;

export type Request =
  /** `ply` is that of the state which the player saw, so that a late or repeated move is not played. */
  | { type: "move"; cell: string; ply: number }
  | { type: "claim_draw" }
  | { type: "rematch" }
  | { type: "chat"; text: string }
  /** A player frees the other seat while it is away, and a watcher takes a seat that is free. */
  | { type: "free_seat" }
  | { type: "take_seat" }
  /** Asks only for its answer. A page cannot see the pings of WebSocket itself. */
  | { type: "ping" };

/** Every request gets one of these, with the `id` that it came with. */
export type Answer = { type: "accepted"; id?: number } | { type: "refused"; id?: number; reason: string };

/** The whole of a room, sent after every change, so that a page that missed one needs nothing else. */
export interface View {
  type: "room";
  /** Absent for a watcher. */
  you?: Seat;
  /** A watcher's own number. */
  watcher?: number;
  state: State;
  /** Whether the game has ended in a draw that a player claimed, which its state does not show. */
  claimed: boolean;
  starter: Seat;
  /** The results of the games so far, this one included. */
  wins: [number, number];
  draws: number;
  seats: ("empty" | "here" | "away")[];
  watchers: number;
  /** The move that Fourcast has yet to answer. */
  pending?: Cell;
  /** Whether Fourcast has failed to answer that move. */
  down: boolean;
  /** Who has asked for a rematch. */
  offer?: Seat;
}

/** A line of chat, from a seat or from a watcher with a number. */
export interface Chat {
  type: "chat";
  from?: Seat;
  watcher?: number;
  text: string;
}

export type Event = View | Chat | Answer;

export const across = (seat: Seat): Seat => (seat === 0 ? 1 : 0);
