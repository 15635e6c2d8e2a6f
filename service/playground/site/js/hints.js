/** @import { Api } from "./api.js" */
/** @import { Hint, State } from "./types.js" */
import { Latest } from "./latest.js";
import { positionOf, samePosition } from "./match.js";

/** The hint for the position that the player is to move in. */
export class Hints {
  /** @type {Hint | undefined} */
  hint;
  /** @type {State | undefined} */
  #state;
  #api;
  #asking;

  /**
   * @param {Api} api
   * @param {() => void} changed
   */
  constructor(api, changed) {
    this.#api = api;
    this.#asking = new Latest(changed);
  }

  get available() {
    return this.#state !== undefined && !this.hint && !this.#asking.busy;
  }

  /** @param {State | undefined} state Absent while the player cannot move. */
  follow(state) {
    if (state && this.#state && samePosition(state, this.#state)) return;
    this.#asking.cancel();
    this.#state = state;
    this.hint = undefined;
  }

  /** @param {() => void} taken Called when a position's hint first arrives. */
  async ask(taken) {
    const state = this.#state;
    if (!state || !this.available) return;
    await this.#asking.run(async (signal) => {
      this.hint = await this.#api.hint(positionOf(state), signal);
      taken();
    });
  }
}
