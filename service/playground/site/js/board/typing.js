// Moves typed by name. Nothing here depends on time, so a pause between two keys cannot change what they mean.

/** @import { Rules } from "../types.js" */
import { columnLetter } from "./shapes.js";

/**
 * @typedef {object} Typed What the keys so far say.
 * @property {number} column 0 for none.
 * @property {number} [row]
 * @property {"row" | "column"} [next] What a further digit would belong to. Absent when the move is whole.
 */

/**
 * @param {Rules} rules
 * @param {Typed | undefined} typed
 * @param {string} key A lower-case letter or a digit.
 * @returns {Typed | undefined} Nothing if the key has no meaning here.
 */
export function typeKey({ width, height, gravity }, typed, key) {
  if (/[a-z]/.test(key)) {
    // A second letter makes a word, perhaps meant for a chat box, and a word names no column.
    const word = typed?.next === "row" && typed.row === undefined;
    return { column: word ? 0 : key.charCodeAt(0) - "a".charCodeAt(0) + 1, next: "row" };
  }
  const digit = Number(key);
  if (typed?.next === "row") {
    const row = 10 * (typed.row ?? 0) + digit;
    return { column: typed.column, row, next: row > 0 && 10 * row <= height ? "row" : undefined };
  }
  if (digit === 0 && !typed) return undefined;
  if (width <= 9) return { column: digit, next: gravity ? undefined : "row" };
  // On a wide board "12" could be a column, or a column and a row.
  if (!gravity) return undefined;
  const joined = 10 * (typed?.column ?? 0) + digit;
  return { column: joined <= width ? joined : digit, next: "column" };
}

/** @type {(typed: Typed) => string} */
export const typedName = ({ column, row }) => (column === 0 ? "That" : `${columnLetter(column)}${row ?? ""}`);

/**
 * @param {Rules} rules
 * @param {Typed} [typed]
 */
export function keyHelp({ width, gravity }, typed) {
  if (!typed) {
    if (!gravity) return "Type a cell's name, such as b3, or use the arrows and Enter.";
    if (width > 9) return "Type a column's letter or number, or use the arrows, then press Enter.";
    return `Press 1 to ${width} to drop a disc, or use the arrows and Enter.`;
  }
  if (typed.column < 1 || typed.column > width) return `The columns are a to ${columnLetter(width)}. Escape cancels.`;
  const wanted = gravity || typed.row ? "press Enter" : "type the row's number";
  return `${typedName(typed)}: now ${wanted}. Escape cancels.`;
}
