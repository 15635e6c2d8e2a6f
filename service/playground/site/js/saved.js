// The saved games. Each has a key of its own, so that playing one never touches another. docs/playground.md has the format.

/** @import { Opening } from "../elements/types.js" */
import { read, remove, store, storedNames } from "./storage.js";

const VERSION = 3;
const GAME = "fourcast.game";

/** @typedef {Opening & { time: number }} Saved */
/** @typedef {{ name: string, saved: Saved | "newer" | "damaged" }} Entry */

/** Where one game is saved. A tab writes only over the text that it last read or wrote. */
export class Slot {
  /** @type {string | undefined} The key, once there is something under it. */
  name;
  #seen;

  /** @param {string} [name] */
  constructor(name) {
    this.name = name;
    this.#seen = name && read(name);
  }

  /** Whether another tab has played on. */
  get stale() {
    const text = this.name && read(this.name);
    return text !== undefined && text !== this.#seen;
  }

  /**
   * Returns whether the browser took the game.
   * @param {Opening} opening
   */
  save({ position, match }) {
    const text = this.name && read(this.name);
    const held = text ? parse(text) : undefined;
    const unchanged =
      typeof held === "object" && JSON.stringify([held.position, held.match]) === JSON.stringify([position, match]);
    const name = this.name && (unchanged || !this.stale) ? this.name : newName();
    // Storing the same text again wakes no other tab.
    const written = text && unchanged ? text : JSON.stringify({ version: VERSION, time: Date.now(), position, match });
    this.name = name;
    this.#seen = written;
    return store(name, written);
  }
}

/** No key is ever used twice, since a tab may still be showing a game that has been deleted. */
function newName() {
  return `${GAME}.${crypto.getRandomValues(new Uint32Array(2)).join("")}`;
}

/**
 * Every saved game, the last played first.
 * @returns {Entry[]}
 */
export function savedGames() {
  /** @param {Entry} entry */
  const time = ({ saved }) => (typeof saved === "string" ? -1 : saved.time);
  return storedNames()
    .filter((name) => name === GAME || name.startsWith(`${GAME}.`))
    .map((name) => ({ name, saved: parse(read(name) ?? "") }))
    .sort((a, b) => time(b) - time(a));
}

/** @param {string} name */
export function deleteGame(name) {
  remove(name);
}

/** @type {(text: string) => Entry["saved"]} */
function parse(text) {
  try {
    const { version, time = 0, position, match } = JSON.parse(text);
    if (version > VERSION) return "newer";
    const { wins, draws } = match.series;
    const counts = [time, match.seed, match.hints, match.undos, wins[0], wins[1], draws];
    const sound =
      [1, 2, VERSION].includes(version) &&
      typeof position.moves === "string" &&
      typeof match.opponent === "string" &&
      [0, 1].includes(match.starter) &&
      Array.isArray(wins) &&
      counts.every((count) => Number.isInteger(count) && count >= 0);
    return sound ? { time, position, match } : "damaged";
  } catch {
    return "damaged";
  }
}
