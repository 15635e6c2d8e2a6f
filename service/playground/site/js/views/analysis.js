// The analysis card.

/** @import { Session } from "../../elements/game/session.js" */
/** @import { Sides, Solution, State } from "../../elements/types.js" */
/** @import { Analysis } from "../analysis.js" */
import { describeChances } from "../../elements/board/bar.js";
import { shortScore } from "../../elements/board/scores.js";
import { outlook } from "../../elements/game/phrases.js";
import { byId, html, set, write } from "../dom.js";
import { words } from "../words/index.js";

/** The board shows every move's score. The list has room for a row or two of the best. */
const LISTED_MOVES = 15;

/**
 * @param {Session} session
 * @param {Analysis} analysis
 */
export function showAnalysis(session, analysis) {
  const { shown, judged } = session;
  const { solution, searching, chances } = analysis;
  set(byId("analyse"), { "aria-checked": analysis.on });
  byId("analyse").hidden = session.puzzles.shown !== undefined;
  byId("analysis").hidden = !analysis.shown || !(shown?.state.to_move || judged);
  if (!analysis.shown || !shown) return;

  const own = words();
  const sides = session.sidesOf(shown);
  const scoredFor = solution && sides[solution.to_move];
  const said = scoredFor && outlook(solution.evaluation, scoredFor, session.words);
  write("analysis-title", judged ? own.say("analysisOf", { ply: judged.ply }) : own.say("analysis"));
  write("analysis-progress", searching ? own.say("searching") : progress(solution));
  write("evaluation", said ? (judged ? own.say("beforeMove", { outlook: said }) : said) : own.say("noScores"));
  write("scored-for", scoredFor ? own.say("scoresFor", { name: scoredFor.name }) : "");
  const best = solution?.ranked_moves.slice(0, LISTED_MOVES) ?? [];
  byId("ranking").replaceChildren(
    ...best.map(({ move, evaluation }) =>
      html("li", {}, `${move.name} `, html("b", { class: evaluation.outcome }, shortScore(evaluation))),
    ),
  );
  write("threats", threats(shown.state, sides));
  write("chances", chances ? describeChances(chances, sides, session.words) : "");
}

/** @param {Solution | undefined} solution */
function progress(solution) {
  return solution ? words().say(solution.complete ? "proven" : "partlyProven") : "";
}

/**
 * @param {State} state
 * @param {Sides} sides
 */
function threats(state, sides) {
  const sentences = /** @type {const} */ (["first", "second"]).flatMap((player) => {
    const cells = state.threats.filter((threat) => threat.player === player).map(({ cell }) => cell.name);
    return cells.length > 0 ? [words().about(sides[player], "threatens", { cells: cells.join(", ") })] : [];
  });
  return sentences.join(" ") || words().say("noThreats");
}
