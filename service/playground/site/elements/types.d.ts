// The API's types come from the OpenAPI document, so a change to the contract fails the type check here.
import type { components } from "../../../../clients/typescript/src/generated/schema.js";
import type { Annotations } from "../../../../clients/elements/src/index.js";
import type { Words } from "./words/index.js";

export type { Annotations, Client, FourcastBoard, FourcastGame } from "../../../../clients/elements/src/index.js";

type Schemas = components["schemas"];

export type Catalogue = Schemas["ListRulesResponse"];
export type Cell = Schemas["Cell"];
export type Chances = Schemas["ChancesResponse"];
export type ChosenMove = Schemas["MoveResponse"];
export type Evaluation = Schemas["Evaluation"];
export type Hint = Schemas["HintResponse"];
export type Player = Schemas["Player"];
export type Problem = Schemas["Problem"];
export type Puzzle = Schemas["PuzzleResponse"];
export type Report = Schemas["ReportResponse"];
export type Review = Schemas["ReviewResponse"];
export type ReviewedMove = Schemas["ReviewedMove"];
export type Rules = Schemas["Rules"];
export type Solution = Schemas["SolveResponse"];
export type State = Schemas["State"];
export type StrengthEstimate = Schemas["StrengthResponse"];

/** What a hint and a puzzle both say of a move. */
export type Advice = Pick<Hint, "move" | "steps" | "reasons"> & Partial<Hint>;

/** A puzzle of `/v1/puzzle`, or a missed win of a report, which has no seed. */
export type Exercise = Omit<Puzzle, "seed"> & { seed?: number };

/** The fields of a request. Only the service judges them. */
export type Fields = Record<string, string | number | boolean>;

/** A side of the table. It keeps its colour whoever starts, and the computer always has seat 1. */
export type Seat = 0 | 1;

export interface Side {
  seat: Seat;
  name: string;
  /** Whether sentences speak to this side as "you". */
  isYou?: boolean;
}

export type Sides = Record<Player, Side>;

/** Everything that the board shows. */
export interface Scene extends Required<Pick<Annotations, "marks" | "best" | "scores" | "threats">> {
  state: State;
  sides: Sides;
  words: Words;
  playable: boolean;
  busy: boolean;
  /** Whether the position is only to be looked at, so that no column is marked as open. */
  readonly: boolean;
  pending: Cell | undefined;
  chances: Annotations["chances"];
}

/** What the page knows about a game that the service does not. */
export interface Match {
  /** `friend`, the computer's level, `strength` or `adaptive`. */
  opponent: string;
  /** For `strength` and `adaptive`. An adaptive match has none until the service has chosen it. */
  strength?: number;
  starter: Seat;
  seed: number;
  hints: number;
  undos: number;
  /** Whether a draw was claimed, which the service does not record. */
  claimed?: boolean;
  /** The results of the earlier games of the series. */
  series: { wins: [number, number]; draws: number };
}

/** A match, and the service's account of its board. */
export interface Game {
  match: Match;
  state: State;
}

/** A game to open, before the service has read its position. */
export interface Opening {
  match: Match;
  position: Fields;
}

/** A request and its answer, for the request panel. */
export interface Exchange {
  route: string;
  url: URL;
  body: string | undefined;
  keyed: boolean;
  /** Whether the call only serves another, which stays in the panel. */
  aside: boolean;
  response: Response;
  answer: unknown;
}

/** A game against the computer, as `/v1/strength` and `/v1/report` take it. Its seed tells it from the others. */
export interface RecentGame {
  seed: number;
  game: Fields;
}

/** What a page that keeps and analyses games adds to `<fourcast-game>`. The playground is the only one. */
export interface Host {
  /** The player's last games, the oldest first. */
  recentGames(): RecentGame[];
  /** The game has changed. `byPlayer` is false for the computer's move and for a hint. */
  keep(opening: Opening, byPlayer: boolean): void;
  /** Called before the player acts. True drops the action, because another tab has played on. */
  isBehind(): boolean;
  /** Called when the service has answered. */
  observe(exchange: Exchange): void;
  /** Called before each drawing, for what the board should show besides. */
  annotate(): Pick<Annotations, "scores" | "threats" | "chances">;
  /** Called after each drawing. */
  drawn(): void;
}
