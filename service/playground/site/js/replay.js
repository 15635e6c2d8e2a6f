/** @import { Api } from "./api.js" */
/** @import { Review, State } from "./types.js" */
import { Latest } from "./latest.js";
import { positionOf, samePosition } from "./match.js";

const TIME_LIMIT_MS = 5_000;

/** The review of a finished game, and the step of it that is on the board. */
export class Replay {
  /** @type {{ review: Review, state: State } | undefined} */
  shown;
  /** The step asked for. It runs ahead of `shown` while that loads, so quick presses all count. */
  ply = 0;
  /** @type {State | undefined} */
  #end;
  #api;
  #loading;

  /**
   * @param {Api} api
   * @param {() => void} changed
   */
  constructor(api, changed) {
    this.#api = api;
    this.#loading = new Latest(changed);
  }

  get busy() {
    return this.#loading.busy;
  }

  /**
   * Opens at the turning point, where there is most to learn.
   * @param {State} end
   */
  open(end) {
    this.#end = end;
    return this.#loading.run(async (signal) => {
      const review = await this.#api.review({ ...positionOf(end), time_limit_ms: TIME_LIMIT_MS }, signal);
      this.ply = review.turning_point ?? end.ply;
      this.shown = { review, state: await this.#stateAt(end, signal) };
    });
  }

  /** @param {number} ply */
  async go(ply) {
    const [end, review] = [this.#end, this.shown?.review];
    if (!end || !review || ply < 0 || ply > end.ply) return;
    this.ply = ply;
    await this.#loading.run(async (signal) => {
      this.shown = { review, state: await this.#stateAt(end, signal) };
    });
  }

  close() {
    this.#loading.cancel();
    this.#end = this.shown = undefined;
  }

  /**
   * A review closes when its game leaves the board.
   * @param {State} state
   */
  follow(state) {
    if (this.#end && !samePosition(state, this.#end)) this.close();
  }

  /**
   * @param {State} end
   * @param {AbortSignal} signal
   */
  #stateAt(end, signal) {
    return this.#api.state(positionOf(end, end.history.slice(0, this.ply)), signal, { aside: true });
  }
}
