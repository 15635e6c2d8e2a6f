// The elements' DOM functions, for the page's own document.

import { within } from "../elements/dom.js";
import { CONTROLS } from "../elements/styles/controls.js";
import { adoptStyles } from "../elements/styles/sheets.js";
import { THEME } from "../elements/styles/theme.js";

export { html, set } from "../elements/dom.js";

export const { byId, enable, fill, find, keepingFocus, onPress, write } = within(document);

const COPIED_MS = 1_500;

/**
 * Gives the page the elements' colours and controls, and shows it.
 * @param {...string} moreStyles
 */
export function revealPage(...moreStyles) {
  adoptStyles(document, [THEME, CONTROLS, ...moreStyles]);
  document.body.classList.add("ready");
}

/**
 * Makes a button copy some text. Browsers give no clipboard to a plain-HTTP page, which gets a prompt to copy from.
 * @param {string} id
 * @param {() => string} text
 * @param {() => { copy: string, copied: string }} labels
 */
export function copyOnPress(id, text, labels) {
  onPress(id, async () => {
    try {
      await navigator.clipboard.writeText(text());
      write(id, labels().copied);
      setTimeout(() => write(id, labels().copy), COPIED_MS);
    } catch {
      prompt(labels().copy, text());
    }
  });
}
