// What the browser remembers. docs/playground.md describes the saved game.

/** @import { Game, Opening } from "./types.js" */
import { positionOf } from "./match.js";

const VERSION = 1;
const GAME = "fourcast.game";
const MUTED = "fourcast.muted";
const KEY = "fourcast.key";

/**
 * A browser may refuse storage, or have none left. The game then goes on without it.
 * @template T
 * @param {() => T} use
 */
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {Game} game */
export function saveGame({ match, state }) {
  const text = JSON.stringify({ version: VERSION, position: positionOf(state), match });
  ifAllowed(() => localStorage.setItem(GAME, text));
}

/** @returns {Opening | "none" | "newer" | "damaged"} */
export function loadGame() {
  const text = ifAllowed(() => localStorage.getItem(GAME));
  if (!text) return "none";
  try {
    const saved = JSON.parse(text);
    if (saved.version > VERSION) return "newer";
    const { position, match } = saved;
    const { wins, draws } = match.series;
    const sound =
      saved.version === VERSION &&
      typeof position.moves === "string" &&
      typeof match.opponent === "string" &&
      [0, 1].includes(match.starter) &&
      Array.isArray(wins) &&
      [match.seed, match.hints, match.undos, wins[0], wins[1], draws].every((n) => Number.isInteger(n) && n >= 0);
    return sound ? { position, match } : "damaged";
  } catch {
    return "damaged";
  }
}

export const loadMuted = () => ifAllowed(() => localStorage.getItem(MUTED)) === "true";

/** @param {boolean} muted */
export function saveMuted(muted) {
  ifAllowed(() => localStorage.setItem(MUTED, String(muted)));
}

let key = ifAllowed(() => sessionStorage.getItem(KEY)) ?? "";

export const loadKey = () => key;

/**
 * The API key lasts only as long as the tab.
 * @param {string} entered
 */
export function saveKey(entered) {
  key = entered;
  ifAllowed(() => sessionStorage.setItem(KEY, key));
}
