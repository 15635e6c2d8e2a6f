// The player's last games against the computer, from which the service chooses a strength and writes a report.

/** @import { Api } from "./api.js" */
/** @import { Fields, Opening, RecentGame } from "../types.js" */
import { unlessRefused } from "./errors.js";
import { FRIEND, personHasMoved, playerIn } from "./match.js";

const MOST_GAMES = 10;

/** The service needs a game to go by, and one with no moves stands for a newcomer. */
const NO_GAME = { moves: "", player: "first" };

/**
 * The list with a game as it now stands.
 * @param {RecentGame[]} recent
 * @param {Opening} opening
 * @param {number | undefined} against The computer's strength.
 */
export function withGame(recent, opening, against) {
  const { position, match } = opening;
  if (match.opponent === FRIEND) return recent;
  const others = recent.filter(({ seed }) => seed !== match.seed);
  // Games in which the player has yet to move would push out those that say something.
  if (!personHasMoved(opening)) return others;
  const game = { ...position, player: playerIn(match, 0), ...(against && { against }) };
  return [...others, { seed: match.seed, game }].slice(-MOST_GAMES);
}

/**
 * Asks a question about the games. One that was damaged in storage has the whole question refused, so the question is
 * then asked again about the rest.
 * @template Answer
 * @param {Api} api
 * @param {RecentGame[]} recent
 * @param {(games: Fields[], signal: AbortSignal) => Promise<Answer>} ask
 * @param {AbortSignal} signal
 */
export async function askAbout(api, recent, ask, signal) {
  /** @param {Fields[]} games */
  const about = (games) => ask(games.length > 0 ? games : [NO_GAME], signal);
  const games = recent.map(({ game }) => game);
  const answer = await unlessRefused(about(games));
  if (answer) return answer;
  const sound = [];
  for (const game of games) if (await unlessRefused(api.strength([game], signal))) sound.push(game);
  return about(sound);
}
