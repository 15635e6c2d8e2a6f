// The requests in every form that JSON accepts. OpenAPI declares each field in one form only, for the sake of generators.

import type * as schema from "./generated/schema.js";

/** A player's mark in a grid, or that of an empty cell. */
export type Mark = string | number | boolean | null;

type List<T> = readonly T[];

type Named = Pick<schema.Cell, "name">;

interface Forms {
  rules: schema.Preset | Partial<schema.Rules>;
  moves: string | number | List<string | number | Named>;
  blocked: string | List<string | Named>;
  board: string | List<Mark> | List<List<Mark>> | List<List<List<number | boolean>>>;
  cells: List<number>;
  turn: Mark;
  empty: Mark;
}

/** A generated request, and those nested in it, with the other forms of each field. */
type Loose<T> = T extends (infer Item)[]
  ? List<Loose<Item>>
  : T extends object
    ? { [Name in keyof T]: (Name extends keyof Forms ? Forms[Name] : Loose<T[Name]>) | Absent<T[Name]> }
    : T;

type Absent<Field> = undefined extends Field ? null | undefined : never;

export type StateRequest = Loose<schema.StateRequest>;
export type MoveRequest = Loose<schema.MoveRequest>;
export type HintRequest = Loose<schema.HintRequest>;
export type SolveRequest = Loose<schema.SolveRequest>;
export type ReviewRequest = Loose<schema.ReviewRequest>;
export type ChancesRequest = Loose<schema.ChancesRequest>;
export type StrengthRequest = Loose<schema.StrengthRequest>;
export type ReportRequest = Loose<schema.ReportRequest>;
export type PuzzleRequest = Loose<schema.PuzzleRequest>;
export type PictureRequest = Loose<schema.PictureRequest>;
export type BatchItem = Loose<schema.BatchItem>;
export type BatchRequest = Loose<schema.BatchRequest>;

/** From 16 digits on, a number may have been rounded. */
const FIRST_UNSAFE_NUMBER = 1e15;

/** A request as a query string, where an array or an object goes as its JSON. */
export function queryString(request: SolveRequest): string {
  const query = new URLSearchParams();
  const named = byNames(request.moves);
  // With an exponent such a number is refused, as it would be in a body.
  const sent = typeof named === "number" && named >= FIRST_UNSAFE_NUMBER ? named.toExponential() : named;
  // An empty value would be an absent one, and a space is the same mark.
  const empty = request.empty === "" ? " " : request.empty;
  for (const [name, value] of Object.entries({ ...request, moves: sent, blocked: byNames(request.blocked), empty })) {
    if (value !== null && value !== undefined)
      query.set(name, typeof value === "string" ? value : JSON.stringify(value));
  }
  return query.toString();
}

/** Whole cells would make a query string several times as long. */
function byNames(cells: Forms["moves"] | null | undefined) {
  return typeof cells === "object" ? cells?.map((cell) => (typeof cell === "object" ? cell.name : cell)) : cells;
}
