import createClient, { type Client } from "openapi-fetch";
import type * as schema from "./generated/schema.js";
import { patient } from "./retry.js";

export { FourcastError } from "./error.js";
export type * from "./generated/schema.js";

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
    const [url, send] = typeof service === "string" ? [service, options.fetch ?? fetch] : [LOCAL_URL, service];
    this.api = createClient({
      baseUrl: url,
      headers: apiKey ? { Authorization: `Bearer ${apiKey}` } : {},
      fetch: patient(send, retries, maxWait),
    });
  }

  /** The presets, levels and limits. */
  rules(options?: CallOptions): Promise<schema.ListRulesResponse> {
    return answer(this.api.GET("/v1/rules", { ...options }));
  }

  /** The legal moves, winner, winning lines and threats of a position. */
  state(body: schema.StateRequest = {}, options?: CallOptions): Promise<schema.State> {
    return answer(this.api.POST("/v1/state", { body, ...options }));
  }

  /** The computer's move at a level, and the state after it. */
  move(body: schema.MoveRequest = {}, options?: CallOptions): Promise<schema.MoveResponse> {
    return answer(this.api.POST("/v1/move", { body, ...options }));
  }

  /** The best move, and why. */
  hint(body: schema.HintRequest = {}, options?: CallOptions): Promise<schema.HintResponse> {
    return answer(this.api.POST("/v1/hint", { body, ...options }));
  }

  /** Exact scores, or what is proven when the time runs out. */
  solve(body: schema.SolveRequest = {}, options?: CallOptions): Promise<schema.SolveResponse> {
    return answer(this.api.POST("/v1/solve", { body, ...options }));
  }

  /** Every move of a game, graded. */
  review(body: schema.ReviewRequest, options?: CallOptions): Promise<schema.ReviewResponse> {
    return answer(this.api.POST("/v1/review", { body, ...options }));
  }

  /** Up to 1,000 questions at once. A bad one fails alone, as an `error` among the results. */
  batch(body: schema.BatchRequest, options?: CallOptions): Promise<schema.BatchResponse> {
    return answer(this.api.POST("/v1/batch", { body, ...options }));
  }
}

async function answer<T>(call: Promise<{ data?: T }>): Promise<T> {
  const { data } = await call;
  if (data === undefined) throw new TypeError("The answer was empty. Is this the URL of a Fourcast service?");
  return data;
}
