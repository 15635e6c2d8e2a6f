// The visitor's choices, which outlast a game.

import { ifAllowed, read, store } from "./storage.js";

const KEY = "fourcast.key";

/**
 * @param {string} name
 * @param {string} usual
 */
function setting(name, usual) {
  let value = read(name) ?? usual;
  return {
    get: () => value,
    /** @param {string} chosen */
    set: (chosen) => void store(name, (value = chosen)),
  };
}

export const muted = setting("fourcast.muted", "false");
export const language = setting("fourcast.language", "en");
export const barAlways = setting("fourcast.bar", "false");
export const undoAllowed = setting("fourcast.undo", "true");

let key = ifAllowed(() => sessionStorage.getItem(KEY)) ?? "";

export const loadKey = () => key;

/**
 * The API key lasts only as long as the tab.
 * @param {string} entered
 */
export function saveKey(entered) {
  key = entered;
  ifAllowed(() => sessionStorage.setItem(KEY, key));
}
