// The hint and analysis cards.

/** @import { Analysis } from "../analysis.js" */
/** @import { Game, Hint, Player } from "../types.js" */
import { byId, html, write } from "../dom.js";
import { outlook, playerName, spaced } from "../words.js";
import { shortScore } from "../scores.js";

/** The board shows every move's score. The list has room for a row or two of the best. */
const LISTED_MOVES = 15;

/** @type {Hint | undefined} */
let shownHint;

/** @param {Hint | undefined} hint */
export function showHint(hint) {
  if (hint === shownHint) return;
  shownHint = hint;
  byId("hint-card").hidden = !hint;
  if (!hint) return;
  write("hint-title", `Hint: ${hint.move.name}`);
  write("hint-message", hint.message);
  const avoided = hint.avoid.map(({ move }) => move.name);
  const facts = [
    ...hint.themes.map(spaced),
    avoided.length > 0 && (avoided.length > 6 ? `${avoided.length} moves to avoid` : `avoid ${avoided.join(", ")}`),
    !hint.complete && "not fully proven",
  ];
  byId("hint-facts").replaceChildren(...facts.flatMap((fact) => (fact ? [html("li", {}, fact)] : [])));
  byId("hint-card").scrollIntoView({ block: "nearest" });
}

/**
 * @param {Game} game
 * @param {Analysis} analysis
 * @param {boolean} choices Whether the scores are of the moves that the last one was chosen from.
 */
export function showAnalysis({ match, state }, { on, solution, searching }, choices) {
  byId("analysis").hidden = !on || !(state.to_move || choices);
  if (!on) return;
  write("analysis-title", choices ? `Analysis of move ${state.ply}` : "Analysis");
  write("scored-for", solution ? `Scores for: ${playerName(match, solution.to_move)}` : "");
  const ended = solution && (solution.complete ? "Proven" : "Out of time: partly proven");
  write("analysis-progress", searching ? "Searching…" : (ended ?? ""));
  const said = solution && outlook(solution.evaluation, playerName(match, solution.to_move));
  write("evaluation", said ? `${choices ? "Before this move: " : ""}${said}` : "No scores yet.");
  const best = solution?.ranked_moves.slice(0, LISTED_MOVES) ?? [];
  byId("ranking").replaceChildren(
    ...best.map(({ move, evaluation }) =>
      html("li", {}, `${move.name} `, html("b", { class: evaluation.outcome }, shortScore(evaluation))),
    ),
  );

  /** @param {Player} player */
  const threatsOf = (player) => {
    const cells = state.threats.filter((threat) => threat.player === player).map(({ cell }) => cell.name);
    return cells.length > 0 ? `${playerName(match, player)} would win on ${cells.join(", ")}. ` : "";
  };
  write("threats", threatsOf("first") + threatsOf("second") || "No threats on the board.");
}
