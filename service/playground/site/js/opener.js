// Chooses the game that the page starts with.

/** @import { Session } from "../elements/game/session.js" */
/** @import { Opening } from "../elements/types.js" */
/** @import { Keeper } from "./keeper.js" */
/** @import { Entry } from "./saved.js" */
import { unlessRefused } from "../elements/game/errors.js";
import { readOpening } from "../elements/game/fields.js";
import { newMatch, personHasMoved } from "../elements/game/match.js";
import { linkField, linkNamesGame } from "./link.js";
import { savedGames } from "./saved.js";
import { words } from "./words/index.js";

/**
 * Opens the linked game, else a saved one, else a new one.
 * @param {Session} session
 * @param {Keeper} keeper
 * @returns {Promise<Opening | undefined>} The saved game, if it is one to offer to continue.
 */
export async function openFirstGame(session, keeper) {
  if (linkNamesGame()) {
    if (await session.visit(readOpening(linkField), () => words().say("badLink"))) return undefined;
    history.replaceState(null, "", location.pathname);
  } else {
    const { name, saved } = (await chooseSaved(session)) ?? {};
    if (typeof saved === "string") session.say({ text: () => words().say(`${saved}Replaced`) });
    else if (name && (await keeper.openSaved(name))) return keeper.underWay ? saved : undefined;
  }
  await session.play.visit({ position: {}, match: newMatch("normal", 0) });
  return undefined;
}

/**
 * The game that this tab was playing before a reload, else the last unfinished one, else the last of all.
 * @param {Session} session
 * @returns {Promise<Entry | undefined>}
 */
async function chooseSaved({ api }) {
  const entries = savedGames();
  const own = entries.find(({ name }) => name === history.state?.slot);
  if (typeof own?.saved === "object" && personHasMoved(own.saved)) return own;
  for (const entry of entries) {
    const { saved } = entry;
    if (typeof saved === "string" || !personHasMoved(saved) || saved.match.claimed) continue;
    const state = await unlessRefused(api.state(saved.position, new AbortController().signal));
    if (state?.to_move) return entry;
  }
  return own ?? entries[0];
}
