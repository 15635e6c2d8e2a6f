// What each square of the board stands for, to the pointer and to a screen reader.

/** @import { Cell, Scene, State } from "../types.js" */
import { columnLetter, isBlocked, ownerAt, placeOf } from "../position.js";
import { shortScore } from "./scores.js";

/**
 * The legal move that a square stands for. With gravity that is its column's drop, unless its own disc can be popped.
 * @type {(state: State, square: { index: number }) => Cell | undefined}
 */
export function moveFor({ rules, legal_moves }, square) {
  const own = legal_moves.find((move) => move.index === square.index);
  if (own || !rules.gravity) return own;
  const { column } = placeOf(rules, square);
  return legal_moves.find((move) => !move.pop && placeOf(rules, move).column === column);
}

/**
 * Says everything that the picture shows in a square.
 * @type {(scene: Scene, square: { index: number }) => string}
 */
export function describe(scene, square) {
  const { sides, state, words } = scene;
  /** @param {Cell | undefined} cell */
  const here = (cell) => cell?.index === square.index;
  const { column, row } = placeOf(state.rules, square);
  const owner = ownerAt(state, square.index);
  const move = moveFor(state, square);
  const evaluation = scene.scores.find((ranked) => here(ranked.move))?.evaluation;
  const threats = scene.threats.filter(({ cell }) => here(cell));
  return [
    `${columnLetter(column)}${row}`,
    owner ? sides[owner].name : words.say(isBlocked(state, square.index) ? "blocked" : "empty"),
    move?.pop && words.say("canPop"),
    !owner && move && !here(move) && words.say("dropsTo", { move: move.name }),
    here(scene.pending) && words.say("beingPlayed"),
    here(state.last_move) && words.say(state.last_move?.pop ? "lastPop" : "lastMove"),
    state.winning_lines.some((line) => line.cells.some(here)) && words.say("inLine"),
    scene.best.some(here) && words.say("bestMove"),
    scene.marks.some(here) && words.say("marked"),
    evaluation && `${words.say(evaluation.outcome)} ${shortScore(evaluation)}`,
    ...threats.map(({ player }) => words.say("threatBy", { name: sides[player].name })),
  ]
    .filter(Boolean)
    .join(", ");
}
