// The opponent that adapts. The browser remembers the player's last games, and the service says what strength they show.

/** @import { Api } from "./api.js" */
/** @import { Fields, Opening } from "./types.js" */
import { ServiceError } from "./api.js";
import { FRIEND } from "./match.js";
import { ifAllowed, read, store } from "./storage.js";

const RECENT = "fourcast.recent";
const GAMES = 10;

/** @returns {{ seed: number, game: Fields }[]} The oldest first. */
function recent() {
  const games = ifAllowed(() => JSON.parse(read(RECENT) ?? "[]"));
  return Array.isArray(games) ? games.filter((entry) => entry?.game) : [];
}

/**
 * Notes a game against the computer as it now stands. Its seed tells it from the others.
 * @param {Opening} opening
 */
export function remember({ position, match }) {
  if (match.opponent === FRIEND) return;
  const games = recent().filter(({ seed }) => seed !== match.seed);
  const game = { ...position, player: match.starter === 0 ? "first" : "second" };
  // Games in which the player has yet to move would push out those that say something.
  const moves = String(position.moves).split(" ").filter(Boolean).length;
  if (moves > match.starter) games.push({ seed: match.seed, game });
  store(RECENT, JSON.stringify(games.slice(-GAMES)));
}

/**
 * The strength that plays most like the player, if their games show one.
 * @param {Api} api
 * @param {AbortSignal} signal
 */
export async function playerStrength(api, signal) {
  const games = recent().map(({ game }) => game);
  if (games.length === 0) return undefined;
  try {
    const { strength, moves_judged } = await api.strength(games, signal);
    return moves_judged > 0 ? strength : undefined;
  } catch (error) {
    if (!(error instanceof ServiceError)) throw error;
    // Only damaged games are refused, and they would be refused again before every game.
    store(RECENT, "[]");
    return undefined;
  }
}
