// The evaluation after each move of a game: up is good for seat 0, down for seat 1.

/** @import { Review, ReviewedMove, Sides } from "../../types.js" */
/** @import { Words } from "../../words/index.js" */
import { set, svg } from "../../dom.js";
import { sideIn } from "../phrases.js";

const WIDTH = 360;
const HEIGHT = 140;
const PADDING = 10;
const CAPTION = 24;

/** Any proven win stands at least this far from the middle, and any guess at most this far. */
const PROVEN = 0.4;
const GUESSED = 0.32;

/**
 * From −1 to 1, for the player who made the move.
 * @param {ReviewedMove["evaluation"]} evaluation
 * @param {number} largest
 */
function advantage({ outcome, min_score, max_score, estimate }, largest) {
  if (outcome === "win") return PROVEN + ((1 - PROVEN) * min_score) / largest;
  if (outcome === "loss") return -PROVEN + ((1 - PROVEN) * max_score) / largest;
  return (estimate ?? 0) * GUESSED;
}

/**
 * @param {SVGSVGElement} graph
 * @param {{ sides: Sides, words: Words }} table
 * @param {Review} review
 * @param {number} ply
 */
export function drawGraph(graph, { sides, words }, { reviewed_moves: moves }, ply) {
  const largest = Math.max(1, ...moves.flatMap(({ evaluation }) => [evaluation.min_score, -evaluation.max_score]));
  const middle = HEIGHT / 2;
  const step = (WIDTH - 2 * PADDING) / moves.length;
  const points = moves.map((move) => {
    const up = advantage(move.evaluation, largest) * (sides[move.player].seat === 0 ? 1 : -1);
    return { move, x: PADDING + move.ply * step, y: middle - up * (middle - CAPTION) };
  });
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const cursor = PADDING + ply * step;
  const upper = sideIn(sides, 0);
  const lower = sideIn(sides, 1);

  set(graph, {
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    "aria-label": words.say("graph", { upper: upper.name, lower: lower.name }),
  }).replaceChildren(
    svg("rect", { class: "half seat-0", width: WIDTH, height: middle }),
    svg("rect", { class: "half seat-1", width: WIDTH, height: middle, y: middle }),
    svg("text", { x: 8, y: 15 }, words.about(upper, "ahead")),
    svg("text", { x: 8, y: HEIGHT - 7 }, words.about(lower, "ahead")),
    svg("path", { class: "axis", d: `M0 ${middle}H${WIDTH}` }),
    svg("path", { class: "cursor", d: `M${cursor} 0V${HEIGHT}` }),
    svg("polyline", { class: "trace", points: line }),
    ...points.map(({ move, x, y }) => {
      const slip = move.verdict === "mistake" || move.verdict === "blunder";
      const kind = move.evaluation.outcome === "unknown" ? "guess" : slip ? "slip" : "";
      return svg("circle", { class: `point ${kind}`, cx: x, cy: y, r: slip ? 4.5 : 2.5 });
    }),
    ...points.map(({ move, x }) =>
      svg("rect", { class: "target", "data-ply": move.ply, x: x - step / 2, width: step, height: HEIGHT }),
    ),
  );
}
