// The scoreboard and the result.

/** @import { Game, Side } from "../../types.js" */
/** @import { Table } from "./game.js" */
import { discIcon } from "../../board/shapes.js";
import { html } from "../../dom.js";
import { SEATS, playerIn, series } from "../match.js";
import { ending, opponentName, rulesName } from "../phrases.js";

/**
 * @param {HTMLElement} element
 * @param {Side} side
 * @param {string} tally
 * @param {boolean} toMove
 */
export function showSeat(element, { seat, name }, tally, toMove) {
  element.classList.toggle("to-move", toMove);
  element.replaceChildren(discIcon(seat), html("span", {}, html("b", {}, name), html("small", {}, tally)));
}

/**
 * @param {Table} table
 * @param {Game} game
 * @param {string} [puzzle] The name of the puzzle, if the game is one. It has no series.
 */
export function showScoreboard({ ui, sides, words }, game, puzzle) {
  const { match, state } = game;
  const { wins, draws } = series(game);
  for (const seat of SEATS) {
    const player = playerIn(match, seat);
    const role = words.say(seat === 0 ? "attack" : "defence");
    const tally = puzzle ? role : words.say("winCount", { count: wins[seat] });
    showSeat(ui.byId(`seat-${seat}`), sides[player], tally, state.to_move === player);
  }
  const opponent = puzzle ?? opponentName(match, words);
  const lines = [
    rulesName(state.rules, words),
    draws > 0 ? `${opponent} · ${words.say("drawCount", { count: draws })}` : opponent,
  ];
  ui.byId("match").replaceChildren(...lines.map((line) => html("span", {}, line)));
}

/** @type {(table: Table, game: Game) => void} */
export function showResult({ ui, session, sides, words }, game) {
  const { match, state } = game;
  const { puzzles, replay } = session;
  ui.byId("result").hidden = Boolean(state.to_move || puzzles.shown || replay.shown);
  ui.write("result-title", ending(state, sides, words));
  showCounts(ui.byId("result-counts"), [
    [words.say("moves"), state.history.length],
    [words.say("hints"), match.hints],
    [words.say("undos"), match.undos],
    [words.say("series"), series(game).wins.join("–")],
  ]);
  ui.write("open-review", words.say(replay.busy ? "reviewing" : "review"));
  ui.enable("open-review", !replay.busy);
}

/** @type {(list: HTMLElement, counts: [string, string | number][]) => void} */
export function showCounts(list, counts) {
  list.replaceChildren(
    ...counts.map(([name, count]) => html("div", {}, html("dt", {}, name), html("dd", {}, String(count)))),
  );
}
