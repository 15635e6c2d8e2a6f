// The settings dialog. A choice applies as soon as it is made.

import { find, onPress } from "../dom.js";
import { muted, undoAllowed } from "../settings.js";

/** @param {() => void} changed */
export function wireSettings(changed) {
  onPress("open-settings", () => find("settings", HTMLDialogElement).showModal());
  for (const [id, setting] of Object.entries({ muted, "undo-allowed": undoAllowed })) {
    const box = find(id, HTMLInputElement);
    box.checked = setting.get() === "true";
    box.addEventListener("change", () => {
      setting.set(String(box.checked));
      changed();
    });
  }
}
