/** @import { Catalogue, Chances, ChosenMove, Exchange, Fields, Hint, Puzzle } from "../types.js" */
/** @import { Report, Review, Solution, State, StrengthEstimate } from "../types.js" */
/** @import { Patience } from "./patience.js" */
/** @import { Call, Connection } from "./send.js" */
import { LANGUAGES, primaryTag } from "../words/index.js";
import { ServiceError } from "./errors.js";
import { send } from "./send.js";

/** An answer this much later than its time limit is worth telling the player about. */
const LATE_MS = 3_000;

/** A request that is this much later than its time limit is given up and sent again. */
const LOST_MS = 20_000;

/** What to allow a question that is bounded by work and has no time limit. */
const WORK_MS = 3_000;

const REVIEW_MS = 5_000;
const ANALYSIS_MS = 10_000;
const REPORT_MS = 15_000;

/**
 * @typedef {object} Settings What the element's attributes say now.
 * @property {() => Connection} connection
 * @property {() => string} language
 */

/** Asks questions, and keeps asking through an outage until the answer comes or the caller gives up. */
export class Api {
  /** The language of the coach's last sentences. */
  spoken = "en";
  #settings;
  #patience;
  #observe;

  /**
   * @param {Settings} settings
   * @param {Patience} patience
   * @param {(exchange: Exchange) => void} observe
   */
  constructor(settings, patience, observe) {
    this.#settings = settings;
    this.#patience = patience;
    this.#observe = observe;
  }

  /** @type {(signal?: AbortSignal) => Promise<Catalogue>} */
  rules = (signal = new AbortController().signal) => this.#ask({ route: "rules", insist: true }, signal);

  /** @type {(body: Fields, signal: AbortSignal, manner?: Pick<Call, "insist" | "aside">) => Promise<State>} */
  state = (body, signal, manner) => this.#ask({ route: "state", body, ...manner }, signal);

  /** @type {(body: Fields, signal: AbortSignal) => Promise<ChosenMove>} */
  move = (body, signal) => this.#ask({ route: "move", body, insist: true }, signal);

  /** @type {(body: Fields, signal: AbortSignal) => Promise<Chances>} */
  chances = (body, signal) => this.#ask({ route: "chances", body, aside: true }, signal);

  /** @type {(games: Fields[], signal: AbortSignal) => Promise<StrengthEstimate>} */
  strength = (games, signal) => this.#ask({ route: "strength", body: { games }, expectedMs: WORK_MS }, signal);

  /** @type {(fields: Fields, signal: AbortSignal) => Promise<Hint>} */
  hint = (fields, signal) => this.#askCoach("hint", fields, 0, signal);

  /** @type {(fields: Fields, signal: AbortSignal) => Promise<Puzzle>} */
  puzzle = (fields, signal) => this.#askCoach("puzzle", fields, WORK_MS, signal);

  /** @type {(fields: Fields, signal: AbortSignal) => Promise<Review>} */
  review = (fields, signal) => this.#askCoach("review", { ...fields, time_limit_ms: REVIEW_MS }, REVIEW_MS, signal);

  /** @type {(games: Fields[], signal: AbortSignal) => Promise<Report>} */
  report = (games, signal) => this.#askCoach("report", { games, time_limit_ms: REPORT_MS }, REPORT_MS, signal);

  /** @type {(fields: Fields, signal: AbortSignal, progress: (solution: Solution) => void) => Promise<Solution>} */
  watch = (fields, signal, progress) => {
    const query = { ...fields, time_limit_ms: ANALYSIS_MS };
    return this.#ask({ route: "solve/stream", query, progress, expectedMs: ANALYSIS_MS }, signal);
  };

  /**
   * @template Answer
   * @param {string} route
   * @param {object} fields
   * @param {number} expectedMs
   * @param {AbortSignal} signal
   * @returns {Promise<Answer>}
   */
  async #askCoach(route, fields, expectedMs, signal) {
    const lang = await this.#coachLanguage(signal);
    /** @type {Answer} */
    const answer = await this.#ask({ route, body: { ...fields, lang }, expectedMs }, signal);
    this.spoken = lang;
    return answer;
  }

  /**
   * An operator may have added languages to the coach's own.
   * @param {AbortSignal} signal
   */
  async #coachLanguage(signal) {
    const wanted = this.#settings.language();
    if (LANGUAGES.includes(wanted)) return wanted;
    const { languages } = await this.rules(signal);
    return [wanted, primaryTag(wanted)].find((tag) => languages.includes(tag)) ?? "en";
  }

  /**
   * @template Answer
   * @param {Call} call
   * @param {AbortSignal} signal
   * @returns {Promise<Answer>}
   */
  async #ask(call, signal) {
    try {
      for (;;) {
        const resend = new AbortController();
        try {
          return await this.#tryOnce(call, signal, resend);
        } catch (error) {
          signal.throwIfAborted();
          const failure = error instanceof ServiceError ? error : new ServiceError();
          if (failure.refused && !call.insist) throw failure;
          if (!resend.signal.aborted) await this.#patience.wait(call, failure, signal);
        }
      }
    } finally {
      this.#patience.forget(call);
    }
  }

  /**
   * @param {Call} call
   * @param {AbortSignal} signal
   * @param {AbortController} resend Aborted if the player has a late request sent again.
   */
  async #tryOnce(call, signal, resend) {
    const { expectedMs = 0 } = call;
    const late = setTimeout(() => this.#patience.late(call, () => resend.abort()), expectedMs + LATE_MS);
    const stop = AbortSignal.any([signal, resend.signal, AbortSignal.timeout(expectedMs + LOST_MS)]);
    /** @param {Exchange} exchange */
    const observe = (exchange) => {
      // A stream that has begun is no longer waiting for the service.
      if (call.progress && exchange.response.ok) this.#patience.forget(call);
      this.#observe(exchange);
    };
    try {
      const answer = await send(this.#settings.connection(), call, stop, observe);
      signal.throwIfAborted();
      return answer;
    } finally {
      clearTimeout(late);
    }
  }
}
