/** @import { Cell, Rules, Scene } from "../types.js" */
/** @import { Typed } from "./typing.js" */
import { html, set, setText } from "../dom.js";
import { placeOf } from "../position.js";
import { repeatsClick } from "./clicks.js";
import { describe, moveFor } from "./squares.js";
import { keyHelp, notOpen, typeKey, typedMove } from "./typing.js";

/** @typedef {{ column: number, row: number, index: number, element: HTMLElement }} Square */

/** @type {Record<string, { right: number, up: number } | undefined>} */
const ARROWS = {
  ArrowLeft: { right: -1, up: 0 },
  ArrowRight: { right: 1, up: 0 },
  ArrowUp: { right: 0, up: 1 },
  ArrowDown: { right: 0, up: -1 },
};

/** @type {(event: KeyboardEvent) => boolean} */
export const isMoveKey = (event) => /^[a-z\d]$/i.test(event.key) && !isShortcut(event);

/** @type {(event: KeyboardEvent) => boolean} */
const isShortcut = ({ ctrlKey, metaKey, altKey }) => ctrlKey || metaKey || altKey;

/** The invisible cells over the board's picture: they take the pointer and the keys, and name what is on them. */
export class Grid {
  element = html("div", { id: "grid", role: "grid" });
  /** @type {Square[]} */
  #squares = [];
  /** @type {Square | undefined} The one square in the tab order. */
  #cursor;
  /** @type {Square | undefined} Where the mouse or the keyboard points. */
  #aimed;
  /** @type {Typed | undefined} */
  #typed;
  /** @type {string | undefined} Why the last keys played nothing. */
  #complaint;
  /** Many people end a typed move with Enter or a space, which must not play a second one. */
  #justTyped = false;
  /** @type {Scene | undefined} */
  #scene;
  #help;
  #choose;
  #preview;

  /**
   * @param {HTMLElement} help The line that says which keys play.
   * @param {(move: Cell) => void} choose
   * @param {(move: Cell | undefined) => void} preview Told the move that a click or Enter would make.
   */
  constructor(help, choose, preview) {
    this.#help = help;
    this.#choose = choose;
    this.#preview = preview;
    set(this.element, { "aria-describedby": help.id });
    this.element.addEventListener("pointerleave", () => this.#pointAt(undefined));
    this.element.addEventListener("focusout", ({ relatedTarget }) => {
      if (relatedTarget instanceof Node && this.element.contains(relatedTarget)) return;
      this.#setTyped(undefined);
      this.#aimAt(undefined);
    });
  }

  /** Aims at nothing, so that a second Enter on the button that sent the focus here plays no move. */
  focus() {
    this.#cursor?.element.focus({ preventScroll: true });
    this.#aimAt(undefined);
  }

  /** @param {Scene} scene */
  show(scene) {
    const newRules = JSON.stringify(this.#scene?.state.rules) !== JSON.stringify(scene.state.rules);
    this.#scene = scene;
    if (newRules) this.#build(scene.state.rules);
    set(this.element, { "aria-busy": scene.busy, "aria-label": scene.words.say("board") });
    for (const square of this.#squares) {
      set(square.element, { "aria-label": describe(scene, square) });
      square.element.classList.toggle("playable", scene.playable && moveFor(scene.state, square) !== undefined);
    }
    this.#showHelp();
    this.#showAim();
  }

  /**
   * Only the arrows act again when they are held.
   * @param {KeyboardEvent} event
   */
  press(event) {
    const { key, repeat } = event;
    const cursor = this.#cursor;
    const scene = this.#scene;
    if (!cursor || !scene || isShortcut(event)) return;
    const arrow = ARROWS[key];
    if (isMoveKey(event)) {
      if (!repeat) this.#type(key.toLowerCase(), cursor, scene);
    } else if (key === "Enter" || key === " ") {
      const isPartOfTyping = key === " " && this.#typed;
      if (!repeat && !isPartOfTyping) this.#confirm(cursor, scene);
    } else if (arrow) {
      const from = this.#aimed ?? cursor;
      this.#setTyped(undefined);
      this.#goTo(this.#find(from.column + arrow.right, from.row + arrow.up) ?? from);
    } else if ((key === "Escape" || key === "Backspace") && this.#typed) {
      this.#setTyped(undefined);
      this.#aimAt(undefined);
    } else return;
    event.preventDefault();
  }

  /** @param {Rules} rules */
  #build(rules) {
    const { width, height } = rules;
    const focused = this.element.matches(":focus-within");
    this.#squares = Array.from({ length: width * height }, (_, index) => this.#newSquare(rules, index));
    const elements = this.#squares.map((square) => square.element);
    const rows = Array.from({ length: height }, (_, row) => elements.slice(row * width, (row + 1) * width));
    this.element.replaceChildren(...rows.map((cells) => html("div", { role: "row" }, ...cells)));
    this.element.classList.toggle("gravity", rules.gravity);
    this.#aimed = undefined;
    this.#setTyped(undefined);
    this.#setCursor(this.#find(Math.ceil(width / 2), rules.gravity ? height : Math.ceil(height / 2)));
    if (focused) this.focus();
  }

  /** @type {(rules: Rules, index: number) => Square} */
  #newSquare(rules, index) {
    const element = html("div", { role: "gridcell", tabindex: -1 });
    const square = { index, element, ...placeOf(rules, { index }) };
    element.addEventListener("click", (event) => repeatsClick(event) || this.#click(square));
    element.addEventListener("pointermove", (event) =>
      this.#pointAt(event.pointerType === "touch" ? undefined : square),
    );
    element.addEventListener("focus", () => {
      this.#setCursor(square);
      if (element.matches(":focus-visible")) this.#aimAt(square);
    });
    return square;
  }

  /** @type {(column: number, row: number) => Square | undefined} */
  #find(column, row) {
    return this.#squares.find((square) => square.column === column && square.row === row);
  }

  /** @param {Square | undefined} square */
  #setCursor(square) {
    if (this.#cursor) this.#cursor.element.tabIndex = -1;
    this.#cursor = square;
    if (square) square.element.tabIndex = 0;
  }

  /**
   * @param {Typed | undefined} typed
   * @param {string} [complaint]
   */
  #setTyped(typed, complaint) {
    this.#typed = typed;
    this.#complaint = complaint;
    this.#justTyped = false;
    this.#showHelp();
  }

  #showHelp() {
    if (!this.#scene) return;
    const { state, words, readonly } = this.#scene;
    const answersKeys = Boolean(this.#complaint ?? this.#typed);
    const usual = readonly && !answersKeys ? "" : keyHelp(state.rules, this.#typed, words);
    setText(this.#help, this.#complaint ?? usual);
    this.#help.classList.toggle("answer", answersKeys);
  }

  /** @param {Square | undefined} square */
  #aimAt(square) {
    if (square === this.#aimed) return;
    this.#aimed = square;
    this.#showAim();
  }

  #showAim() {
    const scene = this.#scene;
    if (!scene?.playable) this.#preview(undefined);
    else if (this.#typed && scene.state.rules.gravity) this.#preview(typedMove(scene.state, this.#typed));
    else this.#preview(this.#aimed && moveFor(scene.state, this.#aimed));
  }

  /**
   * A nudge of the mouse must not redirect a half-typed move.
   * @param {Square | undefined} square
   */
  #pointAt(square) {
    if (!this.#typed) this.#aimAt(square);
  }

  /** @param {Square | undefined} square */
  #goTo(square) {
    square?.element.focus();
    this.#aimAt(square);
  }

  /** @param {Square} square */
  #click(square) {
    this.#setTyped(undefined);
    const move = this.#scene?.playable && moveFor(this.#scene.state, square);
    if (move) this.#choose(move);
  }

  /**
   * Enter plays what is typed, or else where the preview is. Where there is none, it shows one.
   * @param {Square} cursor
   * @param {Scene} scene
   */
  #confirm(cursor, scene) {
    const typed = this.#typed;
    if (this.#justTyped) this.#justTyped = false;
    else if (typed?.column === 0) this.#setTyped(undefined);
    else if (typed && (typed.row || scene.state.rules.gravity)) this.#playTyped(typed, scene);
    else if (this.#aimed) this.#playByKey(moveFor(scene.state, this.#aimed), scene);
    else if (typed) this.#setTyped(undefined);
    else this.#aimAt(cursor);
  }

  /**
   * @param {string} key
   * @param {Square} cursor
   * @param {Scene} scene
   */
  #type(key, cursor, scene) {
    const typed = typeKey(scene.state.rules, this.#typed, key);
    if (!typed) return;
    this.#goTo(this.#find(typed.column, typed.row ?? cursor.row));
    if (!typed.next) return this.#playTyped(typed, scene);
    this.#setTyped(typed);
    this.#showAim();
  }

  /**
   * @param {Typed} typed
   * @param {Scene} scene
   */
  #playTyped(typed, scene) {
    const move = typedMove(scene.state, typed);
    this.#aimAt(undefined);
    if (move) this.#playByKey(move, scene);
    else this.#setTyped(undefined, notOpen(typed, scene.words));
    this.#justTyped = true;
    this.#showAim();
  }

  /**
   * Whoever types may not be looking at the board, so a move that cannot be made now is answered in words.
   * @param {Cell | undefined} move
   * @param {Scene} scene
   */
  #playByKey(move, { playable, words }) {
    this.#setTyped(undefined, move && !playable ? words.say("notNow", { move: move.name }) : undefined);
    if (move && playable) this.#choose(move);
  }
}
