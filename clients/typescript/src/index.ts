import createClient, { type Client } from "openapi-fetch";
import type * as schema from "./generated/schema.js";
import * as request from "./request.js";
import { patient } from "./retry.js";
import { answersIn } from "./stream.js";

export { FourcastError } from "./error.js";
export type * from "./generated/schema.js";
export type {
  BatchItem,
  BatchRequest,
  ChancesRequest,
  HintRequest,
  Mark,
  MoveRequest,
  PictureRequest,
  PuzzleRequest,
  ReportRequest,
  ReviewRequest,
  SolveRequest,
  StateRequest,
  StrengthRequest,
} from "./request.js";

/** Answers requests as a service would. It stands in for a URL, for a service that runs in the page or the process. */
export type Transport = (request: Request) => Promise<Response>;

const LOCAL_URL = "http://127.0.0.1:8080";

export interface Options {
  /** Sent as a bearer token, if given. */
  apiKey?: string | undefined;
  /** How often to try again when the service sends `Retry-After`. 3 by default. */
  retries?: number;
  /** In seconds. A longer `Retry-After` than this is thrown and not waited for. 30 by default. */
  maxWait?: number;
  /** Replaces the global `fetch`. */
  fetch?: typeof fetch;
}

export interface CallOptions {
  /** Cancels the call, and with it the service's search. */
  signal?: AbortSignal;
}

/** A Fourcast service. An error answer is thrown as a `FourcastError`. */
export class Fourcast {
  /** The typed client of every route, for those that have no method here. It has the same key, retries and errors. */
  readonly api: Client<schema.paths>;

  constructor(service: string | Transport = LOCAL_URL, options: Options = {}) {
    const { apiKey, retries = 3, maxWait = 30 } = options;
    const send = typeof service === "string" ? (options.fetch ?? fetch) : service;
    this.api = createClient({
      baseUrl: typeof service === "string" ? service : LOCAL_URL,
      headers: apiKey ? { Authorization: `Bearer ${apiKey}` } : {},
      fetch: patient(send, retries, maxWait),
    });
  }

  /** The presets, levels and limits. */
  rules(options?: CallOptions): Promise<schema.ListRulesResponse> {
    return answer(this.api.GET("/v1/rules", { ...options }));
  }

  /** The legal moves, winner, winning lines and threats of a position. */
  state(body: request.StateRequest = {}, options?: CallOptions): Promise<schema.State> {
    return answer(this.api.POST("/v1/state", sending(body, options)));
  }

  /** The computer's move at a level, and the state after it. */
  move(body: request.MoveRequest = {}, options?: CallOptions): Promise<schema.MoveResponse> {
    return answer(this.api.POST("/v1/move", sending(body, options)));
  }

  /** The best move, and why. */
  hint(body: request.HintRequest = {}, options?: CallOptions): Promise<schema.HintResponse> {
    return answer(this.api.POST("/v1/hint", sending(body, options)));
  }

  /** Exact scores, or what is proven when the time runs out. */
  solve(body: request.SolveRequest = {}, options?: CallOptions): Promise<schema.SolveResponse> {
    return answer(this.api.POST("/v1/solve", sending(body, options)));
  }

  /** A solve's answer whenever it improves. The last is the result. Leaving the loop early stops the search. */
  async *watchSolve(
    fields: request.SolveRequest = {},
    options?: CallOptions,
  ): AsyncGenerator<schema.SolveResponse, void> {
    const querySerializer = () => request.queryString(fields);
    const body = await answer(this.api.GET("/v1/solve/stream", { querySerializer, parseAs: "stream", ...options }));
    yield* answersIn(body);
  }

  /** Every move of a game, graded. */
  review(body: request.ReviewRequest, options?: CallOptions): Promise<schema.ReviewResponse> {
    return answer(this.api.POST("/v1/review", sending(body, options)));
  }

  /** How the game would end between two middling players: a guess, for an evaluation bar. */
  chances(body: request.ChancesRequest = {}, options?: CallOptions): Promise<schema.ChancesResponse> {
    return answer(this.api.POST("/v1/chances", sending(body, options)));
  }

  /** The `strength` that plays most like a player, from their games. */
  strength(body: request.StrengthRequest, options?: CallOptions): Promise<schema.StrengthResponse> {
    return answer(this.api.POST("/v1/strength", sending(body, options)));
  }

  /** A player's habits, and the wins that they missed as puzzles, from their games. */
  report(body: request.ReportRequest, options?: CallOptions): Promise<schema.ReportResponse> {
    return answer(this.api.POST("/v1/report", sending(body, options)));
  }

  /** A position to win in `win_in` moves. */
  puzzle(body: request.PuzzleRequest = {}, options?: CallOptions): Promise<schema.PuzzleResponse> {
    return answer(this.api.POST("/v1/puzzle", sending(body, options)));
  }

  /** A picture of a position, as the text of an SVG file. */
  svg(body: request.PictureRequest = {}, options?: CallOptions): Promise<string> {
    return answer(this.api.POST("/v1/board.svg", { ...sending(body, options), parseAs: "text" }));
  }

  /** A picture of a position as a PNG file, for chat apps. */
  png(body: request.PictureRequest = {}, options?: CallOptions): Promise<Blob> {
    return answer(this.api.POST("/v1/board.png", { ...sending(body, options), parseAs: "blob" }));
  }

  /** Up to 1,000 questions at once. A bad one fails alone, as an `error` among the results. */
  batch(body: request.BatchRequest, options?: CallOptions): Promise<schema.BatchResponse> {
    return answer(this.api.POST("/v1/batch", sending(body, options)));
  }
}

/** The options of a call whose body may be in forms that the generated types lack. */
function sending(body: object, options: CallOptions | undefined) {
  return { body: body as never, ...options };
}

async function answer<T>(call: Promise<{ data?: T | null }>): Promise<T> {
  const { data } = await call;
  if (data === undefined || data === null)
    throw new TypeError("The answer was empty. Is this the URL of a Fourcast service?");
  return data;
}
