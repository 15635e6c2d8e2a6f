/** @import { Api } from "./api.js" */
/** @import { Fields, Solution } from "./types.js" */
import { Latest } from "./latest.js";

const TIME_LIMIT_MS = 10_000;

/** The scores of a position, as the stream proves them. */
export class Analysis {
  on = false;
  /** @type {Solution | undefined} */
  solution;
  /** @type {string | undefined} */
  #position;
  #api;
  #changed;
  #search;

  /**
   * @param {Api} api
   * @param {() => void} changed
   */
  constructor(api, changed) {
    this.#api = api;
    this.#changed = changed;
    this.#search = new Latest(changed);
  }

  get searching() {
    return this.#search.busy;
  }

  /**
   * Closing the last position's stream stops its search in the service.
   * @param {Fields | undefined} position
   */
  async follow(position) {
    const wanted = this.on ? position : undefined;
    if (JSON.stringify(wanted) === this.#position) return;
    this.#position = JSON.stringify(wanted);
    this.solution = undefined;
    this.#search.cancel();
    if (!wanted) return;

    await this.#search.run(async (signal) => {
      const fields = { ...wanted, time_limit_ms: TIME_LIMIT_MS };
      this.solution = await this.#api.watch(fields, signal, (partial) => {
        this.solution = partial;
        this.#changed();
      });
    });
  }
}
