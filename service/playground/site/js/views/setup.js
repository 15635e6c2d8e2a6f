/** @import { ServiceError } from "../../elements/game/errors.js" */
/** @import { Catalogue, Fields, Game, Opening } from "../../elements/types.js" */
import { OPPONENTS, ADAPTIVE, SEATS, STRENGTH, newMatch } from "../../elements/game/match.js";
import { VARIANT_SWITCHES, usualSide } from "../../elements/game/phrases.js";
import { byId, fill, find, html, onPress, set, write } from "../dom.js";
import { sliderStrength } from "../settings.js";
import { gameWords, words } from "../words/index.js";

const SIZES = /** @type {const} */ (["width", "height", "connect"]);

/** The fields of custom rules. Each has an input with its name as the id. */
const CUSTOM = [...SIZES, "gravity", "blocked", ...VARIANT_SWITCHES];

/** @type {(id: string) => HTMLInputElement} */
const input = (id) => find(id, HTMLInputElement);

/** @type {(name: string, value: string, ...label: (Node | string)[]) => HTMLElement} */
const choice = (name, value, ...label) =>
  html("label", {}, html("input", { type: "radio", name, value }), html("span", {}, ...label));

/**
 * The service names a field as its API does, and the player knows it by its label.
 * @param {string} message
 */
function inFormsWords(message) {
  const fields = new RegExp(`\`(${CUSTOM.join("|")})\`|\\b(${SIZES.join("|")})\\b`, "g");
  return message.replace(fields, (_, quoted, bare) => `“${input(quoted ?? bare).labels?.[0]?.textContent?.trim()}”`);
}

/** The new-game dialog. Its presets and ranges are the service's. */
export class Setup {
  #dialog = find("setup", HTMLDialogElement);
  #form = find("setup-form", HTMLFormElement);
  #catalogue;

  /**
   * @param {Catalogue} catalogue
   * @param {(opening: Opening) => void} start
   */
  constructor(catalogue, start) {
    const { limits, level_strengths } = catalogue;
    this.#catalogue = catalogue;
    set(input("width"), { min: limits.min_side, max: limits.max_side });
    set(input("height"), { min: limits.min_side, max: limits.max_side });
    set(input("connect"), { min: limits.min_connect, max: limits.max_connect });
    input("strength").valueAsNumber = Number(sliderStrength.get()) || level_strengths.normal;
    input("strength").addEventListener("input", () => sliderStrength.set(input("strength").value));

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
   * @param {string} fate What will become of that game, if it is unfinished.
   */
  open({ match, state: { rules } }, fate) {
    this.#listChoices();
    write("setup-kept", fate);
    this.#radios("opponent").value = match.opponent;
    this.#radios("rules").value = rules.name;
    this.#radios("starter").value = String(match.starter);
    for (const size of SIZES) input(size).valueAsNumber = rules[size];
    for (const name of VARIANT_SWITCHES) input(name).checked = rules[name] === true;
    input("gravity").checked = rules.gravity;
    input("blocked").value = rules.blocked ?? "";
    if (match.opponent === STRENGTH && match.strength) input("strength").valueAsNumber = match.strength;
    this.#refresh();
    write("setup-error", "");
    this.#dialog.showModal();
    this.#focusChoice();
  }

  /** @param {ServiceError} refusal Why the service would not take the last choices. */
  reopen({ message, problem }) {
    this.#dialog.showModal();
    fill("setup-error", words().say("badRules"), html("span", { lang: "en", class: "detail" }, inFormsWords(message)));
    const field = CUSTOM.find((name) => name === problem?.field);
    if (field) input(field).focus();
    else this.#focusChoice();
  }

  #listChoices() {
    const { presets, variants, level_strengths } = this.#catalogue;
    const names = gameWords();
    const marks = Object.entries(level_strengths).map(([level, value]) => `${names.named("opponent", level)} ${value}`);
    write("strength-help", words().say("strengthHelp", { marks: marks.join(", ") }));
    byId("opponents").replaceChildren(
      ...OPPONENTS.map((name) => choice("opponent", name, names.named("opponent", name))),
    );
    byId("presets").replaceChildren(
      ...[...presets, ...variants].map(({ name, width, height }) =>
        choice("rules", name, names.named("rules", name), html("small", {}, ` ${width}×${height}`)),
      ),
      choice("rules", "custom", names.named("rules", "custom")),
    );
    byId("starters").replaceChildren(
      ...SEATS.map((seat) => choice("starter", String(seat), html("span", { id: `starter-${seat}` }))),
    );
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
    custom.hidden = this.#radios("rules").value !== "custom";
    custom.disabled = custom.hidden;
    const opponent = this.#radios("opponent").value;
    byId("dial").hidden = opponent !== STRENGTH;
    byId("adaptive-help").hidden = opponent !== ADAPTIVE;
    write("strength-value", input("strength").value);
    for (const seat of SEATS) write(`starter-${seat}`, usualSide(opponent, seat, gameWords()).name);
  }

  /** @returns {Opening} */
  #read() {
    const rules = this.#radios("rules").value;
    const starter = this.#radios("starter").value === "1" ? 1 : 0;
    const opponent = this.#radios("opponent").value;
    const strength = opponent === STRENGTH ? input("strength").valueAsNumber : undefined;
    return { position: rules === "custom" ? customRules() : { rules }, match: newMatch(opponent, starter, strength) };
  }
}

function customRules() {
  /** @type {Fields} */
  const rules = { gravity: input("gravity").checked };
  for (const size of SIZES) rules[size] = input(size).valueAsNumber;
  for (const name of VARIANT_SWITCHES) if (input(name).checked) rules[name] = true;
  if (input("blocked").value.trim()) rules.blocked = input("blocked").value;
  return rules;
}
