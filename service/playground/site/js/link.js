// A link carries the position in the API's own query fields, and the seats beside them.

/** @import { Session } from "../elements/game/session.js" */
/** @import { Fields, Game } from "../elements/types.js" */
import { namesGame } from "../elements/game/fields.js";
import { FRIEND, hasStrength } from "../elements/game/match.js";
import { rulesFields } from "../elements/position.js";

/** @type {(name: string) => string | null} */
export const linkField = (name) => new URLSearchParams(location.search).get(name);

/** The rules in a puzzle's link are the puzzle's. */
export const linkNamesGame = () => namesGame(linkField) && linkField("puzzle") === null;

/** @param {Fields} fields */
function linkWith(fields) {
  const url = new URL(location.pathname, location.href);
  for (const [name, value] of Object.entries(fields)) url.searchParams.set(name, String(value));
  return url.href;
}

/** @param {Game} game */
function linkTo({ match, state }) {
  return linkWith({
    ...rulesFields(state.rules),
    moves: state.moves ?? "",
    opponent: match.opponent,
    ...(hasStrength(match.opponent) && { strength: match.strength }),
    ...(match.starter === 1 && { starter: "opponent" }),
  });
}

/**
 * A win that the player missed has no seed, and so no link of this kind.
 * @param {Session} session
 */
function puzzleLink({ puzzles }) {
  if (puzzles.shown?.puzzle.seed === undefined) return undefined;
  const { seed, win_in, state } = puzzles.shown.puzzle;
  return linkWith({ puzzle: seed, win_in, ...(state.rules.name !== "standard" && rulesFields(state.rules)) });
}

/**
 * A position from a review or a report is shared for two players, or the computer might move on from it at once.
 * @param {Session} session
 */
export function sharedLink(session) {
  const { shown, puzzles, replay } = session;
  if (!shown) return location.href;
  const opponent = puzzles.shown || replay.shown ? FRIEND : shown.match.opponent;
  return puzzleLink(session) ?? linkTo({ state: shown.state, match: { ...shown.match, opponent } });
}

/**
 * Keeps the address true to the board, for a reload. A saved game is found by its key, which the history entry holds.
 * Any other stays in the address.
 * @param {Session} session
 * @param {string | undefined} slot The key, if the browser has stored the game.
 */
export function showAddress(session, slot) {
  const { game } = session.play;
  if (!game) return;
  const linked = !slot && (linkNamesGame() || game.state.history.length > 0);
  const address = puzzleLink(session) ?? (linked ? linkTo(game) : linkWith({}));
  if (address !== location.href || slot !== history.state?.slot) history.replaceState({ slot }, "", address);
}
