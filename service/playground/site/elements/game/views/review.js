/** @import { Scope } from "../../dom.js" */
/** @import { Review, ReviewedMove } from "../../types.js" */
/** @import { Session } from "../session.js" */
/** @import { Table } from "./game.js" */
import { discIcon } from "../../board/shapes.js";
import { html, set } from "../../dom.js";
import { outlook } from "../phrases.js";
import { coached } from "./coach.js";
import { drawGraph } from "./graph.js";

/** @type {Record<string, string | undefined>} A later service may add verdicts. */
const SIGNS = { best: "★", good: "✓", forced: "□", inaccuracy: "?!", mistake: "?", blunder: "??" };

const MOST_REASONS = 2;

export class ReviewCard {
  /** @type {Review | undefined} */
  #listed;

  /**
   * @param {Scope} ui
   * @param {Session} session
   */
  constructor({ onPress, find, byId }, session) {
    const { replay } = session;
    /** @type {(ply: number, depth?: number) => void} */
    const go = (ply, depth) => void session.attempt(replay.go(ply, depth));
    const slider = find("step", HTMLInputElement);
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

  /** @param {Table} table */
  show(table) {
    const { ui, session, words } = table;
    const { shown, wanted } = session.replay;
    ui.byId("review").hidden = !shown;
    if (!shown) return;
    const { review, move, ply, depth } = shown;
    if (review !== this.#listed) listMoves(table, review);
    this.#listed = review;

    const slider = ui.find("step", HTMLInputElement);
    slider.max = String(review.reviewed_moves.length);
    slider.valueAsNumber = wanted.ply;
    ui.enable("step-back", wanted.ply > 0);
    ui.enable("step-on", wanted.ply < review.reviewed_moves.length);
    drawGraph(ui.find("graph", SVGSVGElement), table, review, ply);
    ui.fill("verdict", ...(move ? explain(table, move) : [words.say("beforeFirstMove")]));
    ui.fill("review-summary", ...summarise(table, review));
    for (const button of ui.byId("grades").querySelectorAll("button")) {
      set(button, { "aria-current": button.dataset.ply === String(ply) });
    }

    const length = move?.refutation.length ?? 0;
    ui.byId("refutation").hidden = length === 0;
    ui.write("refute-on", words.say(depth === 0 ? "showRefutation" : "next"));
    ui.enable("refute-back", depth > 0);
    ui.enable("refute-on", depth < length);
  }
}

/**
 * @param {Table} table
 * @param {Review} review
 */
function summarise({ session, sides, words }, { summary, accuracy, turning_point, complete }) {
  const accuracies = /** @type {const} */ (["first", "second"]).flatMap((player) => {
    const percent = accuracy[player];
    return percent === undefined ? [] : [`${sides[player].name} ${words.percent(percent / 100)}`];
  });
  // Between friends the coach speaks of the first and second player.
  const addressed = sides.first.isYou || sides.second.isYou;
  return [
    coached(session, summary),
    !addressed && words.say("order", { first: sides.first.name, second: sides.second.name }),
    accuracies.length > 0 && words.say("accuracies", { shares: accuracies.join(", ") }),
    turning_point !== undefined && words.say("turningPoint", { ply: turning_point }),
    !complete && words.say("reviewUnproven"),
  ];
}

/**
 * @param {Table} table
 * @param {ReviewedMove} reviewed
 */
function headline({ sides, words }, { ply, player, move, verdict, grade, better, evaluation }) {
  const isErrorThatLoses = better !== undefined && evaluation.outcome === "loss";
  const guessed = grade === "unknown" && verdict !== "forced" && !isErrorThatLoses;
  const name = words.named("verdict", verdict);
  const judgement = guessed ? words.say("verdictUnproven", { verdict: name }) : name;
  return `${ply}. ${words.about(sides[player], "judged", { move: move.name, verdict: judgement })}`;
}

/** @type {(table: Table, review: Review) => void} */
function listMoves(table, review) {
  const items = review.reviewed_moves.map((reviewed) => {
    const { ply, player, move, verdict } = reviewed;
    const label = headline(table, reviewed);
    const attributes = { class: verdict, "data-ply": ply, "aria-label": label, title: label };
    const sign = html("b", {}, SIGNS[verdict] ?? "");
    return html("li", {}, html("button", attributes, discIcon(table.sides[player].seat), move.name, sign));
  });
  table.ui.byId("grades").replaceChildren(...items);
}

/**
 * @param {Table} table
 * @param {ReviewedMove} move
 */
function explain(table, move) {
  const { session, sides, words } = table;
  const { evaluation, better, reasons } = move;
  const endsTheGame = evaluation.plies === 1;
  const hasOutlook = evaluation.outcome !== "unknown" && !endsTheGame;
  return [
    html("b", {}, headline(table, move)),
    ...reasons.slice(0, MOST_REASONS).map(({ text }) => coached(session, text)),
    better
      ? words.say("better", { move: better.name })
      : hasOutlook && outlook({ ...evaluation, plies: undefined }, sides[move.player], words),
  ];
}
