/** @import { Play } from "./play.js" */
/** @import { Opening } from "./types.js" */
/** @import { Notice } from "./views/notice.js" */
import { ServiceError } from "./api.js";
import { readLink } from "./link.js";
import { newMatch, strengthFits } from "./match.js";
import { Slot, savedGames } from "./saved.js";

const UNREADABLE = {
  newer: "The saved game is from a newer Fourcast, so this is a new one.",
  damaged: "The saved game is damaged, so this is a new one.",
};

/** Opens games that come from outside the page, and so may be wrong. */
export class Opener {
  #play;
  #notice;
  #opponents;

  /**
   * @param {Play} play
   * @param {Notice} notice
   * @param {string[]} opponents
   */
  constructor(play, notice, opponents) {
    this.#play = play;
    this.#notice = notice;
    this.#opponents = opponents;
  }

  /**
   * Opens the linked game, else this tab's saved one, else the last one played, else a new one.
   * @returns {Promise<Opening | undefined>} The saved game, if there is one to ask about.
   */
  async first() {
    const linked = readLink(new URLSearchParams(location.search));
    const entries = savedGames();
    const entry = entries.find(({ name }) => name === history.state?.slot) ?? entries[0];
    if (linked) {
      if (!(await this.#try(linked, new Slot(), "The link"))) history.replaceState(null, "", location.pathname);
    } else if (typeof entry?.saved === "string") this.#notice.say(UNREADABLE[entry.saved]);
    else if (entry && (await this.saved(entry.name))) return entry.saved.position.moves ? entry.saved : undefined;
    if (!this.#play.game) await this.#play.visit({ position: {}, match: newMatch("normal", 0) });
    return undefined;
  }

  /** @param {string} name */
  async saved(name) {
    const saved = savedGames().find((entry) => entry.name === name)?.saved;
    return typeof saved === "object" && this.#try(saved, new Slot(name), "The saved game");
  }

  /**
   * @param {Opening} opening
   * @param {Slot} slot
   * @param {string} source
   */
  async #try(opening, slot, source) {
    let fault = `Its opponent is not one of ${this.#opponents.join(", ")}.`;
    try {
      if (!strengthFits(opening.match)) fault = "Its strength is not a whole number from 1 to 100.";
      else if (this.#opponents.includes(opening.match.opponent)) {
        await this.#play.visit(opening, slot);
        return true;
      }
    } catch (error) {
      if (!(error instanceof ServiceError)) throw error;
      fault = error.message;
    }
    this.#notice.say(`${source} cannot be opened. ${fault}`);
    return false;
  }
}
