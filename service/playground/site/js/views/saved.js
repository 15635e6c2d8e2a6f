// The offer to continue a saved game, and the list of the others.

/** @import { Entry } from "../saved.js" */
/** @import { Opening } from "../types.js" */
import { byId, find, html, write } from "../dom.js";
import { FRIEND } from "../match.js";
import { deleteGame, savedGames } from "../saved.js";
import { counted, opponentName, titled } from "../words.js";

const UNREADABLE = { newer: "A game from a newer Fourcast", damaged: "A damaged game" };

/** @type {(opening: Opening) => string} */
const moves = ({ position }) => counted(String(position.moves).split(" ").filter(Boolean).length, "move");

/** @param {Entry} entry */
function title({ saved }) {
  if (typeof saved === "string") return UNREADABLE[saved];
  return [opponentName(saved.match), titled(String(saved.position.rules ?? "custom")), moves(saved)].join(" · ");
}

/** The saved games that are not on the board. They are listed beside it, and in the offer to continue. */
export class SavedGames {
  #dialog = find("resume", HTMLDialogElement);
  #listed = "";
  #open;
  #changed;

  /**
   * @param {(entry: Entry) => void} open
   * @param {() => void} changed
   */
  constructor(open, changed) {
    this.#open = open;
    this.#changed = changed;
  }

  /** @param {string | undefined} current The key of the game on the board. */
  show(current) {
    const others = savedGames().filter(({ name }) => name !== current);
    if (JSON.stringify(others) === this.#listed) return;
    this.#listed = JSON.stringify(others);
    for (const id of ["saved", "resume-others"]) {
      byId(id).hidden = others.length === 0;
      byId(`${id}-list`).replaceChildren(...others.map((entry) => this.#row(entry)));
    }
  }

  /**
   * Escape continues, like the default button.
   * @param {Opening} saved
   * @returns {Promise<string>} `new` for a new game, `other` if one from the list is being opened, else `continue`.
   */
  offer(saved) {
    const { match } = saved;
    const opponent = match.opponent === FRIEND ? "a friend" : `the computer (${opponentName(match)})`;
    write("resume-text", `Your game against ${opponent} is saved after ${moves(saved)}.`);
    this.#dialog.showModal();
    return new Promise((resolve) =>
      this.#dialog.addEventListener("close", () => resolve(this.#dialog.returnValue || "continue")),
    );
  }

  /** @param {Entry} entry */
  #row(entry) {
    const name = title(entry);
    /** @type {(label: string, action: () => void) => HTMLElement} */
    const button = (label, action) => {
      const element = html("button", { type: "button", class: "small", "aria-label": `${label}: ${name}` }, label);
      element.addEventListener("click", action);
      return element;
    };
    const open = button("Open", () => {
      this.#dialog.close("other");
      this.#open(entry);
    });
    const remove = button("Delete", () => {
      if (!confirm(`Delete this game for good?\n${name}`)) return;
      deleteGame(entry.name);
      this.#changed();
    });
    const { saved } = entry;
    if (typeof saved === "string") return html("li", {}, html("span", {}, name), remove);
    const when = saved.time ? new Date(saved.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }) : "";
    return html("li", {}, html("span", {}, name, html("small", {}, when)), open, remove);
  }
}
