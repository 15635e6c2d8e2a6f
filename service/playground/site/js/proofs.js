// What the page has been told is proven of the position on the board, so that the bar never contradicts it.

/** @import { Session } from "../elements/game/session.js" */
/** @import { Annotations, Cell, Evaluation, Player, Solution, State } from "../elements/types.js" */
import { opponentOf, positionOf } from "../elements/position.js";

/** @typedef {{ state: State, moves: Cell[], solution: Solution }} Solved A solution, after some moves under a state's rules. */

/**
 * @param {Session} session
 * @param {Solved | undefined} solved
 * @returns {Annotations["chances"]}
 */
export function provenChances(session, solved) {
  const state = session.shown?.state;
  if (!state) return undefined;
  if (!state.to_move) return certain(state.winner);
  return fromSolution(state, solved) ?? fromReview(session) ?? fromHint(session, state.to_move);
}

/** @type {(winner: Player | undefined) => Annotations["chances"]} */
const certain = (winner) => ({
  first: Number(winner === "first"),
  draw: Number(winner === undefined),
  second: Number(winner === "second"),
  proven: true,
});

/** @type {(evaluation: Evaluation | undefined, player: Player) => Annotations["chances"]} */
function fromEvaluation(evaluation, player) {
  if (!evaluation || evaluation.outcome === "unknown") return undefined;
  if (evaluation.outcome === "draw") return certain(undefined);
  return certain(evaluation.outcome === "win" ? player : opponentOf(player));
}

/**
 * A solution speaks of its own position, and of the position after each of its moves.
 * @type {(state: State, solved: Solved | undefined) => Annotations["chances"]}
 */
function fromSolution(state, solved) {
  if (!solved) return undefined;
  const { evaluation, ranked_moves, to_move } = solved.solution;
  /** @param {Cell[]} moves */
  const wasSolved = (moves) =>
    JSON.stringify(positionOf(state, moves)) === JSON.stringify(positionOf(solved.state, solved.moves));
  if (wasSolved(state.history)) return fromEvaluation(evaluation, to_move);
  if (!wasSolved(state.history.slice(0, -1))) return undefined;
  return fromEvaluation(ranked_moves.find(({ move }) => move.name === state.last_move?.name)?.evaluation, to_move);
}

/** @param {Session} session */
function fromReview({ replay }) {
  if (!replay.shown || replay.shown.depth > 0) return undefined;
  const { move, ply, review } = replay.shown;
  const next = review.reviewed_moves[ply];
  return (
    (move && fromEvaluation(move.evaluation, move.player)) ??
    (next && fromEvaluation(next.best_evaluation, next.player))
  );
}

/** @type {(session: Session, player: Player) => Annotations["chances"]} */
function fromHint({ hints }, player) {
  const { evaluation, complete } = (hints.told && hints.advice) || {};
  // Until a hint is complete, another move might do better than a draw or a loss.
  return complete || evaluation?.outcome === "win" ? fromEvaluation(evaluation, player) : undefined;
}
