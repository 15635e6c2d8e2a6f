// The review card.

/** @import { Replay } from "../replay.js" */
/** @import { Match, Player, Review, ReviewedMove } from "../types.js" */
import { discIcon } from "../board/shapes.js";
import { byId, enable, fill, find, html, onPress, set } from "../dom.js";
import { seatOf } from "../match.js";
import { outlook, playerName, spaced } from "../words.js";
import { coached } from "./coach.js";
import { drawGraph } from "./graph.js";

/** @type {Record<string, { sign: string, words: string } | undefined>} */
const VERDICTS = {
  best: { sign: "★", words: "a best move" },
  good: { sign: "✓", words: "a good move" },
  forced: { sign: "□", words: "forced" },
  inaccuracy: { sign: "?!", words: "an inaccuracy" },
  mistake: { sign: "?", words: "a mistake" },
  blunder: { sign: "??", words: "a blunder" },
};

/**
 * A later service may add verdicts.
 * @param {ReviewedMove} move
 */
const verdictOf = ({ verdict }) => VERDICTS[verdict] ?? { sign: "", words: spaced(verdict) };

const slider = find("step", HTMLInputElement);

/** @type {Review | undefined} */
let listed;

/**
 * @param {Replay} replay
 * @param {(ply: number, depth?: number) => void} go
 */
export function wireReview(replay, go) {
  onPress("step-back", () => go(replay.wanted.ply - 1));
  onPress("step-on", () => go(replay.wanted.ply + 1));
  onPress("refute-back", () => go(replay.wanted.ply, replay.wanted.depth - 1));
  onPress("refute-on", () => go(replay.wanted.ply, replay.wanted.depth + 1));
  slider.addEventListener("input", () => go(slider.valueAsNumber));
  byId("review").addEventListener("click", ({ target }) => {
    const ply = target instanceof Element && target.closest("[data-ply]")?.getAttribute("data-ply");
    if (ply) go(Number(ply));
  });
}

/**
 * @param {Match} match
 * @param {Replay} replay
 */
export function showReview(match, { shown, wanted }) {
  byId("review").hidden = !shown;
  if (!shown) return;
  const { review, move, ply, depth } = shown;
  if (review !== listed) listMoves(match, review);
  listed = review;

  slider.max = String(review.reviewed_moves.length);
  slider.valueAsNumber = wanted.ply;
  enable("step-back", wanted.ply > 0);
  enable("step-on", wanted.ply < review.reviewed_moves.length);
  drawGraph(find("graph", SVGSVGElement), match, review, ply);
  fill("verdict", ...(move ? explain(match, move) : ["The board before the first move."]));
  for (const button of byId("grades").querySelectorAll("button")) {
    set(button, { "aria-current": button.dataset.ply === String(ply) });
  }

  const length = move?.refutation.length ?? 0;
  byId("refutation").hidden = length === 0;
  fill("refute-on", depth === 0 ? "Show the refutation" : "Next");
  enable("refute-back", depth > 0);
  enable("refute-on", depth < length);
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
  const [first, second] = players.map((player) => playerName(match, player));
  fill(
    "review-summary",
    coached(review.summary),
    `First player: ${first}. Second: ${second}.`,
    accuracies.length > 0 && `Accuracy: ${accuracies.join(", ")}.`,
    review.turning_point !== undefined && `The proven result last changed at move ${review.turning_point}.`,
    !review.complete && "Time ran out before all was proven: a hollow point is a guess.",
  );

  byId("grades").replaceChildren(
    ...review.reviewed_moves.map((reviewed) => {
      const { ply, player, move, verdict } = reviewed;
      const { sign, words } = verdictOf(reviewed);
      const label = `${ply}. ${playerName(match, player)} ${move.name}, ${words}`;
      const attributes = { class: verdict, "data-ply": ply, "aria-label": label, title: label };
      return html(
        "li",
        {},
        html("button", attributes, discIcon(seatOf(match, player)), move.name, html("b", {}, sign)),
      );
    }),
  );
}

/**
 * @param {Match} match
 * @param {ReviewedMove} move
 */
function explain(match, move) {
  const name = playerName(match, move.player);
  const guessed = move.grade === "unknown" && move.verdict !== "forced";
  const proven = move.evaluation.outcome !== "unknown" && move.evaluation.plies !== 1;
  return [
    html(
      "b",
      {},
      `${move.ply}. ${name} played ${move.move.name}: ${verdictOf(move).words}${guessed ? " (not proven)" : ""}.`,
    ),
    ...move.reasons.slice(0, 2).map(({ text }) => coached(text)),
    move.better ? `Better was ${move.better.name}.` : proven && outlook({ ...move.evaluation, plies: undefined }, name),
  ];
}
