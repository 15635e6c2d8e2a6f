/** @import { Api } from "./api.js" */
/** @import { Cell, Fields, Game, Hint, Match, Opening } from "./types.js" */
import { Latest } from "./latest.js";
import { awaitsPerson, beforeUndo, isComputer, positionOf, rematch } from "./match.js";
import { saveGame } from "./storage.js";

/** The computer waits this long at least, so that the player's disc lands before the reply falls. */
const REPLY_MS = 450;

/** The game being played. It changes only when the service has answered, so an outage cannot damage it. */
export class Play {
  /** @type {Game | undefined} */
  game;
  /** @type {Hint | undefined} */
  hint;
  #api;
  #changed;
  #turn;
  #hinting;

  /**
   * @param {Api} api
   * @param {() => void} changed
   */
  constructor(api, changed) {
    this.#api = api;
    this.#changed = changed;
    this.#turn = new Latest(changed);
    this.#hinting = new Latest(changed);
  }

  get busy() {
    return this.#turn.busy;
  }

  get canMove() {
    return this.game !== undefined && !this.busy && awaitsPerson(this.game);
  }

  get canHint() {
    return this.canMove && !this.hint && !this.#hinting.busy;
  }

  /**
   * Starts or resumes a game, in place of the saved one.
   * @param {Opening} opening
   */
  open({ position, match }) {
    return this.#advance(position, match, saveGame);
  }

  /**
   * Shows a game, and leaves the saved one alone until the player does something.
   * @param {Opening} opening
   */
  visit({ position, match }) {
    return this.#advance(position, match, () => {});
  }

  /** @param {Cell} cell */
  async move(cell) {
    if (!this.game || !this.canMove) return;
    const { match, state } = this.game;
    await this.open({ position: positionOf(state, [...state.history, cell]), match });
  }

  async undo() {
    const moves = this.game && beforeUndo(this.game);
    if (!this.game || !moves) return;
    const { match, state } = this.game;
    await this.open({ position: positionOf(state, moves), match: { ...match, undos: match.undos + 1 } });
  }

  async rematch() {
    if (this.game) await this.open({ position: positionOf(this.game.state, []), match: rematch(this.game) });
  }

  async askHint() {
    if (!this.game || !this.canHint) return;
    const { match, state } = this.game;
    await this.#hinting.run(async (signal) => {
      this.hint = await this.#api.hint(positionOf(state), signal);
      this.game = { state, match: { ...match, hints: match.hints + 1 } };
      saveGame(this.game);
    });
  }

  /**
   * Shows a position, and then the computer's move if it is the computer's turn.
   * @param {Fields} position
   * @param {Match} match
   * @param {(game: Game) => void} keep
   */
  #advance(position, match, keep) {
    /** @param {Game} game */
    const show = (game) => {
      this.game = game;
      this.hint = undefined;
      keep(game);
      this.#changed();
    };
    this.#hinting.cancel();
    return this.#turn.run(async (signal) => {
      const state = await this.#api.state(position, signal);
      show({ match, state });
      if (!isComputer(match, state.to_move)) return;

      const pause = new Promise((resolve) => setTimeout(resolve, REPLY_MS));
      const reply = await this.#api.move({ ...positionOf(state), level: match.opponent, seed: match.seed }, signal);
      await pause;
      signal.throwIfAborted();
      show({ match, state: reply.state });
    });
  }
}
