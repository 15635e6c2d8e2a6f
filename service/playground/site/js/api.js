// The only module that talks to the service.

/** @import { Catalogue, ChosenMove, Exchange, Fields, Hint, Problem, Review, Solution, State } from "./types.js" */
import { serverEvents } from "./events.js";
import { loadKey } from "./storage.js";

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
    const status = this.problem?.status;
    return status !== undefined && status < 500 && ![401, 408, 429].includes(status);
  }
}

/**
 * @typedef {object} Patience Decides when a failed request is sent again.
 * @property {(request: object, error: ServiceError, signal: AbortSignal) => Promise<void>} wait
 * @property {(request: object) => void} forget
 */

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
  rules = () => this.#persist(locate("rules"), undefined, new AbortController().signal);

  /** @type {(fields: Fields, signal: AbortSignal) => Promise<State>} */
  state = (fields, signal) => this.#persist(locate("state"), JSON.stringify(fields), signal);

  /** @type {(fields: Fields, signal: AbortSignal) => Promise<ChosenMove>} */
  move = (fields, signal) => this.#persist(locate("move"), JSON.stringify(fields), signal);

  /** @type {(fields: Fields, signal: AbortSignal) => Promise<Hint>} */
  hint = (fields, signal) => this.#persist(locate("hint"), JSON.stringify(fields), signal);

  /** @type {(fields: Fields, signal: AbortSignal) => Promise<Review>} */
  review = (fields, signal) => this.#persist(locate("review"), JSON.stringify(fields), signal);

  /** @type {(fields: Fields, signal: AbortSignal, progress: (solution: Solution) => void) => Promise<Solution>} */
  watch = (fields, signal, progress) => this.#persist(locate("solve/stream", fields), undefined, signal, progress);

  /**
   * @template Answer
   * @param {URL} url
   * @param {string | undefined} body
   * @param {AbortSignal} signal
   * @param {(answer: Answer) => void} [progress]
   * @returns {Promise<Answer>}
   */
  async #persist(url, body, signal, progress) {
    try {
      for (;;) {
        try {
          const answer = await this.#send(url, body, signal, progress);
          signal.throwIfAborted();
          return answer;
        } catch (error) {
          signal.throwIfAborted();
          const failure = error instanceof ServiceError ? error : new ServiceError();
          if (failure.refused) throw failure;
          await this.#patience.wait(url, failure, signal);
        }
      }
    } finally {
      this.#patience.forget(url);
    }
  }

  /**
   * @template Answer
   * @param {URL} url
   * @param {string | undefined} body
   * @param {AbortSignal} signal
   * @param {(answer: Answer) => void} [progress] Given for a stream.
   * @returns {Promise<Answer>}
   */
  async #send(url, body, signal, progress) {
    const key = loadKey();
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      body,
      headers: { ...(body && { "Content-Type": "application/json" }), ...(key && { Authorization: `Bearer ${key}` }) },
      cache: "no-store",
      signal: AbortSignal.any([signal, AbortSignal.timeout(SILENCE_MS)]),
    });
    /** @param {string} text */
    const read = (text) => {
      const answer = JSON.parse(text);
      this.#report({ url, body, keyed: Boolean(key), response, answer });
      return answer;
    };

    if (!response.ok) {
      // Anything but a problem document comes from a proxy that could not reach the service.
      const ours = response.headers.get("Content-Type")?.startsWith("application/problem+json");
      throw new ServiceError(ours ? read(await response.text()) : undefined, response.headers.get("Retry-After"));
    }
    if (!progress || !response.body) return read(await response.text());

    this.#patience.forget(url);
    for await (const { event, data } of serverEvents(response.body)) {
      signal.throwIfAborted();
      if (event === "result") return read(data);
      if (event === "error") throw new ServiceError(read(data));
      progress(read(data));
    }
    throw new ServiceError();
  }
}

/**
 * Relative to the page, so that the playground works under a proxy's path prefix.
 * @param {string} route
 * @param {Fields} [query]
 */
function locate(route, query = {}) {
  const url = new URL(`v1/${route}`, document.baseURI);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, String(value));
  return url;
}
