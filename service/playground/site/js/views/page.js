// Draws the whole page from the models.

/** @import { Analysis } from "../analysis.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Hints } from "../hints.js" */
/** @import { Play } from "../play.js" */
/** @import { Puzzles } from "../puzzles.js" */
/** @import { Replay } from "../replay.js" */
/** @import { Game } from "../types.js" */
import { byId, enable, set, write } from "../dom.js";
import { undoAllowed } from "../settings.js";
import { playerName, sidesOf } from "../words.js";
import { showAnalysis, showChances } from "./analysis.js";
import { puzzleName, puzzleStatus, showHint, showPuzzle } from "./coach.js";
import { showSpoilers } from "./request.js";
import { showReview } from "./review.js";
import { WAITING, showResult, showScoreboard, status } from "./score.js";

/** @typedef {{ play: Play, replay: Replay, puzzles: Puzzles, hints: Hints, analysis: Analysis }} Models */

/**
 * @param {Game} game
 * @param {Models} models
 * @param {Board} board
 * @param {boolean} stalled Whether the service is keeping a request waiting.
 */
export function showPage(game, models, board, stalled) {
  const { play, replay, puzzles, hints, analysis } = models;
  const [puzzle, reviewed] = [puzzles.shown, replay.shown];
  const { match, state } = puzzle ?? { ...game, state: reviewed?.state ?? game.state };
  const judged = reviewed?.depth === 0 ? reviewed.move : undefined;
  const analysing = analysis.on && !puzzle;

  byId("table").hidden = false;
  document.body.classList.toggle("reviewing", reviewed !== undefined);
  board.show({
    state,
    sides: sidesOf(match),
    playable: puzzle ? puzzles.canMove : play.canMove && !puzzles.busy,
    busy: puzzles.busy || hints.busy || (!puzzle && (play.busy || replay.busy)),
    closed: reviewed !== undefined,
    pending: (puzzle ? puzzles : play).pending,
    outlined: hints.told ? hints.step?.cells : judged?.better && [judged.better],
    marked: hints.told
      ? []
      : (hints.step?.cells ?? judged?.reasons[0]?.cells.filter(({ index }) => index !== judged.better?.index)),
    scores: analysis.solution?.ranked_moves.filter(({ move }) => move.index !== state.last_move?.index),
    threats: analysing ? state.threats : [],
  });
  showScoreboard({ match, state: (puzzle ?? game).state }, puzzle && puzzleName(puzzle));
  write("status", statusLine(game, models, stalled));
  showResult(game, replay, puzzle !== undefined || reviewed !== undefined);
  showHint(hints);
  showPuzzle(puzzles);
  showReview(match, replay);
  showAnalysis({ match, state }, analysis, analysing, judged !== undefined);
  showChances(match, analysis.chances);
  showSpoilers({ hint: hints.told, puzzle: puzzle?.state.winner !== undefined });

  byId("unsaved").hidden = !play.unsaved;
  byId("undo").hidden = undoAllowed.get() !== "true" || puzzle !== undefined;
  byId("analyse").hidden = puzzle !== undefined;
  byId("close-puzzle").hidden = !puzzle;
  enable("undo", play.canUndo && !reviewed);
  enable("hint", hints.available);
  set(byId("analyse"), { "aria-checked": analysis.on });
}

/**
 * @param {Game} game
 * @param {Models} models
 * @param {boolean} stalled
 */
function statusLine(game, { play, replay, puzzles }, stalled) {
  if (puzzles.busy && stalled) return WAITING;
  if (puzzles.finding) return "Finding a puzzle…";
  if (puzzles.shown) return puzzleStatus(puzzles);
  if (!replay.shown) return status(game, play, stalled);
  const { ply, depth, move, state } = replay.shown;
  if (!move || depth === 0) return `Reviewing move ${ply} of ${game.state.ply}.`;
  const opponent = move.player === "first" ? "second" : "first";
  const name = playerName(game.match, depth % 2 === 1 ? opponent : move.player);
  return `Refutation ${depth} of ${move.refutation.length}: ${name} ${state.last_move?.name}.`;
}
