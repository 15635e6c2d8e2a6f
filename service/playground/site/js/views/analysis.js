// The analysis card and the evaluation bar.

/** @import { Analysis } from "../analysis.js" */
/** @import { Chances, Game, Match, Player } from "../types.js" */
import { byId, html, set, write } from "../dom.js";
import { shortScore } from "../scores.js";
import { outlook, playerName, seatName } from "../words.js";

/** The board shows every move's score. The list has room for a row or two of the best. */
const LISTED_MOVES = 15;

/**
 * @param {Match} match
 * @param {Chances | undefined} chances
 */
export function showChances(match, chances) {
  const bar = byId("bar");
  bar.hidden = !chances;
  if (!chances) return write("chances", "");
  const [own, other] = match.starter === 0 ? [chances.first, chances.second] : [chances.second, chances.first];
  /** @type {[string, number][]} */
  const shares = [
    [seatName(match.opponent, 0), own],
    ["draw", chances.draw],
    [seatName(match.opponent, 1), other],
  ];
  const text = `Chances, as a guess: ${shares.map(([name, share]) => `${name} ${Math.round(100 * share)}%`).join(", ")}.`;
  write("chances", text);
  set(bar, { "aria-label": text, title: text });
  bar.style.setProperty("--seat-0", String(own));
  bar.style.setProperty("--seat-1", String(other));
}

/**
 * @param {Game} game
 * @param {Analysis} analysis
 * @param {boolean} on
 * @param {boolean} choices Whether the scores are of the moves that the last one was chosen from.
 */
export function showAnalysis({ match, state }, { solution, searching }, on, choices) {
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
