// Who sits where, and the score between them. Whose turn it is and who won are read from the service's state.

/** @import { Cell, Fields, Game, Match, Opening, Player, Seat } from "../types.js" */
import { moveCount, moverOf } from "../position.js";

export const FRIEND = "friend";
export const STRENGTH = "strength";
export const ADAPTIVE = "adaptive";
export const OPPONENTS = /** @type {const} */ (["easy", "normal", "hard", "perfect", STRENGTH, ADAPTIVE, FRIEND]);

const MAX_STRENGTH = 100;

/** @type {[Seat, Seat]} */
export const SEATS = [0, 1];

/** @type {(opponent: string) => boolean} */
export const hasStrength = (opponent) => opponent === STRENGTH || opponent === ADAPTIVE;

/**
 * The message that says why a match from a link or from storage cannot be played.
 * @param {Match} match
 */
export function faultOf({ opponent, strength }) {
  if (!OPPONENTS.some((known) => known === opponent)) return "badOpponent";
  if (!hasStrength(opponent) || (opponent === ADAPTIVE && strength === undefined)) return undefined;
  const fits = strength !== undefined && Number.isInteger(strength) && strength >= 1 && strength <= MAX_STRENGTH;
  return fits ? undefined : "badStrength";
}

/**
 * The fields that say how the computer chooses its move.
 * @param {Match} match
 * @returns {Fields}
 */
export function moveFields({ opponent, strength, seed }) {
  if (hasStrength(opponent) && strength) return { strength, seed };
  return { level: opponent, seed };
}

export const drawSeed = () => Math.floor(Math.random() * 2 ** 31);

/** @type {(seat: Seat) => Seat} */
const across = (seat) => (seat === 0 ? 1 : 0);

/** @type {(opponent: string, starter: Seat, strength?: number) => Match} */
export function newMatch(opponent, starter, strength) {
  const seats = { opponent, ...(hasStrength(opponent) && { strength }), starter };
  return { ...seats, seed: drawSeed(), hints: 0, undos: 0, series: { wins: [0, 0], draws: 0 } };
}

/** @type {(game: Game) => Match} */
export function rematch(game) {
  const { opponent, starter, strength } = game.match;
  const next = newMatch(opponent, across(starter), opponent === ADAPTIVE ? undefined : strength);
  return { ...next, series: series(game) };
}

/**
 * The series with this game's result. It is added here and not stored, so an undo after the end takes it back.
 * @type {(game: Game) => Match["series"]}
 */
export function series({ match, state }) {
  /** @type {[number, number]} */
  const wins = [...match.series.wins];
  if (state.winner) wins[seatOf(match, state.winner)] += 1;
  return { wins, draws: match.series.draws + Number(state.status === "draw") };
}

/** @type {(match: Match, player: Player) => Seat} */
export const seatOf = (match, player) => (player === "first" ? match.starter : across(match.starter));

/** @type {(match: Match, seat: Seat) => Player} */
export const playerIn = (match, seat) => (seat === match.starter ? "first" : "second");

/** @type {(match: Match, player: Player | undefined) => boolean} */
export const isComputer = (match, player) =>
  player !== undefined && match.opponent !== FRIEND && seatOf(match, player) === 1;

/** @type {(game: Game) => boolean} */
export const awaitsPerson = ({ match, state }) => state.to_move !== undefined && !isComputer(match, state.to_move);

/** @type {(opening: Opening) => boolean} */
export function personHasMoved({ match, position }) {
  const computersOpening = isComputer(match, "first") ? 1 : 0;
  return moveCount(position) > computersOpening;
}

/**
 * The moves before the last move or claim that a person made, if there is one.
 * @type {(game: Game) => Cell[] | undefined}
 */
export function beforeUndo({ match, state }) {
  if (match.claimed && !isComputer(match, moverOf(state, state.history.length))) return state.history;
  const last = state.history.findLastIndex((_, index) => !isComputer(match, moverOf(state, index)));
  return last < 0 ? undefined : state.history.slice(0, last);
}
