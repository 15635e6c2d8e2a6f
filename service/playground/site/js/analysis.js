/** @import { Api } from "./api.js" */
/** @import { Solution, State } from "./types.js" */
import { Latest } from "./latest.js";
import { positionOf } from "./match.js";

const TIME_LIMIT_MS = 10_000;

/** The scores of the position on the board, as the stream proves them. */
export class Analysis {
  on = false;
  /** @type {Solution | undefined} */
  solution;
  /** @type {State | undefined} */
  #state;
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
   * @param {State | undefined} state
   */
  async follow(state) {
    const wanted = this.on && state?.to_move ? state : undefined;
    if (wanted === this.#state) return;
    this.#state = wanted;
    this.solution = undefined;
    this.#search.cancel();
    if (!wanted) return;

    await this.#search.run(async (signal) => {
      const fields = { ...positionOf(wanted), time_limit_ms: TIME_LIMIT_MS };
      this.solution = await this.#api.watch(fields, signal, (partial) => {
        this.solution = partial;
        this.#changed();
      });
    });
  }
}
