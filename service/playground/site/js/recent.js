// The player's last games against the computer, as they are stored. docs/playground.md has the format.

/** @import { RecentGame } from "../elements/types.js" */
import { ifAllowed, read, store } from "./storage.js";

const RECENT = "fourcast.recent";

/** @returns {RecentGame[]} The oldest first. */
export function recentGames() {
  const games = ifAllowed(() => JSON.parse(read(RECENT) ?? "[]"));
  return Array.isArray(games) ? games.filter((entry) => entry?.game) : [];
}

/** @param {RecentGame[]} games */
export function storeRecentGames(games) {
  store(RECENT, JSON.stringify(games));
}
