// The scoreboard, the line that says whose turn it is, and the result.

/** @import { Replay } from "../replay.js" */
/** @import { Play } from "../play.js" */
/** @import { Game } from "../types.js" */
import { discIcon, ownerAt } from "../board/shapes.js";
import { byId, enable, html, write } from "../dom.js";
import { FRIEND, SEATS, isComputer, seatOf, series } from "../match.js";
import { counted, does, opponentName, playerName, rulesName, seatName } from "../words.js";

export const WAITING = "Waiting for the service…";

/**
 * @param {Game} game
 * @param {string} [puzzle] The name of the puzzle, if the game is one. It has no series.
 */
export function showScoreboard(game, puzzle) {
  const { match, state } = game;
  const { wins, draws } = series(game);
  for (const seat of SEATS) {
    const element = byId(`seat-${seat}`);
    element.classList.toggle("to-move", state.to_move !== undefined && seatOf(match, state.to_move) === seat);
    const tally = html("small", {}, puzzle ? (seat === 0 ? "attack" : "defends") : counted(wins[seat], "win"));
    element.replaceChildren(discIcon(seat), html("span", {}, html("b", {}, seatName(match.opponent, seat)), tally));
  }
  const opponent = puzzle ?? opponentName(match);
  byId("match").replaceChildren(
    html("span", {}, rulesName(state.rules)),
    html("span", {}, draws ? `${opponent} · ${counted(draws, "draw")}` : opponent),
  );
}

/** @param {Game} game */
function ending({ match, state }) {
  return state.winner ? does(playerName(match, state.winner), "win") : "A draw";
}

/** @param {Game} game */
function turn({ match, state }) {
  if (!state.to_move) return `${ending({ match, state })}.`;
  if (isComputer(match, state.to_move)) return "Computer is thinking…";
  return match.opponent === FRIEND ? `${playerName(match, state.to_move)} to move.` : "Your turn.";
}

/**
 * @param {Game} game
 * @param {Play} play
 * @param {boolean} stalled Whether the service is keeping a request waiting.
 */
export function status(game, { pending, busy, opening }, stalled) {
  const { match, state } = game;
  const waiting = busy && stalled ? WAITING : undefined;
  if (opening) return waiting ?? "Setting up the board…";
  const [cell, mover] =
    waiting && pending
      ? [pending, state.to_move]
      : [state.last_move, state.last_move && ownerAt(state, state.last_move.index)];
  const played = cell && mover ? `${playerName(match, mover)} played ${cell.name}. ` : "";
  return played + (waiting ?? turn(game));
}

/**
 * @param {Game} game
 * @param {Replay} replay
 * @param {boolean} covered Whether a review or a puzzle has the board.
 */
export function showResult(game, replay, covered) {
  const { match, state } = game;
  byId("result").hidden = state.status === "in_progress" || covered;
  write("result-title", ending(game));
  const counts = { Moves: state.ply, Hints: match.hints, Undos: match.undos, Series: series(game).wins.join("–") };
  byId("result-counts").replaceChildren(
    ...Object.entries(counts).map(([name, count]) => html("div", {}, html("dt", {}, name), html("dd", {}, `${count}`))),
  );
  write("open-review", replay.busy ? "Reviewing…" : "Review game");
  enable("open-review", !replay.busy);
}
