// The service's values in the player's words.

/** @import { Evaluation, Match, Rules, Seat, Side, Sides, State } from "../types.js" */
/** @import { Words } from "../words/index.js" */
import { signed } from "../board/scores.js";
import { lastMover } from "../position.js";
import { FRIEND, seatOf } from "./match.js";

/** The rules that a custom board's name lists, where they are set. */
export const VARIANT_SWITCHES = /** @type {const} */ (["wrap", "misere", "filled_sides", "pop_out"]);

/**
 * @param {string} opponent
 * @param {Seat} seat
 * @param {Words} words
 * @returns {Side}
 */
export function usualSide(opponent, seat, words) {
  if (opponent === FRIEND) return { seat, name: words.say(seat === 0 ? "red" : "yellow") };
  return seat === 0 ? { seat, name: words.say("you"), isYou: true } : { seat, name: words.say("computer") };
}

/**
 * @param {Match} match
 * @param {Words} words
 * @param {(string | null)[]} names The page's own names for the seats.
 * @returns {Sides}
 */
export function sidesOf(match, words, names) {
  /** @param {Seat} seat */
  const side = (seat) => (names[seat] ? { seat, name: names[seat] } : usualSide(match.opponent, seat, words));
  return { first: side(seatOf(match, "first")), second: side(seatOf(match, "second")) };
}

/** @type {(sides: Sides, seat: Seat) => Side} */
export const sideIn = ({ first, second }, seat) => (first.seat === seat ? first : second);

/** @type {(match: Match, words: Words) => string} */
export function opponentName({ opponent, strength }, words) {
  if (opponent === FRIEND) return words.say("twoPlayers");
  return `${words.named("opponent", opponent)}${strength ? ` ${strength}` : ""}`;
}

/** @type {(rules: Rules, words: Words) => string} */
export function rulesName(rules, words) {
  const size = `${rules.width}×${rules.height}`;
  if (rules.name !== "custom") return `${words.named("rules", rules.name)} ${size}`;
  return [
    size,
    words.say("inARow", { connect: rules.connect }),
    !rules.gravity && words.say("noGravity"),
    ...VARIANT_SWITCHES.map((name) => rules[name] && words.say(name)),
  ]
    .filter(Boolean)
    .join(", ");
}

/**
 * What a newcomer must be told of a variant.
 * @type {(rules: Rules, words: Words) => string[]}
 */
export const variantNotes = (rules, words) =>
  /** @type {const} */ (["wrap", "misere", "pop_out"])
    .filter((name) => rules[name])
    .map((name) => words.say(`about_${name}`));

/** @type {(state: State, sides: Sides, words: Words) => string} */
export const lastPlayed = (state, sides, words) =>
  state.last_move ? words.about(sides[lastMover(state)], "played", { move: state.last_move.name }) : "";

/** @type {(state: State, sides: Sides, words: Words) => string} */
export const ending = ({ winner }, sides, words) => (winner ? words.about(sides[winner], "wins") : words.say("drawn"));

/**
 * @param {Evaluation} evaluation
 * @param {Side} side The player that the evaluation speaks for.
 * @param {Words} words
 */
export function outlook({ outcome, plies, min_score, max_score, estimate }, side, words) {
  if (outcome === "draw") return words.say("bestDraw");
  if (outcome === "unknown") {
    const bounds = words.say("unproven", { min: signed(min_score), max: signed(max_score) });
    if (estimate === undefined) return bounds;
    return `${bounds} ${words.about(side, "estimate", { estimate: signed(estimate, 1) })}`;
  }
  if (plies === undefined) return words.about(side, outcome === "win" ? "bestWin" : "bestLoss");
  return words.about(side, outcome === "win" ? "bestWinIn" : "bestLossIn", { count: Math.ceil(plies / 2) });
}
