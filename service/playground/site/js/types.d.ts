// The API's types come from the OpenAPI document, so a change to the contract fails the type check here.
import type { components } from "../../../../clients/typescript/src/generated/schema.js";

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
export type Review = Schemas["ReviewResponse"];
export type ReviewedMove = Schemas["ReviewedMove"];
export type Rules = Schemas["Rules"];
export type Solution = Schemas["SolveResponse"];
export type State = Schemas["State"];
export type StrengthEstimate = Schemas["StrengthResponse"];

/** What a hint and a puzzle both say of a move. */
export type Advice = Pick<Hint, "move" | "steps" | "reasons"> & Partial<Hint>;

/** The fields of a request. Only the service judges them. */
export type Fields = Record<string, string | number | boolean>;

/** A side of the table. It keeps its colour whoever starts, and the computer always has seat 1. */
export type Seat = 0 | 1;

/** Each player's colour and name. */
export type Sides = Record<Player, { seat: Seat; name: string }>;

/** What the page knows about a game that the service does not. */
export interface Match {
  /** `friend`, the computer's level, `strength` or `adaptive`. */
  opponent: string;
  /** For those last two. */
  strength?: number;
  starter: Seat;
  seed: number;
  hints: number;
  undos: number;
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
