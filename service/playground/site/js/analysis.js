/** @import { Api } from "./api.js" */
/** @import { Chances, Fields, Solution } from "./types.js" */
import { Latest } from "./latest.js";

const TIME_LIMIT_MS = 10_000;

/** The scores of a position as the stream proves them, and the chances for the evaluation bar. */
export class Analysis {
  on = false;
  /** @type {Solution | undefined} */
  solution;
  /** @type {Chances | undefined} Those of the last position until the next are known, so that the bar slides. */
  chances;
  /** @type {string | undefined} */
  #scored;
  /** @type {string | undefined} */
  #guessed;
  #api;
  #changed;
  #search;
  #guess;

  /**
   * @param {Api} api
   * @param {() => void} changed
   */
  constructor(api, changed) {
    this.#api = api;
    this.#changed = changed;
    this.#search = new Latest(changed);
    this.#guess = new Latest(changed);
  }

  get searching() {
    return this.#search.busy;
  }

  /**
   * Closing the last position's stream stops its search in the service.
   * @param {Fields | undefined} position
   */
  async followScores(position) {
    if (JSON.stringify(position) === this.#scored) return;
    this.#scored = JSON.stringify(position);
    this.solution = undefined;
    if (!position) return this.#search.cancel();

    await this.#search.run(async (signal) => {
      this.solution = await this.#api.watch({ ...position, time_limit_ms: TIME_LIMIT_MS }, signal, (partial) => {
        this.solution = partial;
        this.#changed();
      });
    });
  }

  /** @param {Fields | undefined} position */
  async followChances(position) {
    if (JSON.stringify(position) === this.#guessed) return;
    this.#guessed = JSON.stringify(position);
    if (position)
      return this.#guess.run(async (signal) => void (this.chances = await this.#api.chances(position, signal)));
    this.#guess.cancel();
    this.chances = undefined;
  }
}
