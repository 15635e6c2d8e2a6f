// The settings dialog. A choice applies as soon as it is made.

import { find, html, onPress } from "../dom.js";
import { barAlways, language, muted, undoAllowed } from "../settings.js";
import { ifAllowed } from "../storage.js";

/**
 * @param {string[]} languages Those that the service's coach speaks.
 * @param {() => void} changed
 * @param {() => void} translate
 */
export function wireSettings(languages, changed, translate) {
  onPress("open-settings", () => find("settings", HTMLDialogElement).showModal());
  for (const [id, setting] of Object.entries({ muted, "undo-allowed": undoAllowed, "bar-always": barAlways })) {
    const box = find(id, HTMLInputElement);
    box.checked = setting.get() === "true";
    box.addEventListener("change", () => {
      setting.set(String(box.checked));
      changed();
    });
  }

  const select = find("language", HTMLSelectElement);
  select.replaceChildren(...languages.map((tag) => html("option", { value: tag, lang: tag }, ownName(tag))));
  select.value = languages.includes(language.get()) ? language.get() : "en";
  select.addEventListener("change", () => {
    language.set(select.value);
    translate();
  });
}

/** @type {(tag: string) => string} */
const ownName = (tag) => ifAllowed(() => new Intl.DisplayNames([tag], { type: "language" }).of(tag)) ?? tag;
