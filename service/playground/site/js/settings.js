// The visitor's choices, which outlast a game.

import { LANGUAGES, primaryTag } from "../elements/words/index.js";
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
    set(chosen) {
      value = chosen;
      store(name, chosen);
    },
  };
}

const browsersLanguage = navigator.languages.map(primaryTag).find((tag) => LANGUAGES.includes(tag));

export const muted = setting("fourcast.muted", "false");
export const language = setting("fourcast.language", browsersLanguage ?? "en");
export const barAlways = setting("fourcast.bar", "false");
export const undoAllowed = setting("fourcast.undo", "true");
export const sliderStrength = setting("fourcast.strength", "");

export const loadKey = () => ifAllowed(() => sessionStorage.getItem(KEY)) ?? "";

/**
 * The API key lasts only as long as the tab.
 * @param {string} key
 */
export function saveKey(key) {
  ifAllowed(() => sessionStorage.setItem(KEY, key));
}
