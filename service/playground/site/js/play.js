/** @import { Api } from "./api.js" */
/** @import { Cell, Fields, Game, Match, Opening } from "./types.js" */
import { playerStrength, remember } from "./adaptive.js";
import { Latest } from "./latest.js";
import { ADAPTIVE, awaitsPerson, beforeUndo, isComputer, moveFields, positionOf, rematch } from "./match.js";
import { Slot, savedGames } from "./saved.js";

/** The computer waits this long at least, so that the player's disc lands before the reply falls. */
const REPLY_MS = 450;

export const replyPause = () => new Promise((resolve) => setTimeout(resolve, REPLY_MS));

/** The game being played. It changes only when the service has answered, so an outage cannot damage it. */
export class Play {
  /** @type {Game | undefined} */
  game;
  /** @type {Cell | undefined} The player's move, until the service has answered it. */
  pending;
  slot = new Slot();
  /** Whether the browser refused the last save. */
  unsaved = false;
  #api;
  #changed;
  #turn;
  /** Apart from the turn, which goes on if the service refuses the other game. */
  #opening;

  /**
   * @param {Api} api
   * @param {() => void} changed
   */
  constructor(api, changed) {
    this.#api = api;
    this.#changed = changed;
    this.#turn = new Latest(changed);
    this.#opening = new Latest(changed);
  }

  get opening() {
    return this.#opening.busy;
  }

  get busy() {
    return this.#turn.busy || this.opening;
  }

  get canMove() {
    return this.game !== undefined && !this.busy && awaitsPerson(this.game);
  }

  get canUndo() {
    return this.game !== undefined && !this.opening && (this.pending ?? beforeUndo(this.game)) !== undefined;
  }

  /** Whether the game is unfinished and has a move of the player's, so that a new one must not take its place. */
  get underWay() {
    return this.game?.state.to_move !== undefined && (this.pending ?? beforeUndo(this.game)) !== undefined;
  }

  /**
   * Shows a game and saves nothing. The computer waits for `reply`.
   * @param {Opening} opening
   * @param {Slot} slot Where the game is saved. With an unused one, it is saved when the player changes it.
   */
  visit(opening, slot = new Slot()) {
    return this.#opening.run((signal) => this.#open(opening, slot, signal));
  }

  /** @param {Opening} opening */
  start(opening) {
    return this.#begin(opening, this.underWay ? new Slot() : this.slot);
  }

  async rematch() {
    if (!this.game || this.slot.stale) return this.catchUp();
    await this.#begin({ position: positionOf(this.game.state, []), match: rematch(this.game) }, this.slot);
  }

  /** Follows the game to where another tab has taken it, which may be further still by the time that it is shown. */
  async catchUp() {
    if (!this.slot.stale || this.opening) return;
    while (this.slot.stale && !this.opening) {
      const { name, saved } = savedGames().find((entry) => entry.name === this.slot.name) ?? {};
      if (typeof saved === "object") {
        this.#turn.cancel();
        await this.visit(saved, new Slot(name));
      } else this.slot = new Slot();
    }
    await this.reply();
  }

  /** @param {Cell} cell */
  async move(cell) {
    if (this.slot.stale) return this.catchUp();
    if (!this.game || !this.canMove) return;
    const { match, state } = this.game;
    const position = positionOf(state, [...state.history, cell]);
    this.pending = cell;
    this.#save({ position, match });
    await this.#advance(position, match);
  }

  /** Takes back a move that the service has yet to answer, and else the player's last one. */
  async undo() {
    if (this.slot.stale) return this.catchUp();
    if (!this.game || !this.canUndo) return;
    const { match, state } = this.game;
    if (!this.pending)
      return this.#advance(positionOf(state, beforeUndo(this.game)), { ...match, undos: match.undos + 1 });
    this.#turn.cancel();
    this.#show(this.game, true);
  }

  /** A hint alone is no reason to save a game that was only being looked at. */
  countHint() {
    if (!this.game) return;
    const { match, state } = this.game;
    this.#show(
      { state, match: { ...match, hints: match.hints + 1 } },
      this.slot.name !== undefined && !this.slot.stale,
    );
  }

  /** Has the computer move, if it is its turn. */
  async reply() {
    const { game } = this;
    if (game && !this.busy && isComputer(game.match, game.state.to_move)) {
      await this.#turn.run((signal) => this.#reply(game, signal));
    }
  }

  /**
   * @param {Opening} opening
   * @param {Slot} slot
   */
  async #begin({ position, match }, slot) {
    await this.#opening.run(async (signal) => {
      const strength = match.opponent === ADAPTIVE ? await playerStrength(this.#api, signal) : undefined;
      await this.#open({ position, match: strength ? { ...match, strength } : match }, slot, signal);
      if (this.game) this.#show(this.game, true);
    });
    await this.reply();
  }

  /**
   * @param {Opening} opening
   * @param {Slot} slot
   * @param {AbortSignal} signal
   */
  async #open({ position, match }, slot, signal) {
    const state = await this.#api.state(position, signal);
    this.#turn.cancel();
    this.slot = slot;
    this.#show({ match, state }, false);
  }

  /**
   * @param {Fields} position
   * @param {Match} match
   */
  #advance(position, match) {
    return this.#turn.run(async (signal) => {
      const game = { match, state: await this.#api.state(position, signal, { insist: true }) };
      this.#show(game, true);
      if (isComputer(match, game.state.to_move)) await this.#reply(game, signal);
    });
  }

  /**
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  async #reply({ match, state }, signal) {
    const pause = replyPause();
    const reply = await this.#api.move({ ...positionOf(state), ...moveFields(match) }, signal);
    await pause;
    signal.throwIfAborted();
    this.#show({ match, state: reply.state }, this.slot.name !== undefined);
  }

  /**
   * @param {Game} game
   * @param {boolean} save
   */
  #show(game, save) {
    this.game = game;
    this.pending = undefined;
    if (save) this.#save({ position: positionOf(game.state), match: game.match });
    this.#changed();
  }

  /** @param {Opening} opening */
  #save(opening) {
    this.unsaved = !this.slot.save(opening);
    remember(opening);
  }
}
