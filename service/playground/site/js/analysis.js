/** @import { Session } from "../elements/game/session.js" */
/** @import { Annotations, Cell, Chances, Fields, Solution, State } from "../elements/types.js" */
import { Latest } from "../elements/game/latest.js";
import { awaitsPerson } from "../elements/game/match.js";
import { positionOf } from "../elements/position.js";
import { provenChances } from "./proofs.js";
import { barAlways } from "./settings.js";

/** The scores of the position on the board as the stream proves them, and the chances for the evaluation bar. */
export class Analysis {
  on = false;
  /** @type {Solution | undefined} */
  solution;
  /** @type {{ state: State, moves: Cell[], solution: Solution } | undefined} It outlasts the move that follows it. */
  #lastSolved;
  /** @type {Chances | undefined} Those of the last position until the next are known, so that the bar slides. */
  #guessedChances;
  /** @type {string | undefined} */
  #scored;
  /** @type {string | undefined} */
  #guessed;
  #session;
  #changed;
  #search;
  #guess;

  /**
   * @param {Session} session
   * @param {() => void} changed
   */
  constructor(session, changed) {
    this.#session = session;
    this.#changed = changed;
    this.#search = new Latest(changed);
    this.#guess = new Latest(changed);
  }

  get searching() {
    return this.#search.busy;
  }

  /** A puzzle is solved without it. */
  get shown() {
    return this.on && !this.#session.puzzles.shown;
  }

  get #hasBar() {
    const { puzzles, replay } = this.#session;
    return !puzzles.shown && (this.on || replay.shown !== undefined || barAlways.get() === "true");
  }

  /** A proof, if the page has one, and else the service's guess. */
  get chances() {
    return this.#hasBar ? (provenChances(this.#session, this.#lastSolved) ?? this.#guessedChances) : undefined;
  }

  /** @returns {Annotations} */
  get annotations() {
    const { shown, judged } = this.#session;
    return {
      // The reviewed move's own disc is on its cell.
      scores: this.solution?.ranked_moves.filter(({ move }) => move.name !== judged?.move.name),
      threats: this.shown ? shown?.state.threats : undefined,
      chances: this.chances,
    };
  }

  /** Points both requests at what is on the board. */
  follow() {
    const { shown, judged, replay } = this.#session;
    if (!shown) return;
    const { state } = shown;
    // A reviewed move is scored among the moves that it was chosen from, so that every score speaks for its player.
    const moves = judged ? state.history.slice(0, -1) : state.history;
    const hasChoice = judged || (replay.shown ? state.to_move : awaitsPerson(shown));
    this.#session.attempt(this.#followScores(state, this.shown && hasChoice ? moves : undefined));
    this.#session.attempt(this.#followChances(this.#hasBar ? positionOf(state) : undefined));
  }

  /**
   * Closing the last position's stream stops its search in the service.
   * @param {State} state
   * @param {Cell[] | undefined} moves
   */
  async #followScores(state, moves) {
    const position = moves && positionOf(state, moves);
    if (JSON.stringify(position) === this.#scored) return;
    this.#scored = JSON.stringify(position);
    this.solution = undefined;
    if (!position) return this.#search.cancel();

    /** @param {Solution} solution */
    const show = (solution) => {
      this.solution = solution;
      this.#lastSolved = { state, moves, solution };
      this.#changed();
    };
    await this.#search.run(async (signal) => show(await this.#session.api.watch(position, signal, show)));
  }

  /** @param {Fields | undefined} position */
  async #followChances(position) {
    if (JSON.stringify(position) === this.#guessed) return;
    this.#guessed = JSON.stringify(position);
    if (!position) {
      this.#guessedChances = undefined;
      return this.#guess.cancel();
    }
    await this.#guess.run(async (signal) => {
      this.#guessedChances = await this.#session.api.chances(position, signal);
    });
  }
}
