// A link carries the position in the API's own query fields, and the seats beside them.

/** @import { Fields, Game, Opening, Puzzle } from "./types.js" */
import { FRIEND, hasStrength, newMatch, positionOf } from "./match.js";
import { dailyPuzzle } from "./puzzles.js";

const POSITION_FIELDS = ["rules", "width", "height", "connect", "gravity", "moves"];

/** @param {Game} game */
export function linkTo({ match, state }) {
  const url = new URL(location.pathname, location.href);
  const fields = { ...positionOf(state), moves: state.moves ?? "", opponent: match.opponent };
  for (const [name, value] of Object.entries(fields)) url.searchParams.set(name, String(value));
  if (hasStrength(match.opponent)) url.searchParams.set("strength", String(match.strength));
  if (match.starter === 1) url.searchParams.set("starter", "opponent");
  return url.href;
}

/** @param {Puzzle} puzzle */
export const linkToPuzzle = ({ seed, win_in }) => new URL(`?puzzle=${seed}&win_in=${win_in}`, location.href).href;

/**
 * Keeps the address true to the board, for a reload. A saved game is found by its key, which the history entry holds.
 * A linked one stays in the address until it is saved.
 * @param {Game} game
 * @param {string | undefined} slot
 * @param {Puzzle | undefined} puzzle
 */
export function showAddress(game, slot, puzzle) {
  const linked = !slot && (readLink(new URLSearchParams(location.search)) !== undefined || game.state.ply > 0);
  const address = puzzle
    ? linkToPuzzle(puzzle)
    : linked
      ? linkTo(game)
      : new URL(location.pathname, location.href).href;
  if (address !== location.href || slot !== history.state?.slot) history.replaceState({ slot }, "", address);
}

/**
 * Fields that chat apps and trackers add to a link are ignored.
 * @param {URLSearchParams} query
 * @returns {Opening | undefined}
 */
export function readLink(query) {
  /** @type {Fields} */
  const position = {};
  for (const [name, value] of query) if (POSITION_FIELDS.includes(name)) position[name] = typed(name, value);
  const opponent = query.get("opponent")?.toLowerCase();
  if (!opponent && Object.keys(position).length === 0) return undefined;
  const starter = query.get("starter") === "opponent" ? 1 : 0;
  return { position, match: newMatch(opponent || FRIEND, starter, Number(query.get("strength") ?? 50)) };
}

/**
 * @param {URLSearchParams} query
 * @returns {Fields | undefined}
 */
export function readPuzzleLink(query) {
  const seed = query.get("puzzle");
  if (seed === null) return undefined;
  if (seed === "daily" || seed === "") return dailyPuzzle();
  return { seed: typed("seed", seed), win_in: typed("win_in", query.get("win_in") ?? "3") };
}

/**
 * A query's text as JSON would have it. What does not fit stays text, for the service to refuse by name.
 * @param {string} name
 * @param {string} value
 */
function typed(name, value) {
  if (name === "moves") return value;
  if (/^(true|false)$/.test(value)) return value === "true";
  return /^\d+$/.test(value) ? Number(value) : value;
}
