// A game as text fields: those of a playground link, which are also the attributes of <fourcast-game>.

/** @import { Fields, Opening } from "../types.js" */
import { ADAPTIVE, FRIEND, newMatch } from "./match.js";

const SWITCHES = ["gravity", "wrap", "misere", "filled_sides", "pop_out"];
const NUMBERS = ["width", "height", "connect", "puzzle", "win_in"];
const RULES = ["rules", "width", "height", "connect", "blocked", ...SWITCHES];

export const FIELDS = [...RULES, "moves", "opponent", "strength", "starter", "puzzle", "win_in"];

const DEFAULT_STRENGTH = 50;
const DEFAULT_WIN_IN = 3;

/** @typedef {(name: string) => string | null} Source Gives a field's text, or null if it is absent. */

/**
 * @param {Source} source
 * @returns {Opening}
 */
export function readOpening(source) {
  const opponent = source("opponent")?.trim().toLowerCase() || FRIEND;
  const starter = source("starter")?.trim().toLowerCase() === "opponent" ? 1 : 0;
  const strength = source("strength") ?? (opponent === ADAPTIVE ? undefined : DEFAULT_STRENGTH);
  return {
    position: read(source, [...RULES, "moves"]),
    match: newMatch(opponent, starter, strength === undefined ? undefined : Number(strength)),
  };
}

/**
 * Whether the fields ask for a game. Others, such as those that trackers add to a link, do not count.
 * @type {(source: Source) => boolean}
 */
export const namesGame = (source) => [...RULES, "moves", "opponent"].some((name) => source(name) !== null);

/**
 * @param {Source} source
 * @returns {Fields | undefined} The request for the puzzle, if the fields name one.
 */
export function readPuzzle(source) {
  const { puzzle, win_in = DEFAULT_WIN_IN, ...rules } = read(source, [...RULES, "puzzle", "win_in"]);
  if (puzzle === undefined) return undefined;
  return { ...rules, win_in, seed: puzzle === "daily" || puzzle === "" ? dailySeed() : puzzle };
}

export const dailyPuzzle = () => ({ win_in: DEFAULT_WIN_IN, seed: dailySeed() });

/** The visitor's date, such as 20261225, so everybody has the same puzzle on the same day. */
export function dailySeed() {
  const today = new Date();
  return 10_000 * today.getFullYear() + 100 * (today.getMonth() + 1) + today.getDate();
}

/** @type {(source: Source, names: string[]) => Fields} */
function read(source, names) {
  /** @type {Fields} */
  const fields = {};
  for (const name of names) {
    const text = source(name);
    if (text !== null) fields[name] = asJson(name, text);
  }
  return fields;
}

/**
 * A field's text as JSON would have it. What does not fit stays text, for the service to refuse by name.
 * @param {string} name
 * @param {string} text
 */
function asJson(name, text) {
  // HTML writes a switch that is on with no value.
  if (SWITCHES.includes(name) && /^(true|false|)$/.test(text)) return text !== "false";
  return NUMBERS.includes(name) && /^\d+$/.test(text) ? Number(text) : text;
}
