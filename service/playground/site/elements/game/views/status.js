// The line above the board, which a screen reader announces.

/** @import { Game } from "../../types.js" */
/** @import { Table } from "./game.js" */
import { lastMover, moverOf } from "../../position.js";
import { isComputer } from "../match.js";
import { ending, lastPlayed } from "../phrases.js";

/** @type {(table: Table, game: Game) => string} */
export function statusLine(table, game) {
  const { session, words } = table;
  const { play, puzzles, replay, patience } = session;
  const stalled = patience.latest !== undefined;
  if (puzzles.busy && stalled) return words.say("waiting");
  if (puzzles.finding) return words.say("findingPuzzle");
  if (puzzles.shown) return puzzleStatus(table, puzzles.shown);
  if (replay.shown) return reviewStatus(table, replay.shown);
  if (play.opening) return words.say(stalled ? "waiting" : "settingUp");
  return gameStatus(table, game, play.busy && stalled).trim();
}

/** @type {(table: Table, game: Game, waiting: boolean) => string} */
function gameStatus({ session, sides, words }, { match, state }, waiting) {
  const { pending } = session.play;
  const mover = sides[moverOf(state, state.history.length)];
  const played = lastPlayed(state, sides, words);
  if (waiting)
    return `${pending ? words.about(mover, "played", { move: pending.name }) : played} ${words.say("waiting")}`;
  if (match.claimed) return words.about(mover, "claimed");
  if (!state.to_move) return `${played} ${words.sentence(ending(state, sides, words))}`;
  if (isComputer(match, state.to_move)) return `${played} ${words.say("thinking", { name: mover.name })}`;
  return `${played} ${words.about(mover, "toMove")}`;
}

/** @type {(table: Table, shown: NonNullable<Table["session"]["puzzles"]["shown"]>) => string} */
function puzzleStatus({ session, sides, words }, { puzzle, state }) {
  const { wrong, played } = session.puzzles;
  if (!state.to_move) return words.say("solved");
  const count = puzzle.win_in - Math.ceil(played / 2);
  if (wrong) return words.say("wrongMove", { move: wrong.name, count });
  if (state.to_move !== puzzle.state.to_move) return words.say("rightMove", { move: state.last_move?.name ?? "" });
  const lead = played === 0 ? words.about(sides[state.to_move], "toMove") : lastPlayed(state, sides, words);
  return `${lead} ${words.say("winIn", { count })}`;
}

/** @type {(table: Table, shown: NonNullable<Table["session"]["replay"]["shown"]>) => string} */
function reviewStatus({ sides, words }, { review, ply, depth, move, state }) {
  if (!move || depth === 0) return words.say("reviewingMove", { ply, total: review.reviewed_moves.length });
  const { name } = sides[lastMover(state)];
  return words.say("refutationStep", { depth, total: move.refutation.length, name, move: state.last_move?.name ?? "" });
}
