/** @import { ServiceError } from "../api.js" */
/** @import { Catalogue, Fields, Game, Opening } from "../types.js" */
import { byId, find, html, onPress, set, write } from "../dom.js";
import { ADAPTIVE, SEATS, STRENGTH, newMatch, opponents } from "../match.js";
import { seatName, titled } from "../words.js";

const SIZES = /** @type {const} */ (["width", "height", "connect"]);

/** @type {(id: string) => HTMLInputElement} */
const input = (id) => find(id, HTMLInputElement);

/** @type {(name: string, value: string, ...label: (Node | string)[]) => HTMLElement} */
const choice = (name, value, ...label) =>
  html("label", {}, html("input", { type: "radio", name, value }), html("span", {}, ...label));

/**
 * The service names a field as its API does, and the player knows it by its label.
 * @param {string} message
 */
const inFormsWords = (message) =>
  message.replace(/`?\b(width|height|connect)\b`?/g, (_, id) => `“${input(id).labels?.[0]?.textContent?.trim()}”`);

/** The new-game dialog. Its levels, presets and ranges are the service's. */
export class Setup {
  #dialog = find("setup", HTMLDialogElement);
  #form = find("setup-form", HTMLFormElement);
  #levelStrengths;

  /**
   * @param {Catalogue} catalogue
   * @param {(opening: Opening) => void} start
   */
  constructor(catalogue, start) {
    const { presets, limits, level_strengths } = catalogue;
    this.#levelStrengths = level_strengths;
    const marks = Object.entries(level_strengths).map(([level, strength]) => `${titled(level)} is ${strength}`);
    write("strength-help", `From 1, nearly random, to 100. ${marks.join(", ")}.`);
    byId("opponents").replaceChildren(...opponents(catalogue).map((name) => choice("opponent", name, titled(name))));
    byId("presets").replaceChildren(
      ...presets.map(({ name, width, height }) =>
        choice("rules", name, titled(name), html("small", {}, ` ${width}×${height}`)),
      ),
      choice("rules", "custom", "Custom"),
    );
    byId("starters").replaceChildren(
      ...SEATS.map((seat) => choice("starter", String(seat), html("span", { id: `starter-${seat}` }))),
    );
    set(input("width"), { min: limits.min_side, max: limits.max_side });
    set(input("height"), { min: limits.min_side, max: limits.max_side });
    set(input("connect"), { min: limits.min_connect, max: limits.max_connect });

    this.#form.addEventListener("input", () => this.#refresh());
    this.#form.addEventListener("submit", (event) => {
      // Closed first, since nothing outside an open dialog can take the focus.
      event.preventDefault();
      this.#dialog.close();
      start(this.#read());
    });
    onPress("cancel-setup", () => this.#dialog.close());
  }

  /**
   * @param {Game} game The game whose choices to start from.
   * @param {boolean} kept Whether that game will stay saved beside the new one.
   */
  open(game, kept) {
    byId("setup-kept").hidden = !kept;
    const { rules } = game.state;
    this.#radios("opponent").value = game.match.opponent;
    this.#radios("rules").value = rules.name;
    this.#radios("starter").value = String(game.match.starter);
    for (const size of SIZES) input(size).valueAsNumber = rules[size];
    input("gravity").checked = rules.gravity;
    input("strength").valueAsNumber = game.match.strength ?? this.#levelStrengths.normal;
    this.#refresh();
    write("setup-error", "");
    this.#dialog.showModal();
    this.#focusChoice();
  }

  /** @param {ServiceError} refusal Why the service would not take the last choices. */
  reopen({ message, problem }) {
    this.#dialog.showModal();
    write("setup-error", inFormsWords(message));
    const field = SIZES.find((size) => size === problem?.field);
    if (field) input(field).focus();
    else this.#focusChoice();
  }

  /** A dialog would focus its first radio button, chosen or not. */
  #focusChoice() {
    const chosen = this.#form.querySelector("[type=radio]:checked");
    if (chosen instanceof HTMLElement) chosen.focus();
  }

  /** @param {string} name */
  #radios(name) {
    return /** @type {RadioNodeList} */ (this.#form.elements.namedItem(name));
  }

  #refresh() {
    const custom = find("custom", HTMLFieldSetElement);
    custom.hidden = custom.disabled = this.#radios("rules").value !== "custom";
    const opponent = this.#radios("opponent").value;
    byId("dial").hidden = opponent !== STRENGTH;
    byId("adaptive-help").hidden = opponent !== ADAPTIVE;
    write("strength-value", input("strength").value);
    for (const seat of SEATS) write(`starter-${seat}`, seatName(opponent, seat));
  }

  /** @returns {Opening} */
  #read() {
    const rules = this.#radios("rules").value;
    /** @type {Fields} */
    const position = { rules };
    if (rules === "custom") {
      for (const size of SIZES) position[size] = input(size).valueAsNumber;
      position.gravity = input("gravity").checked;
    }
    const starter = this.#radios("starter").value === "1" ? 1 : 0;
    const opponent = this.#radios("opponent").value;
    // An adaptive opponent plays like Normal until it has a game to go by.
    const strength = opponent === ADAPTIVE ? this.#levelStrengths.normal : input("strength").valueAsNumber;
    return { position, match: newMatch(opponent, starter, strength) };
  }
}
