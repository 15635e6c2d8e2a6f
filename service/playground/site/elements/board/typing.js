// Moves typed by name. Nothing here depends on time, so a pause between two keys cannot change what they mean.

/** @import { Cell, Rules, State } from "../types.js" */
/** @import { Words } from "../words/index.js" */
import { columnLetter, placeOf } from "../position.js";

/** On a wider board a column's number may have two digits. */
const WIDEST_WITH_DIGITS = 9;

/** No board is wide enough to have a column of this name. */
const POP_KEY = "p";

/**
 * @typedef {object} Typed What the keys so far say.
 * @property {number} column 0 for none.
 * @property {number} [row]
 * @property {boolean} [pop]
 * @property {"row" | "column"} [next] What a further digit would belong to. Absent when the move is whole.
 */

/**
 * @param {Rules} rules
 * @param {Typed | undefined} typed
 * @param {string} key A lower-case letter or a digit.
 * @returns {Typed | undefined} Nothing if the key has no meaning here.
 */
export function typeKey({ width, height, gravity, pop_out }, typed, key) {
  const pop = typed?.pop;
  if (/[a-z]/.test(key)) {
    // A second letter makes a word, perhaps meant for a chat box, and a word names no column.
    const isWord = typed?.next === "row" && typed.row === undefined;
    if (isWord) return { column: 0, next: "row" };
    if (pop_out && key === POP_KEY && !pop) return { column: 0, pop: true, next: "column" };
    return { column: key.charCodeAt(0) - "a".charCodeAt(0) + 1, pop, next: "row" };
  }
  const digit = Number(key);
  if (typed?.next === "row") {
    const row = 10 * (typed.row ?? 0) + digit;
    const mayGoOn = !pop && row > 0 && 10 * row <= height;
    return { column: typed.column, row, pop, next: mayGoOn ? "row" : undefined };
  }
  if (digit === 0 && !typed) return undefined;
  if (width <= WIDEST_WITH_DIGITS) return { column: digit, pop, next: gravity ? undefined : "row" };
  // On a wide board "12" could be a column, or a column and a row.
  if (!gravity) return undefined;
  const joined = 10 * (typed?.column ?? 0) + digit;
  return { column: joined <= width ? joined : digit, pop, next: "column" };
}

/**
 * The legal move that was typed. With gravity too, a cell that is named in full counts only if the disc lands on it.
 * @type {(state: State, typed: Typed) => Cell | undefined}
 */
export function typedMove({ rules, legal_moves }, typed) {
  return legal_moves.find((move) => {
    const { column, row } = placeOf(rules, move);
    return column === typed.column && row === (typed.row ?? row) && Boolean(move.pop) === Boolean(typed.pop);
  });
}

/** @type {(typed: Typed) => string} */
const typedName = ({ column, row, pop }) => `${pop ? POP_KEY : ""}${columnLetter(column)}${row ?? ""}`;

/**
 * Why what was typed is no move.
 * @type {(typed: Typed, words: Words) => string}
 */
export function notOpen(typed, words) {
  if (typed.column === 0) return words.say("wordNotOpen");
  if (typed.pop) return words.say("cannotPop", { column: typed.column });
  if (typed.row === undefined) return words.say("columnNotOpen", { column: typed.column });
  return words.say("cellNotOpen", { move: typedName(typed) });
}

/**
 * What to press next.
 * @type {(rules: Rules, typed: Typed | undefined, words: Words) => string}
 */
export function keyHelp({ width, gravity, pop_out }, typed, words) {
  if (!typed) {
    if (!gravity) return words.say("keysCell");
    const drop = width > WIDEST_WITH_DIGITS ? words.say("keysWide") : words.say("keysNarrow", { width });
    return pop_out ? `${drop} ${words.say("keysPop")}` : drop;
  }
  if (typed.pop && typed.column === 0) return words.say("thenColumn");
  if (typed.column < 1 || typed.column > width) return words.say("columnsAre", { last: columnLetter(width) });
  return words.say(gravity || typed.row ? "thenEnter" : "thenRow", { move: typedName(typed) });
}
