// What can be read from a State without knowing the rules.

/** @import { Cell, Fields, Player, Rules, State } from "./types.js" */

/** @typedef {{ column: number, row: number }} Place Counted from 1, from the left and from the bottom. */

/**
 * A cell's own `column` and `row` depend on the request's `base`, and its index does not.
 * @type {(rules: Rules, cell: { index: number }) => Place}
 */
export const placeOf = ({ width, height }, { index }) => ({
  column: (index % width) + 1,
  row: height - Math.floor(index / width),
});

/** @type {(column: number) => string} */
export const columnLetter = (column) => String.fromCharCode("a".charCodeAt(0) + column - 1);

/** @type {(state: State, index: number) => string | undefined} */
const markAt = ({ board, rules }, index) => board[Math.floor(index / rules.width)]?.[index % rules.width];

/** @type {Record<string, Player | undefined>} */
const OWNERS = { x: "first", o: "second" };

/** @type {(state: State, index: number) => Player | undefined} */
export const ownerAt = (state, index) => OWNERS[markAt(state, index) ?? ""];

/** @type {(state: State, index: number) => boolean} */
export const isBlocked = (state, index) => markAt(state, index) === "#";

/** @type {(player: Player) => Player} */
export const opponentOf = (player) => (player === "first" ? "second" : "first");

/**
 * Who made a move of the history, counted from 0. The board cannot say, since a pop moves the discs.
 * @type {(state: State, index: number) => Player}
 */
export const moverOf = ({ ply, history }, index) => ((ply - history.length + index) % 2 === 0 ? "first" : "second");

/** @type {(state: State) => Player} */
export const lastMover = (state) => moverOf(state, state.history.length - 1);

/** @type {(rules: Rules) => Fields} */
export const rulesFields = ({ name, ...values }) => (name === "custom" ? values : { rules: name });

/**
 * The request fields for a state's rules and some moves, by default its own.
 * @type {(state: State, moves?: Cell[]) => Fields}
 */
export const positionOf = (state, moves = state.history) => ({
  ...rulesFields(state.rules),
  moves: moves.map((cell) => cell.name).join(" "),
});

/** @type {(one: State, other: State) => boolean} */
export const samePosition = (one, other) => JSON.stringify(positionOf(one)) === JSON.stringify(positionOf(other));

/**
 * How many moves the fields of `positionOf` hold.
 * @type {(position: Fields) => number}
 */
export const moveCount = ({ moves = "" }) => String(moves).split(" ").filter(Boolean).length;

/**
 * The service only says that a draw may be claimed. This is the state once a player has claimed it.
 * @type {(state: State) => State}
 */
export function afterClaim(state) {
  const drawn = { ...state, status: /** @type {const} */ ("draw"), legal_moves: [], threats: [] };
  delete drawn.to_move;
  delete drawn.can_claim_draw;
  return drawn;
}
