/** @import { Api } from "./api.js" */
/** @import { Advice, Cell, Fields, Game, Puzzle } from "./types.js" */
import { Latest } from "./latest.js";
import { newMatch, positionOf } from "./match.js";
import { replyPause } from "./play.js";
import { language } from "./settings.js";

/** The seed is the visitor's date, such as 20261225, so everybody has the same puzzle on the same day. */
export function dailyPuzzle() {
  const today = new Date();
  return { win_in: 3, seed: 10_000 * today.getFullYear() + 100 * (today.getMonth() + 1) + today.getDate() };
}

/** The puzzle on the board. It lies over the game, which it leaves as it was. */
export class Puzzles {
  /** @type {Game & { puzzle: Puzzle } | undefined} The solver has seat 0. */
  shown;
  /** @type {Cell | undefined} The last move tried, if it was not the solution. */
  wrong;
  /** @type {Cell | undefined} */
  pending;
  #api;
  #changed;
  #finding;
  #turn;

  /**
   * @param {Api} api
   * @param {() => void} changed
   */
  constructor(api, changed) {
    this.#api = api;
    this.#changed = changed;
    this.#finding = new Latest(changed);
    this.#turn = new Latest(changed);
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

  /** How many moves of the solution are on the board. */
  get played() {
    return this.shown ? this.shown.state.ply - this.shown.puzzle.state.ply : 0;
  }

  /** @returns {Advice | undefined} A puzzle comes with the hint for its first move. */
  get advice() {
    const puzzle = this.played === 0 ? this.shown?.puzzle : undefined;
    return puzzle?.solution[0] && { move: puzzle.solution[0], steps: puzzle.steps, reasons: puzzle.reasons };
  }

  /** @param {Fields} fields */
  open(fields) {
    return this.#finding.run(async (signal) => {
      const puzzle = await this.#api.puzzle({ ...fields, lang: language.get() }, signal);
      this.#turn.cancel();
      this.wrong = this.pending = undefined;
      this.shown = {
        puzzle,
        state: puzzle.state,
        match: newMatch("perfect", puzzle.state.to_move === "first" ? 0 : 1),
      };
    });
  }

  close() {
    this.#finding.cancel();
    this.#turn.cancel();
    this.shown = this.wrong = this.pending = undefined;
    this.#changed();
  }

  async translate() {
    const { shown } = this;
    if (!shown || this.finding) return;
    await this.#finding.run(async (signal) => {
      const { seed, win_in } = shown.puzzle;
      shown.puzzle = await this.#api.puzzle({ seed, win_in, lang: language.get() }, signal);
    });
  }

  /**
   * Every move but the last is the only one that wins in time. The last is right if it wins.
   * @param {Cell} cell
   */
  async move(cell) {
    const { shown } = this;
    if (!shown || !this.canMove) return;
    const [right, reply] = shown.puzzle.solution.slice(this.played);
    this.pending = cell;
    this.wrong = undefined;
    await this.#turn.run(async (signal) => {
      /** @param {Cell} move */
      const after = (move) =>
        this.#api.state(positionOf(shown.state, [...shown.state.history, move]), signal, { insist: true });
      const state = await after(cell);
      this.pending = undefined;
      if (!state.winner && cell.index !== right?.index) return void (this.wrong = cell);
      shown.state = state;
      this.#changed();
      if (!reply || state.winner) return;
      const [answered] = await Promise.all([after(reply), replyPause()]);
      signal.throwIfAborted();
      shown.state = answered;
    });
  }
}
