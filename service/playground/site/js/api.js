// The only module that talks to the service.

/** @import { Catalogue, Chances, ChosenMove, Exchange, Fields, Hint, Problem, Puzzle } from "./types.js" */
/** @import { Review, Solution, State, StrengthEstimate } from "./types.js" */
import { serverEvents } from "./events.js";
import { loadKey } from "./settings.js";

/** An answer this much later than its time limit is worth telling the player about. */
const LATE_MS = 3_000;

/** What to allow a question that is bounded by work and has no time limit. */
const WORK_MS = 3_000;

/** Longer than any time limit that the page asks for. */
const SILENCE_MS = 20_000;

/** A request that got no good answer. */
export class ServiceError extends Error {
  /**
   * @param {Problem} [problem] Absent when the service itself did not answer.
   * @param {string | null} [retryAfter]
   */
  constructor(problem, retryAfter) {
    super(problem?.detail ?? "The service cannot be reached.");
    this.problem = problem;
    this.retryAfterSeconds = Number(retryAfter) || undefined;
  }

  /** Whether the request itself is at fault, so that sending it again cannot help. */
  get refused() {
    return [400, 413, 422].includes(this.problem?.status ?? 0);
  }
}

/**
 * @typedef {object} Patience Decides when a failed request is sent again.
 * @property {(request: object, error: ServiceError, signal: AbortSignal) => Promise<void>} wait
 * @property {(request: object, resend: () => void) => void} late
 * @property {(request: object) => void} forget
 */

/**
 * @typedef {object} Manner
 * @property {boolean} [insist] The game cannot go on without the answer, so even a refusal waits to be tried again.
 * @property {boolean} [aside] The call only serves another.
 * @property {(solution: Solution) => void} [progress] Given for a stream.
 */

/** @typedef {Manner & { route: string, url: URL, body: string | undefined }} Call */

/** Asks questions, and keeps asking through an outage until the answer comes or the caller gives up. */
export class Api {
  #patience;
  #report;

  /**
   * @param {Patience} patience
   * @param {(exchange: Exchange) => void} report
   */
  constructor(patience, report) {
    this.#patience = patience;
    this.#report = report;
  }

  /** @type {() => Promise<Catalogue>} */
  rules = () => this.#persist(get("rules", {}, { insist: true }), new AbortController().signal);

  /** @type {(fields: Fields, signal: AbortSignal, manner?: Manner) => Promise<State>} */
  state = (fields, signal, manner) => this.#persist(post("state", fields, manner), signal);

  /** @type {(fields: Fields, signal: AbortSignal) => Promise<ChosenMove>} */
  move = (fields, signal) => this.#persist(post("move", fields, { insist: true }), signal);

  /** @type {(fields: Fields, signal: AbortSignal) => Promise<Hint>} */
  hint = (fields, signal) => this.#persist(post("hint", fields), signal);

  /** @type {(fields: Fields, signal: AbortSignal) => Promise<Review>} */
  review = (fields, signal) => this.#persist(post("review", fields), signal, Number(fields.time_limit_ms));

  /** @type {(fields: Fields, signal: AbortSignal) => Promise<Chances>} */
  chances = (fields, signal) => this.#persist(post("chances", fields, { aside: true }), signal);

  /** @type {(fields: Fields, signal: AbortSignal) => Promise<Puzzle>} */
  puzzle = (fields, signal) => this.#persist(post("puzzle", fields), signal, WORK_MS);

  /** @type {(games: Fields[], signal: AbortSignal) => Promise<StrengthEstimate>} */
  strength = (games, signal) => this.#persist(post("strength", { games }), signal, WORK_MS);

  /** @type {(fields: Fields, signal: AbortSignal, progress: (solution: Solution) => void) => Promise<Solution>} */
  watch = (fields, signal, progress) => this.#persist(get("solve/stream", fields, { progress }), signal);

  /**
   * @template Answer
   * @param {Call} call
   * @param {AbortSignal} signal
   * @param {number} expectedMs How long the service may fairly take.
   * @returns {Promise<Answer>}
   */
  async #persist(call, signal, expectedMs = 0) {
    try {
      for (;;) {
        const resend = new AbortController();
        const late = setTimeout(() => this.#patience.late(call, () => resend.abort()), expectedMs + LATE_MS);
        try {
          const response = await send(call, AbortSignal.any([signal, resend.signal]));
          if (call.progress && response.ok) {
            clearTimeout(late);
            this.#patience.forget(call);
          }
          const answer = await this.#read(call, response, signal);
          signal.throwIfAborted();
          return answer;
        } catch (error) {
          clearTimeout(late);
          signal.throwIfAborted();
          const failure = error instanceof ServiceError ? error : new ServiceError();
          if (failure.refused && !call.insist) throw failure;
          if (!resend.signal.aborted) await this.#patience.wait(call, failure, signal);
        } finally {
          clearTimeout(late);
        }
      }
    } finally {
      this.#patience.forget(call);
    }
  }

  /**
   * @template Answer
   * @param {Call} call
   * @param {Response} response
   * @param {AbortSignal} signal
   * @returns {Promise<Answer>}
   */
  async #read({ route, url, body, aside = false, progress }, response, signal) {
    /** @param {string} text */
    const read = (text) => {
      const answer = JSON.parse(text);
      this.#report({ route, url, body, aside, keyed: Boolean(loadKey()) || response.status === 401, response, answer });
      return answer;
    };

    if (!response.ok) {
      // Anything but a problem document comes from a proxy that could not reach the service.
      const ours = response.headers.get("Content-Type")?.startsWith("application/problem+json");
      throw new ServiceError(ours ? read(await response.text()) : undefined, response.headers.get("Retry-After"));
    }
    if (!progress || !response.body) return read(await response.text());

    for await (const { event, data } of serverEvents(response.body)) {
      signal.throwIfAborted();
      if (event === "result") return read(data);
      if (event === "error") throw new ServiceError(read(data));
      progress(read(data));
    }
    throw new ServiceError();
  }
}

/** @type {(call: Call, signal: AbortSignal) => Promise<Response>} */
function send({ url, body }, signal) {
  const key = loadKey();
  return fetch(url, {
    method: body ? "POST" : "GET",
    body,
    headers: { ...(body && { "Content-Type": "application/json" }), ...(key && { Authorization: `Bearer ${key}` }) },
    cache: "no-store",
    signal: AbortSignal.any([signal, AbortSignal.timeout(SILENCE_MS)]),
  });
}

/**
 * The address is relative to the page, so that the playground works under a proxy's path prefix.
 * @type {(route: string, query: Fields, manner?: Manner) => Call}
 */
function get(route, query, manner) {
  const url = new URL(`v1/${route}`, document.baseURI);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, String(value));
  return { ...manner, route, url, body: undefined };
}

/** @type {(route: string, fields: object, manner?: Manner) => Call} */
const post = (route, fields, manner) => ({ ...get(route, {}, manner), body: JSON.stringify(fields) });
