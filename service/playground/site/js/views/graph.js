// The evaluation after each move of a game: up is good for seat 0, down for seat 1.

/** @import { Match, Review, ReviewedMove } from "../types.js" */
import { set, svg } from "../dom.js";
import { seatOf } from "../match.js";
import { seatName } from "../words.js";

const [WIDTH, HEIGHT, PADDING, CAPTION] = [360, 140, 10, 24];

/** Any proven win stands at least this far from the middle, and any guess nearer. */
const PROVEN = 0.4;

/**
 * From −1 to 1, for the player who made the move.
 * @param {ReviewedMove["evaluation"]} evaluation
 * @param {number} largest
 */
function advantage({ outcome, min_score, max_score, estimate }, largest) {
  if (outcome === "win") return PROVEN + ((1 - PROVEN) * min_score) / largest;
  if (outcome === "loss") return -PROVEN + ((1 - PROVEN) * max_score) / largest;
  return (estimate ?? 0) * PROVEN * 0.8;
}

/**
 * @param {SVGSVGElement} graph
 * @param {Match} match
 * @param {Review} review
 * @param {number} ply
 */
export function drawGraph(graph, match, { reviewed_moves: moves }, ply) {
  const largest = Math.max(1, ...moves.flatMap(({ evaluation }) => [evaluation.min_score, -evaluation.max_score]));
  const middle = HEIGHT / 2;
  const step = (WIDTH - 2 * PADDING) / moves.length;
  const points = moves.map((move) => {
    const up = advantage(move.evaluation, largest) * (seatOf(match, move.player) === 0 ? 1 : -1);
    return { move, x: PADDING + move.ply * step, y: middle - up * (middle - CAPTION) };
  });
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const cursor = PADDING + ply * step;
  const [upper, lower] = [seatName(match.opponent, 0), seatName(match.opponent, 1)];

  set(graph, {
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    "aria-label": `The evaluation after each move: up favours ${upper}, down ${lower}. The graded moves follow.`,
  }).replaceChildren(
    svg("rect", { class: "half seat-0", width: WIDTH, height: middle }),
    svg("rect", { class: "half seat-1", width: WIDTH, height: middle, y: middle }),
    svg("text", { x: 8, y: 15 }, `${upper} winning`),
    svg("text", { x: 8, y: HEIGHT - 7 }, `${lower} winning`),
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
