// Who sits where, and the score between them. Whose turn it is and who won are read from the service's state.

/** @import { Catalogue, Cell, Fields, Game, Match, Player, Seat, State } from "./types.js" */
import { ownerAt } from "./board/shapes.js";

export const FRIEND = "friend";
export const STRENGTH = "strength";
export const ADAPTIVE = "adaptive";

/** @type {(catalogue: Catalogue) => string[]} */
export const opponents = ({ levels }) => [...levels, STRENGTH, ADAPTIVE, FRIEND];

/** @type {(opponent: string) => boolean} */
export const hasStrength = (opponent) => opponent === STRENGTH || opponent === ADAPTIVE;

/** @type {(match: Match) => boolean} */
export const strengthFits = ({ opponent, strength = 0 }) =>
  !hasStrength(opponent) || (Number.isInteger(strength) && strength >= 1 && strength <= 100);

/**
 * The fields that say how the computer chooses its move.
 * @type {(match: Match) => Fields}
 */
export const moveFields = ({ opponent, strength, seed }) =>
  hasStrength(opponent) && strength ? { strength, seed } : { level: opponent, seed };

/** @type {[Seat, Seat]} */
export const SEATS = [0, 1];

const drawSeed = () => Math.floor(Math.random() * 2 ** 31);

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
  return { ...newMatch(opponent, across(starter), strength), series: series(game) };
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

/** @type {(match: Match, player: Player | undefined) => boolean} */
export const isComputer = (match, player) =>
  player !== undefined && match.opponent !== FRIEND && seatOf(match, player) === 1;

/** @type {(game: Game) => boolean} */
export const awaitsPerson = ({ match, state }) => state.to_move !== undefined && !isComputer(match, state.to_move);

/**
 * The moves before the last one that a person made, if there is one.
 * @type {(game: Game) => Cell[] | undefined}
 */
export function beforeUndo({ match, state }) {
  const last = state.history.findLastIndex((cell) => !isComputer(match, ownerAt(state, cell.index)));
  return last < 0 ? undefined : state.history.slice(0, last);
}

/**
 * The request fields for a state's rules and some moves, by default its own.
 * @type {(state: State, moves?: Cell[]) => Fields}
 */
export function positionOf(state, moves = state.history) {
  const { name, width, height, connect, gravity } = state.rules;
  return {
    ...(name === "custom" ? { width, height, connect, gravity } : { rules: name }),
    moves: moves.map((cell) => cell.name).join(" "),
  };
}

/** @type {(one: State, other: State) => boolean} */
export const samePosition = (one, other) => JSON.stringify(positionOf(one)) === JSON.stringify(positionOf(other));
