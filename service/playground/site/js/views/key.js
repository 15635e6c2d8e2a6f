// The form for an API key, which the game shows in its banner.

/** @import { GameElement } from "../../elements/game/element.js" */
/** @import { Session } from "../../elements/game/session.js" */
import { byId, find } from "../dom.js";
import { loadKey, saveKey } from "../settings.js";

/** @type {object | undefined} */
let lastAskedFor;

/** @param {GameElement} game */
export function wireKeyForm(game) {
  game.apiKey = loadKey();
  byId("key-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const input = find("key", HTMLInputElement);
    const key = input.value.trim();
    input.value = "";
    saveKey(key);
    game.apiKey = key;
  });
}

/**
 * Puts the cursor in the form, once for each request that is refused for its key.
 * @param {Session} session
 */
export function askForKey({ patience }) {
  const wait = patience.latest;
  if (!wait?.error?.needsKey || wait === lastAskedFor) return;
  lastAskedFor = wait;
  byId("key").focus();
}
