// The service's values in plain words.

/** @import { Evaluation, Match, Player, Rules, Seat, Sides } from "./types.js" */
import { FRIEND, seatOf } from "./match.js";
import { signed } from "./scores.js";

/** @type {(name: string) => string} */
export const spaced = (name) => name.replaceAll("_", " ");

/** @type {(name: string) => string} */
export const titled = (name) => name.charAt(0).toUpperCase() + spaced(name.slice(1));

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(opponent: string, seat: Seat) => string} */
export function seatName(opponent, seat) {
  if (opponent === FRIEND) return seat === 0 ? "Red" : "Yellow";
  return seat === 0 ? "You" : "Computer";
}

/** @type {(match: Match, player: Player) => string} */
export const playerName = (match, player) => seatName(match.opponent, seatOf(match, player));

/** @type {(match: Match) => string} */
export const opponentName = ({ opponent, strength }) =>
  opponent === FRIEND ? "Two players" : `${titled(opponent)}${strength ? ` ${strength}` : ""}`;

/** @type {(match: Match) => Sides} */
export function sidesOf(match) {
  /** @param {Player} player */
  const side = (player) => ({ seat: seatOf(match, player), name: playerName(match, player) });
  return { first: side("first"), second: side("second") };
}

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

/**
 * @param {Evaluation} evaluation
 * @param {string} name The player that the evaluation speaks for.
 */
export function outlook({ outcome, plies, min_score, max_score, estimate }, name) {
  if (outcome === "draw") return "A draw with best play.";
  if (outcome === "unknown") {
    const guess =
      estimate === undefined ? "" : ` The estimate for ${name === "You" ? "you" : name} is ${signed(estimate, 1)}.`;
    return `Not proven: the score is from ${signed(min_score)} to ${signed(max_score)}.${guess}`;
  }
  const when = plies === undefined ? "" : ` in ${counted(Math.ceil(plies / 2), "move")}`;
  return `${does(name, outcome === "win" ? "win" : "lose")}${when} with best play.`;
}
