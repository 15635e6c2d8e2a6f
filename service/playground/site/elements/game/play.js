/** @import { Api } from "./api.js" */
/** @import { Cell, Fields, Game, Host, Match, Opening, State } from "../types.js" */
import { afterClaim, positionOf } from "../position.js";
import { Latest } from "./latest.js";
import { ADAPTIVE, awaitsPerson, beforeUndo, isComputer, moveFields, rematch } from "./match.js";
import { askAbout } from "./recent.js";

/** The computer waits this long at least, so that the player's disc lands before the reply falls. */
const REPLY_MS = 450;

export const replyPause = () => new Promise((resolve) => setTimeout(resolve, REPLY_MS));

/**
 * @typedef {object} Listener
 * @property {() => void} changed
 * @property {(state: State) => void} moved Called once a move is on the board.
 * @property {(state: State) => void} ended
 */

/** The game being played. It changes only when the service has answered, so an outage cannot damage it. */
export class Play {
  /** @type {Game | undefined} */
  game;
  /** @type {Cell | undefined} The player's move, until the service has answered it. */
  pending;
  /** @type {number | undefined} The strength of the game before, if the adaptive opponent has now left it. */
  adaptedFrom;
  #api;
  #host;
  #listener;
  #turn;
  /** Apart from the turn, which goes on if the service refuses the other game. */
  #opening;

  /**
   * @param {Api} api
   * @param {Host} host
   * @param {Listener} listener
   */
  constructor(api, host, listener) {
    this.#api = api;
    this.#host = host;
    this.#listener = listener;
    this.#turn = new Latest(listener.changed);
    this.#opening = new Latest(listener.changed);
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

  get canClaim() {
    return this.canMove && this.game?.state.can_claim_draw === true;
  }

  get canUndo() {
    return !this.opening && this.hasPersonsMove;
  }

  get hasPersonsMove() {
    return this.game !== undefined && (this.pending ?? beforeUndo(this.game)) !== undefined;
  }

  /**
   * Shows a game without keeping it. The computer waits for `reply`.
   * @param {Opening} opening
   * @param {() => void} [accepted] Called once the service has read the game, just before it takes the board.
   */
  visit(opening, accepted) {
    return this.#open(opening, false, accepted);
  }

  /** @type {Play["visit"]} */
  async start(opening, accepted) {
    await this.#open(opening, true, accepted);
    await this.reply();
  }

  async rematch() {
    if (this.#host.isBehind() || !this.game) return;
    await this.start({ position: positionOf(this.game.state, []), match: rematch(this.game) });
  }

  /** @param {Cell} cell */
  async move(cell) {
    if (this.#host.isBehind() || !this.game || !this.canMove) return;
    const { match, state } = this.game;
    const position = positionOf(state, [...state.history, cell]);
    this.pending = cell;
    this.#host.keep({ position, match }, true);
    await this.#advance(position, match, true);
  }

  claimDraw() {
    if (this.#host.isBehind() || !this.game || !this.canClaim) return;
    this.#claim(this.game, true);
  }

  /** Takes back a move that the service has yet to answer, and else the player's last one. */
  async undo() {
    if (this.#host.isBehind() || !this.game || !this.canUndo) return;
    const { match, state } = this.game;
    if (this.pending) {
      this.#turn.cancel();
      return this.#change(this.game, true);
    }
    const undone = { ...match, claimed: undefined, undos: match.undos + 1 };
    await this.#advance(positionOf(state, beforeUndo(this.game)), undone, false);
  }

  countHint() {
    if (!this.game || this.#host.isBehind()) return;
    const { match, state } = this.game;
    this.#change({ state, match: { ...match, hints: match.hints + 1 } }, false);
  }

  /** Has the computer move, if it is its turn. */
  async reply() {
    const { game } = this;
    if (game && !this.busy && isComputer(game.match, game.state.to_move)) {
      await this.#turn.run((signal) => this.#reply(game, signal));
    }
  }

  /** Drops every request. The game stays as the service last gave it. */
  cancel() {
    this.#turn.cancel();
    this.#opening.cancel();
    this.pending = undefined;
  }

  /**
   * @param {Opening} opening
   * @param {boolean} keep
   * @param {(() => void) | undefined} accepted
   */
  #open({ position, match }, keep, accepted) {
    return this.#opening.run(async (signal) => {
      const recent = this.#host.recentGames();
      const adapts = match.opponent === ADAPTIVE && match.strength === undefined;
      const next = adapts ? (await askAbout(this.#api, recent, this.#api.strength, signal)).next : undefined;
      const state = await this.#api.state(position, signal);
      const before = Number(recent.at(-1)?.game.against) || undefined;
      this.adaptedFrom = adapts && before !== next ? before : undefined;
      this.#turn.cancel();
      accepted?.();
      const game = {
        match: adapts ? { ...match, strength: next } : match,
        state: match.claimed && state.can_claim_draw ? afterClaim(state) : state,
      };
      if (keep) this.#change(game, true);
      else this.#show(game);
    });
  }

  /**
   * @param {Fields} position
   * @param {Match} match
   * @param {boolean} isMove
   */
  #advance(position, match, isMove) {
    return this.#turn.run(async (signal) => {
      const game = { match, state: await this.#api.state(position, signal, { insist: true }) };
      this.#change(game, true);
      if (isMove) this.#listener.moved(game.state);
      if (isComputer(match, game.state.to_move)) await this.#reply(game, signal);
    });
  }

  /**
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  async #reply(game, signal) {
    const pause = replyPause();
    const reply = await this.#api.move({ ...positionOf(game.state), ...moveFields(game.match) }, signal);
    await pause;
    signal.throwIfAborted();
    if (reply.claim_draw) return this.#claim(game, false);
    this.#change({ match: game.match, state: reply.state }, false);
    this.#listener.moved(reply.state);
  }

  /**
   * @param {Game} game
   * @param {boolean} byPlayer
   */
  #claim({ match, state }, byPlayer) {
    const drawn = afterClaim(state);
    this.#change({ match: { ...match, claimed: true }, state: drawn }, byPlayer);
    this.#listener.ended(drawn);
  }

  /**
   * @param {Game} game
   * @param {boolean} byPlayer
   */
  #change(game, byPlayer) {
    this.#host.keep({ position: positionOf(game.state), match: game.match }, byPlayer);
    this.#show(game);
  }

  /** @param {Game} game */
  #show(game) {
    this.game = game;
    this.pending = undefined;
    this.#listener.changed();
  }
}
