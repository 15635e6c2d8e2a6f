// The service's values in plain words.

/** @import { Evaluation, Match, Player, Rules, Seat } from "./types.js" */
import { FRIEND, seatOf } from "./match.js";

/** @type {(name: string) => string} */
export const spaced = (name) => name.replaceAll("_", " ");

/** @type {(name: string) => string} */
export const titled = (name) => name.charAt(0).toUpperCase() + spaced(name.slice(1));

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(column: number) => string} */
export const columnLetter = (column) => String.fromCharCode("a".charCodeAt(0) + column - 1);

/** @type {(opponent: string, seat: Seat) => string} */
export function seatName(opponent, seat) {
  if (opponent === FRIEND) return seat === 0 ? "Red" : "Yellow";
  return seat === 0 ? "You" : "Computer";
}

/** @type {(match: Match, player: Player) => string} */
export const playerName = (match, player) => seatName(match.opponent, seatOf(match, player));

/**
 * "You win", but "Red wins".
 * @type {(name: string, verb: string) => string}
 */
export const does = (name, verb) => `${name} ${verb}${name === "You" ? "" : "s"}`;

/** @type {(rules: Rules) => string} */
export function rulesName({ name, width, height, connect, gravity }) {
  if (name !== "custom") return `${titled(name)} ${width}×${height}`;
  return `${width}×${height}, ${connect} in a row${gravity ? "" : ", no gravity"}`;
}

/** @type {(score: number) => string} */
const signed = (score) => (score > 0 ? `+${score}` : String(score).replace("-", "−"));

/**
 * A score short enough for a cell. Only what is proven gets a number.
 * @type {(evaluation: Evaluation) => string}
 */
export function shortScore({ score, min_score, max_score }) {
  if (score !== undefined) return signed(score);
  if (min_score >= 0) return `≥${signed(min_score)}`;
  return max_score <= 0 ? `≤${signed(max_score)}` : "?";
}

/**
 * @param {Evaluation} evaluation
 * @param {string} name The player that the evaluation speaks for.
 */
export function outlook({ outcome, plies, min_score, max_score }, name) {
  if (outcome === "draw") return "A draw with best play.";
  if (outcome === "unknown") return `Not proven: the score is from ${signed(min_score)} to ${signed(max_score)}.`;
  const when = plies === undefined ? "" : ` in ${counted(Math.ceil(plies / 2), "move")}`;
  return `${does(name, outcome === "win" ? "win" : "lose")}${when} with best play.`;
}
