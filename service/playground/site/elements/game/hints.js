/** @import { Api } from "./api.js" */
/** @import { Advice, Hint, State } from "../types.js" */
import { positionOf, samePosition } from "../position.js";
import { Latest } from "./latest.js";

/** The hint for the position that the player is to move in. Each press gives one more step of it away. */
export class Hints {
  /** How many steps the player has seen. */
  shown = 0;
  /** @type {Hint | undefined} */
  #fetched;
  /** @type {Advice | undefined} */
  #given;
  /** @type {State | undefined} */
  #state;
  #api;
  #changed;
  #asking;

  /**
   * @param {Api} api
   * @param {() => void} changed
   */
  constructor(api, changed) {
    this.#api = api;
    this.#changed = changed;
    this.#asking = new Latest(changed);
  }

  /** @returns {Advice | undefined} */
  get advice() {
    return this.#given ?? this.#fetched;
  }

  get step() {
    return this.advice?.steps[this.shown - 1];
  }

  /** Whether the move itself has been given away. */
  get told() {
    return this.shown === this.advice?.steps.length;
  }

  get busy() {
    return this.#asking.busy;
  }

  get available() {
    return this.#state !== undefined && !this.told && !this.busy;
  }

  /**
   * @param {State | undefined} state Absent while the player cannot move.
   * @param {Advice} [given] A hint that came with the position, as a puzzle's does.
   */
  follow(state, given) {
    this.#given = given;
    if (state && this.#state && samePosition(state, this.#state)) return;
    this.#asking.cancel();
    this.#state = state;
    this.#fetched = undefined;
    this.shown = 0;
  }

  /** @param {() => void} taken Called at a position's first step. */
  async next(taken) {
    if (!this.available) return;
    const reveal = () => {
      this.shown += 1;
      if (this.shown === 1) taken();
    };
    if (!this.advice) return this.#fetch(reveal);
    reveal();
    this.#changed();
  }

  async translate() {
    if (this.#fetched) await this.#fetch(() => {});
  }

  /** @param {() => void} arrived */
  #fetch(arrived) {
    return this.#asking.run(async (signal) => {
      if (!this.#state) return;
      this.#fetched = await this.#api.hint(positionOf(this.#state), signal);
      arrived();
    });
  }
}
