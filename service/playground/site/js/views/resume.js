/** @import { Opening } from "../types.js" */
import { find, write } from "../dom.js";
import { FRIEND } from "../match.js";
import { counted, titled } from "../words.js";

/**
 * Resolves to false only if the player turns the saved game down: Escape must not lose it.
 * @param {Opening} saved
 * @returns {Promise<boolean>}
 */
export function offerToContinue({ position, match }) {
  const opponent = match.opponent === FRIEND ? "a friend" : `the computer (${titled(match.opponent)})`;
  const moves = counted(String(position.moves).split(" ").length, "move");
  write("resume-text", `Your game against ${opponent} is saved after ${moves}.`);
  const dialog = find("resume", HTMLDialogElement);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue !== "new")));
}
