/** @import { Api } from "./api.js" */
/** @import { Player, Review, ReviewedMove, State } from "../types.js" */
import { positionOf, samePosition } from "../position.js";
import { Latest } from "./latest.js";

/**
 * @typedef {object} Place
 * @property {number} ply A move of the game.
 * @property {number} depth How many moves of its refutation follow it.
 */

/** @type {(review: Review, ply: number) => ReviewedMove | undefined} */
const moveAt = (review, ply) => review.reviewed_moves.find((move) => move.ply === ply);

/** The review of a finished game, and the step of it that is on the board. */
export class Replay {
  /** @type {Place & { review: Review, move: ReviewedMove | undefined, state: State } | undefined} */
  shown;
  /** @type {Place} The step asked for. It runs ahead of `shown` while that loads, so quick presses all count. */
  wanted = { ply: 0, depth: 0 };
  /** @type {State | undefined} */
  #end;
  /** @type {Player | undefined} */
  #you;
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
   * Opens at the key moment, where there is most to learn, unless a move is named.
   * @param {State} end
   * @param {Player | undefined} you The player whom the coach addresses.
   * @param {number} [ply]
   */
  open(end, you, ply) {
    this.#end = end;
    this.#you = you;
    return this.#loading.run(async (signal) => {
      const review = await this.#api.review({ ...positionOf(end), ...(you && { player: you }) }, signal);
      this.wanted = { ply: ply ?? review.key_moment ?? review.turning_point ?? end.history.length, depth: 0 };
      await this.#load(end, review, signal);
    });
  }

  async translate() {
    if (this.#end) await this.open(this.#end, this.#you, this.shown?.ply);
  }

  /** @param {number} ply */
  async go(ply, depth = 0) {
    const end = this.#end;
    const review = this.shown?.review;
    if (!end || !review || ply < 0 || ply > end.history.length) return;
    if (depth < 0 || depth > (moveAt(review, ply)?.refutation.length ?? 0)) return;
    this.wanted = { ply, depth };
    await this.#loading.run((signal) => this.#load(end, review, signal));
  }

  close() {
    this.#loading.cancel();
    this.#end = undefined;
    this.shown = undefined;
  }

  /**
   * A review closes when its game leaves the board.
   * @param {State | undefined} state
   */
  follow(state) {
    if (this.#end && (!state || state.to_move || !samePosition(state, this.#end))) this.close();
  }

  /**
   * @param {State} end
   * @param {Review} review
   * @param {AbortSignal} signal
   */
  async #load(end, review, signal) {
    const { ply, depth } = this.wanted;
    const move = moveAt(review, ply);
    const moves = [...end.history.slice(0, ply), ...(move?.refutation.slice(0, depth) ?? [])];
    const state = await this.#api.state(positionOf(end, moves), signal, { aside: true });
    this.shown = { ply, depth, review, move, state };
  }
}
