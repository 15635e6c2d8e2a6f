// The offer to continue a saved game, and the list of the others.

/** @import { Opening } from "../../elements/types.js" */
/** @import { Entry } from "../saved.js" */
import { FRIEND } from "../../elements/game/match.js";
import { opponentName } from "../../elements/game/phrases.js";
import { moveCount } from "../../elements/position.js";
import { byId, find, html, write } from "../dom.js";
import { deleteGame, savedGames } from "../saved.js";
import { gameWords, words } from "../words/index.js";

/** @param {Entry} entry */
function title({ saved }) {
  if (typeof saved === "string") return words().say(`${saved}Game`);
  const { match, position } = saved;
  return [
    opponentName(match, gameWords()),
    gameWords().named("rules", String(position.rules ?? "custom")),
    words().say("moveCount", { count: moveCount(position) }),
  ].join(" · ");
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
    const listed = JSON.stringify([others, words().tag]);
    if (listed === this.#listed) return;
    this.#listed = listed;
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
  offer({ match, position }) {
    const values = { opponent: opponentName(match, gameWords()), count: moveCount(position) };
    write("resume-text", words().say(match.opponent === FRIEND ? "savedWithFriend" : "savedWithComputer", values));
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
    const open = button(words().say("open"), () => {
      this.#dialog.close("other");
      this.#open(entry);
    });
    const remove = button(words().say("delete"), () => {
      if (!confirm(`${words().say("confirmDelete")}\n${name}`)) return;
      deleteGame(entry.name);
      this.#changed();
    });
    const { saved } = entry;
    if (typeof saved === "string") return html("li", {}, html("span", {}, name), remove);
    const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
    const when = saved.time ? new Date(saved.time).toLocaleString(words().tag, style) : "";
    return html("li", {}, html("span", {}, name, html("small", {}, when)), open, remove);
  }
}
