/** @import { Annotations, Cell, FourcastBoard, Scene, Seat, State } from "../types.js" */
import { FourcastElement } from "../base.js";
import { html } from "../dom.js";
import { BOARD } from "../styles/board.js";
import { THEME } from "../styles/theme.js";
import { wordsIn } from "../words/index.js";
import { showBar } from "./bar.js";
import { watchClicks } from "./clicks.js";
import { Grid } from "./grid.js";
import { Picture } from "./picture.js";

/** The properties that are drawn. */
const PROPERTIES = /** @type {const} */ (["state", "marks", "best", "scores", "threats", "pending", "chances"]);

/** @typedef {Annotations & { state?: State | undefined }} Drawn */

/** `<fourcast-board>` draws a State and reports the move that is chosen on it. It calls nothing. */
export class BoardElement extends FourcastElement {
  static observedAttributes = ["disabled", "readonly", "busy", "swapped", "first-name", "second-name", "lang"];

  static {
    for (const name of PROPERTIES) {
      Object.defineProperty(this.prototype, name, {
        /** @this {BoardElement} */
        get() {
          return this.#drawn[name];
        },
        /** @this {BoardElement} */
        set(value) {
          this.#drawn[name] = value;
          this.#drawSoon();
        },
      });
    }
  }

  /** @type {Drawn} */
  #drawn = {};
  #outdated = false;
  #help = html("p", { id: "keys", class: "keys", part: "keys", "aria-live": "polite" });
  #bar = html("div", { id: "bar", class: "bar", role: "img", hidden: "" });
  #frame = html("div", { class: "board" });
  #picture = new Picture(this.#frame, (delayMs) => this.#announceLanding(delayMs));
  #grid = new Grid(
    this.#help,
    (cell) => this.#announceChoice(cell),
    (move) => this.#picture.preview(move),
  );
  #wrapper;

  constructor() {
    super();
    this.#frame.append(this.#picture.element, this.#grid.element, this.#bar);
    this.#wrapper = this.buildShadow([THEME, BOARD], this.#frame, this.#help).wrapper;
    this.#wrapper.hidden = true;
    // Keys are heard on the element alone, so they reach it only while it has the focus.
    this.addEventListener("keydown", (event) => this.#grid.press(event));
    this.takeEarlyProperties(PROPERTIES);
  }

  connectedCallback() {
    watchClicks();
    this.#drawSoon();
  }

  attributeChangedCallback() {
    this.#drawSoon();
  }

  /** Gives the keys to the board. */
  focus() {
    this.#draw();
    this.#grid.focus();
  }

  /**
   * Replaces every drawn property, and draws at once.
   * @type {FourcastBoard["show"]}
   */
  show(state, annotations = {}) {
    this.#drawn = { ...annotations, state };
    this.#outdated = true;
    this.#draw();
  }

  /** Changes that are made together are drawn together. */
  #drawSoon() {
    this.#outdated = true;
    queueMicrotask(() => this.#draw());
  }

  #draw() {
    if (!this.#outdated) return;
    this.#outdated = false;
    const { state } = this.#drawn;
    this.#wrapper.hidden = !state;
    if (!state) return;
    const scene = this.#scene(state);
    this.#wrapper.lang = scene.words.tag;
    this.#picture.show(scene);
    this.#grid.show(scene);
    showBar(this.#bar, scene);
  }

  /**
   * @param {State} state
   * @returns {Scene}
   */
  #scene(state) {
    const { marks, best, scores, threats, pending, chances } = this.#drawn;
    const words = wordsIn(this.language);
    const swapped = this.hasAttribute("swapped");
    const readonly = this.hasAttribute("readonly");
    /** @type {(attribute: string, seat: Seat) => { seat: Seat, name: string }} */
    const side = (attribute, seat) => ({
      seat,
      name: this.getAttribute(attribute) || words.say(seat === 0 ? "red" : "yellow"),
    });
    return {
      state,
      words,
      sides: { first: side("first-name", swapped ? 1 : 0), second: side("second-name", swapped ? 0 : 1) },
      playable: !readonly && !this.hasAttribute("disabled"),
      busy: this.hasAttribute("busy"),
      readonly,
      marks: marks ?? [],
      best: best ?? [],
      scores: scores ?? [],
      threats: threats ?? [],
      pending,
      chances,
    };
  }

  /** @param {Cell} detail */
  #announceChoice(detail) {
    this.dispatchEvent(new CustomEvent("fourcast-choose", { detail, bubbles: true }));
  }

  /** @param {number} detail */
  #announceLanding(detail) {
    this.dispatchEvent(new CustomEvent("fourcast-land", { detail, bubbles: true, composed: true }));
  }
}
