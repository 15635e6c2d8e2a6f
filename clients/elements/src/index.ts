// The public interface of the two elements. Their code is in service/playground/site/elements.

import type { Cell, Preset, RankedMove, State, Threat } from "../../typescript/src/generated/schema.js";

export type { Cell, RankedMove, State, Threat };

/** What `fourcast-offline` gives, or a `Fourcast` of `fourcast-client`. */
export type Client = ((request: Request) => Promise<Response>) | Record<Route, (...call: never[]) => Promise<unknown>>;

type Route = "rules" | "state" | "move" | "hint" | "review" | "puzzle" | "strength";

/** What a board can show beside its discs. */
export interface Annotations {
  /** Cells to ring, such as those of a hint's step. */
  marks?: readonly Cell[] | undefined;
  /** Moves to outline as the ones to play. */
  best?: readonly Cell[] | undefined;
  /** A solve's `ranked_moves`. */
  scores?: readonly RankedMove[] | undefined;
  /** A state's `threats`. */
  threats?: readonly Threat[] | undefined;
  /** A move that is made and not yet answered, which is drawn faintly. */
  pending?: Cell | undefined;
  /** An answer of `/v1/chances`, for the evaluation bar. `proven` says that it is no guess. */
  chances?: { first: number; draw: number; second: number; proven?: boolean } | undefined;
}

/** `<fourcast-board>` draws its `state`, and fires `fourcast-choose` with the move that is chosen on it. */
export interface FourcastBoard extends HTMLElement, Annotations {
  state?: State | undefined;
  /** Replaces the state and every annotation, and draws at once. */
  show(state: State | undefined, annotations?: Annotations): void;
}

/** `<fourcast-game>` is a whole game against the computer or a friend. */
export interface FourcastGame extends HTMLElement {
  /** The state of the game or puzzle, once the service has given it. */
  readonly state: State | undefined;
  /** Answers in place of a service. */
  client: Client | Promise<Client> | undefined;
  /** Takes the place of the `api-key` attribute, and stays out of the page's markup. */
  apiKey: string | undefined;
}

export interface BoardAttributes {
  /** No move can be chosen for now. */
  disabled?: boolean;
  /** The position is only to be looked at, so no column is marked as open. */
  readonly?: boolean;
  /** Tells a screen reader that the board is about to change. */
  busy?: boolean;
  /** The first player has the second colour. */
  swapped?: boolean;
  "first-name"?: string;
  "second-name"?: string;
}

/** React drops an attribute that is `false`, so a rule is turned off with the text. */
type Switch = true | "true" | "false";

export interface GameAttributes {
  rules?: Preset;
  width?: number | string;
  height?: number | string;
  connect?: number | string;
  gravity?: Switch;
  wrap?: Switch;
  misere?: Switch;
  filled_sides?: Switch;
  pop_out?: Switch;
  blocked?: string;
  moves?: string;
  opponent?: "easy" | "normal" | "hard" | "perfect" | "strength" | "adaptive" | "friend";
  strength?: number | string;
  starter?: "you" | "opponent";
  /** A puzzle's seed, or `daily`. */
  puzzle?: number | string;
  win_in?: number | string;
  /** The service's address. By default it is the script's origin. */
  service?: string;
  "api-key"?: string;
  "player-name"?: string;
  "opponent-name"?: string;
}

export interface BoardEvents {
  /** A legal move was chosen. */
  "fourcast-choose": CustomEvent<Cell>;
  /** A disc will land in this many milliseconds. */
  "fourcast-land": CustomEvent<number>;
}

export interface GameEvents {
  /** A move of either side is on the board. */
  "fourcast-move": CustomEvent<State>;
  /** The game is over, or the puzzle is solved. */
  "fourcast-end": CustomEvent<State>;
  /** The state is another, for any reason: a move, an undo, a rematch or the start. */
  "fourcast-change": CustomEvent<State>;
}

declare global {
  interface HTMLElementTagNameMap {
    "fourcast-board": FourcastBoard;
    "fourcast-game": FourcastGame;
  }

  interface GlobalEventHandlersEventMap extends BoardEvents, GameEvents {}
}
