// The review card.

/** @import { Replay } from "../replay.js" */
/** @import { Match, Player, Review, ReviewedMove } from "../types.js" */
import { byId, enable, find, html, onPress, set, write } from "../dom.js";
import { seatOf } from "../match.js";
import { outlook, playerName, spaced, titled } from "../words.js";
import { drawGraph } from "./graph.js";
import { discIcon } from "../board/shapes.js";

/** @type {Record<ReviewedMove["grade"], { sign: string, words: string }>} */
const GRADES = {
  best: { sign: "★", words: "a best move" },
  good: { sign: "✓", words: "a good move" },
  mistake: { sign: "?", words: "a mistake" },
  blunder: { sign: "??", words: "a blunder" },
  unknown: { sign: "…", words: "not graded in time" },
};

const slider = find("step", HTMLInputElement);

/** @type {Review | undefined} */
let listed;

/**
 * @param {Replay} replay
 * @param {(ply: number) => void} go
 */
export function wireReview(replay, go) {
  onPress("step-back", () => go(replay.ply - 1));
  onPress("step-on", () => go(replay.ply + 1));
  slider.addEventListener("input", () => go(slider.valueAsNumber));
  byId("review").addEventListener("click", ({ target }) => {
    const ply = target instanceof Element && target.closest("[data-ply]")?.getAttribute("data-ply");
    if (ply) go(Number(ply));
  });
}

/** @type {(replay: Replay) => ReviewedMove | undefined} */
const shownMove = ({ shown }) => shown?.review.reviewed_moves.find((move) => move.ply === shown.state.ply);

/**
 * The moves that are proven better than the one on the board.
 * @param {Replay} replay
 */
export function betterMoves(replay) {
  const move = shownMove(replay);
  return !move || move.grade === "best" || move.grade === "unknown" ? [] : move.best_moves;
}

/**
 * @param {Match} match
 * @param {Replay} replay
 */
export function showReview(match, replay) {
  byId("review").hidden = !replay.shown;
  if (!replay.shown) return;
  const { review, state } = replay.shown;
  if (review !== listed) listMoves(match, review);
  listed = review;

  slider.max = String(review.reviewed_moves.length);
  slider.valueAsNumber = replay.ply;
  enable("step-back", replay.ply > 0);
  enable("step-on", replay.ply < review.reviewed_moves.length);
  drawGraph(find("graph", SVGSVGElement), match, review, state.ply);
  write("verdict", verdict(match, replay));
  for (const button of byId("grades").querySelectorAll("button")) {
    set(button, { "aria-current": button.dataset.ply === String(state.ply) });
  }
}

/**
 * @param {Match} match
 * @param {Review} review
 */
function listMoves(match, review) {
  /** @type {Player[]} */
  const players = ["first", "second"];
  const accuracies = players.flatMap((player) => {
    const percent = review.accuracy[player];
    return percent === undefined ? [] : [`${playerName(match, player)} ${Math.round(percent)}%`];
  });
  const summary = [
    accuracies.length > 0 && `Accuracy: ${accuracies.join(", ")}.`,
    review.turning_point !== undefined && `The game turned at move ${review.turning_point}.`,
    !review.complete && "Time ran out before all was proven: a hollow point is a guess.",
  ];
  write("review-summary", summary.filter(Boolean).join(" "));

  byId("grades").replaceChildren(
    ...review.reviewed_moves.map(({ ply, player, move, grade }) => {
      const label = `${ply}. ${playerName(match, player)} ${move.name}, ${GRADES[grade].words}`;
      const attributes = { class: grade, "data-ply": ply, "aria-label": label, title: label };
      const sign = html("b", {}, GRADES[grade].sign);
      return html("li", {}, html("button", attributes, discIcon(seatOf(match, player)), move.name, sign));
    }),
  );
}

/**
 * @param {Match} match
 * @param {Replay} replay
 */
function verdict(match, replay) {
  const move = shownMove(replay);
  if (!move) return "The board before the first move.";
  const name = playerName(match, move.player);
  const better = betterMoves(replay).map((cell) => cell.name);
  return [
    `${move.ply}. ${name} played ${move.move.name}: ${GRADES[move.grade].words}.`,
    move.faults.length > 0 && `${titled(move.faults.map(spaced).join(", "))}.`,
    better.length > 0 && `Best was ${better.join(" or ")}.`,
    replay.shown?.state.to_move && outlook({ ...move.evaluation, plies: undefined }, name),
  ]
    .filter(Boolean)
    .join(" ");
}
