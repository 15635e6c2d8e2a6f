// Scores as figures.

/** @import { Evaluation } from "../types.js" */

/** @type {(value: number, decimals?: number) => string} */
export function signed(value, decimals = 0) {
  const size = Math.abs(value).toFixed(decimals);
  return Number(size) === 0 ? size : `${value > 0 ? "+" : "−"}${size}`;
}

/**
 * A score short enough for a cell. Whole numbers are proven, and a guess is a fraction with a question mark.
 * @type {(evaluation: Evaluation) => string}
 */
export function shortScore({ score, min_score, max_score, estimate }) {
  if (score !== undefined) return signed(score);
  if (min_score >= 0) return `≥${signed(min_score)}`;
  if (max_score <= 0) return `≤${signed(max_score)}`;
  return estimate === undefined ? "?" : `${signed(estimate, 1)}?`;
}
