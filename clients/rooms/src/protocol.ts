// What the page and the server say to each other over a room's socket.

import type { Cell, State } from "fourcast-client";

/** A side of the table. It keeps its colour whoever starts, and the room's creator has seat 0. */
export type Seat = 0 | 1;

export const MAX_CHAT_LENGTH = 300;

/** The codes that close a socket for good. After any other the page connects again. */
export const GONE = 4404;
export const FULL = 4429;

export type Request =
  /** `ply` is the number of discs that the player saw, so that a late or repeated move is not played. */
  { type: "move"; cell: string; ply: number } | { type: "rematch" } | { type: "chat"; text: string };

/** The whole of a room, sent after every change, so that a page that missed one needs nothing else. */
export interface View {
  type: "room";
  /** Absent for a watcher. */
  you?: Seat;
  state: State;
  starter: Seat;
  /** The results of the games so far, this one included. */
  wins: [number, number];
  draws: number;
  seats: ("empty" | "here" | "away")[];
  watchers: number;
  /** The move that Fourcast has yet to answer, and whether it has failed to. */
  pending?: Cell;
  down: boolean;
  /** Who has asked for a rematch. */
  offer?: Seat;
}

export type Event = View | { type: "chat"; from?: Seat; text: string } | { type: "refused"; reason: string };

export const across = (seat: Seat): Seat => (seat === 0 ? 1 : 0);
