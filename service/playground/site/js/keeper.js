/** @import { Session } from "../elements/game/session.js" */
/** @import { Opening } from "../elements/types.js" */
import { positionOf } from "../elements/position.js";
import { withGame } from "../elements/game/recent.js";
import { recentGames, storeRecentGames } from "./recent.js";
import { Slot, deleteGame, savedGames } from "./saved.js";
import { words } from "./words/index.js";

/** Saves the game on the board, and keeps it in step with other tabs. */
export class Keeper {
  slot = new Slot();
  /** Whether the browser refused the last save. */
  unsaved = false;
  /** @type {Record<string, number | undefined>} What each level counts as among the recent games. */
  levelStrengths = {};
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Whether the game is unfinished and has a move of the player's, so that a new one must not take its place. */
  get underWay() {
    const { play } = this.#session;
    return play.game?.state.to_move !== undefined && play.hasPersonsMove;
  }

  /**
   * A game that is only being looked at is not saved for a hint or for the computer's move.
   * @param {Opening} opening
   * @param {boolean} byPlayer
   */
  keep(opening, byPlayer) {
    if (!byPlayer && this.slot.name === undefined) return;
    this.unsaved = !this.slot.save(opening);
    const against = opening.match.strength ?? this.levelStrengths[opening.match.opponent];
    storeRecentGames(withGame(recentGames(), opening, against));
  }

  /** Saves a game that came from a link and has not been played in, before a new one takes the board. */
  keepLinkedGame() {
    const { game } = this.#session.play;
    if (!game || this.slot.name !== undefined) return;
    this.unsaved = !this.slot.save({ position: positionOf(game.state), match: game.match });
  }

  /**
   * The new game has a key of its own, so a tab that shows the last one keeps its board.
   * @param {Opening} opening
   */
  start(opening) {
    return this.#session.play.start(opening, () => {
      const { name, stale } = this.slot;
      if (name && !stale && !this.underWay) deleteGame(name);
      this.slot = new Slot();
    });
  }

  /**
   * Returns whether the game could be opened.
   * @param {string} name
   */
  async openSaved(name) {
    const saved = savedGames().find((entry) => entry.name === name)?.saved;
    if (typeof saved !== "object") return false;
    const slot = new Slot(name);
    const failure = () => words().say("badSavedGame");
    return this.#session.visit(saved, failure, () => (this.slot = slot));
  }

  isBehind() {
    const { stale } = this.slot;
    if (stale) this.catchUp();
    return stale;
  }

  /** Follows the game to where another tab has taken it, which may be further still by the time that it is shown. */
  async catchUp() {
    const { play } = this.#session;
    if (!this.slot.stale || play.opening) return;
    while (this.slot.name && this.slot.stale && !play.opening) {
      play.cancel();
      if (!(await this.openSaved(this.slot.name))) this.slot = new Slot();
    }
    await play.reply();
  }
}
