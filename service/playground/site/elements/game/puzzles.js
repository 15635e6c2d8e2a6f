/** @import { Api } from "./api.js" */
/** @import { Listener } from "./play.js" */
/** @import { Advice, Cell, Exercise, Fields, Game, State } from "../types.js" */
import { positionOf } from "../position.js";
import { Latest } from "./latest.js";
import { newMatch } from "./match.js";
import { replyPause } from "./play.js";

/** @typedef {(signal: AbortSignal) => Promise<Exercise>} Load Gives a puzzle in the coach's present language. */

/** The puzzle on the board. It lies over the game, which it leaves as it was. */
export class Puzzles {
  /** @type {Game & { puzzle: Exercise, load: Load } | undefined} The solver has seat 0. */
  shown;
  /** @type {Cell | undefined} The last move tried, if it did not win in time. */
  wrong;
  /** @type {Cell | undefined} */
  pending;
  #api;
  #listener;
  #finding;
  #turn;

  /**
   * @param {Api} api
   * @param {Listener} listener
   */
  constructor(api, listener) {
    this.#api = api;
    this.#listener = listener;
    this.#finding = new Latest(listener.changed);
    this.#turn = new Latest(listener.changed);
  }

  get finding() {
    return this.#finding.busy;
  }

  get busy() {
    return this.finding || this.#turn.busy;
  }

  get canMove() {
    return this.shown?.state.to_move !== undefined && !this.busy;
  }

  /** How many moves are on the board beyond the puzzle's own. */
  get played() {
    return this.shown ? this.shown.state.ply - this.shown.puzzle.state.ply : 0;
  }

  /** @returns {Advice | undefined} A puzzle comes with the hint for its first move. */
  get advice() {
    const puzzle = this.played === 0 ? this.shown?.puzzle : undefined;
    return puzzle?.solution[0] && { move: puzzle.solution[0], steps: puzzle.steps, reasons: puzzle.reasons };
  }

  /** @param {Fields} request With a seed, so that it gives the same puzzle in another language. */
  ask(request) {
    return this.open((signal) => this.#api.puzzle(request, signal));
  }

  /** @param {Load} load */
  open(load) {
    return this.#finding.run(async (signal) => {
      const puzzle = await load(signal);
      this.cancelTurn();
      const match = newMatch("perfect", puzzle.state.to_move === "first" ? 0 : 1);
      this.shown = { puzzle, load, match, state: puzzle.state };
    });
  }

  cancelTurn() {
    this.#turn.cancel();
    this.wrong = undefined;
    this.pending = undefined;
  }

  close() {
    this.#finding.cancel();
    this.cancelTurn();
    this.shown = undefined;
    this.#listener.changed();
  }

  async translate() {
    const { shown } = this;
    if (!shown || this.finding) return;
    await this.#finding.run(async (signal) => {
      shown.puzzle = await shown.load(signal);
    });
  }

  /** @param {Cell} cell */
  async move(cell) {
    const { shown } = this;
    if (!shown || !this.canMove) return;
    this.pending = cell;
    this.wrong = undefined;
    await this.#turn.run(async (signal) => {
      /** @param {State} state */
      const show = (state) => {
        shown.state = state;
        this.#listener.changed();
        this.#listener.moved(state);
      };
      const state = await this.#after(shown.state, cell, signal);
      const solved = state.winner === shown.puzzle.state.to_move;
      const defended = state.to_move && (await this.#defend(shown.puzzle, state, signal));
      this.pending = undefined;
      if (!solved && !defended) return void (this.wrong = cell);
      show(state);
      if (!defended) return;
      await replyPause();
      signal.throwIfAborted();
      show(defended);
    });
  }

  /**
   * The state after the defender's reply, if the solver's move still wins in time. Only a puzzle's first move is sure
   * to be the one way, so the service judges a later one that leaves the solution.
   * @param {Exercise} puzzle
   * @param {State} state
   * @param {AbortSignal} signal
   */
  async #defend({ solution, state: start }, state, signal) {
    const played = state.history.slice(start.history.length);
    const reply = solution[played.length];
    if (!reply) return undefined;
    if (played.every((cell, index) => cell.name === solution[index]?.name)) return this.#after(state, reply, signal);
    if (played.length === 1) return undefined;
    const best = await this.#api.move({ ...positionOf(state), level: "perfect" }, signal);
    const { outcome, plies = Infinity } = best.evaluation ?? {};
    return outcome === "loss" && played.length + plies <= solution.length ? best.state : undefined;
  }

  /** @type {(state: State, move: Cell, signal: AbortSignal) => Promise<State>} */
  #after(state, move, signal) {
    return this.#api.state(positionOf(state, [...state.history, move]), signal, { insist: true });
  }
}
