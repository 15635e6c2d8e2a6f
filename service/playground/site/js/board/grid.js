/** @import { Cell, Rules } from "../types.js" */
/** @import { Scene } from "./board.js" */
/** @import { Typed } from "./typing.js" */
import { html, set } from "../dom.js";
import { shortScore } from "../scores.js";
import { repeatsClick } from "./clicks.js";
import { columnLetter, ownerAt } from "./shapes.js";
import { keyHelp, typeKey, typedName } from "./typing.js";

/** @typedef {{ column: number, row: number, index: number, element: HTMLElement }} Square */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** The invisible cells over the board's picture: they take the pointer and the keys, and name what is on them. */
export class Grid {
  element = html("div", { id: "grid", role: "grid", "aria-label": "Board" });
  /** @type {Square[]} */
  #squares = [];
  /** @type {Square | undefined} The one square in the tab order. */
  #cursor;
  /** @type {Square | undefined} Where the mouse or the keyboard points. */
  #aimed;
  /** @type {Typed | undefined} */
  #typed;
  /** @type {Scene | undefined} */
  #scene;
  #help;
  #choose;
  #aimChanged;

  /**
   * @param {HTMLElement} help The line that says which keys play.
   * @param {(cell: Cell) => void} choose
   * @param {() => void} aimChanged
   */
  constructor(help, choose, aimChanged) {
    this.#help = help;
    this.#choose = choose;
    this.#aimChanged = aimChanged;
    set(this.element, { "aria-describedby": help.id });
    this.element.addEventListener("pointerleave", () => this.#pointAt(undefined));
    this.element.addEventListener("focusout", ({ relatedTarget }) => {
      if (relatedTarget instanceof Node && this.element.contains(relatedTarget)) return;
      this.#setTyped(undefined);
      this.#aimAt(undefined);
    });
    document.addEventListener("keydown", (event) => {
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      const elsewhere = event.target instanceof Element && event.target.closest("input, select, pre");
      if (modified || elsewhere || document.querySelector("dialog[open]")) return;
      if (this.#press(event)) event.preventDefault();
    });
  }

  /** The move that a click or Enter would make now. */
  aim() {
    return this.#scene?.playable && this.#aimed ? moveFor(this.#scene, this.#aimed) : undefined;
  }

  /** Aims at nothing, so that a second Enter on the button that sent the focus here plays no move. */
  focus() {
    this.#cursor?.element.focus({ preventScroll: true });
    this.#aimAt(undefined);
  }

  /** @param {Rules} rules */
  build(rules) {
    const { width, height } = rules;
    const focused = this.element.contains(document.activeElement);
    this.#squares = Array.from({ length: width * height }, (_, index) => {
      const element = html("div", { role: "gridcell", tabindex: -1 });
      const square = { index, element, column: (index % width) + 1, row: height - Math.floor(index / width) };
      element.addEventListener("click", (event) => repeatsClick(event) || this.#play(square));
      element.addEventListener("pointermove", (event) =>
        this.#pointAt(event.pointerType === "touch" ? undefined : square),
      );
      element.addEventListener("focus", () => {
        this.#setCursor(square);
        if (element.matches(":focus-visible")) this.#aimAt(square);
      });
      return square;
    });
    const elements = this.#squares.map((square) => square.element);
    const rows = Array.from({ length: height }, (_, row) => elements.slice(row * width, (row + 1) * width));
    this.element.replaceChildren(...rows.map((cells) => html("div", { role: "row" }, ...cells)));
    this.element.classList.toggle("gravity", rules.gravity);
    this.#aimed = this.#typed = undefined;
    this.#setCursor(this.#find(Math.ceil(width / 2), rules.gravity ? height : Math.ceil(height / 2)));
    this.#help.textContent = keyHelp(rules);
    if (focused) this.focus();
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    set(this.element, { "aria-busy": scene.busy });
    for (const square of this.#squares) {
      set(square.element, { "aria-label": describe(scene, square) });
      square.element.classList.toggle("playable", scene.playable && moveFor(scene, square) !== undefined);
    }
  }

  /** @type {(column: number, row: number) => Square | undefined} */
  #find = (column, row) => this.#squares.find((square) => square.column === column && square.row === row);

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
    const text = complaint ?? (this.#scene ? keyHelp(this.#scene.state.rules, typed) : "");
    if (this.#help.textContent !== text) this.#help.textContent = text;
  }

  /** @param {Square | undefined} square */
  #aimAt(square) {
    if (square === this.#aimed) return;
    this.#aimed = square;
    this.#aimChanged();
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

  /** @param {Square | undefined} square */
  #play(square) {
    this.#setTyped(undefined);
    const move = square && this.#scene?.playable && moveFor(this.#scene, square);
    if (move) this.#choose(move);
  }

  /**
   * Returns whether the key was the board's. Up and down are left to scroll the page until the board has the focus.
   * Only the arrows act again when they are held.
   * @param {KeyboardEvent} event
   */
  #press({ key, target, repeat }) {
    const [cursor, scene] = [this.#cursor, this.#scene];
    if (!cursor || !scene) return false;
    const focused = target === cursor.element;
    const arrow = ARROWS[key];
    if (/^[a-z\d]$/i.test(key)) {
      if (!repeat) this.#type(key.toLowerCase(), cursor, scene);
    } else if ((key === "Enter" || key === " ") && (focused || (target === document.body && this.aim()))) {
      // A space is part of what is being typed.
      if (!repeat && (key === "Enter" || !this.#typed)) this.#confirm(cursor, scene);
    } else if (arrow && (focused || (arrow[1] === 0 && scene.playable))) {
      const from = this.#aimed ?? cursor;
      this.#setTyped(undefined);
      this.#goTo(this.#find(from.column + arrow[0], from.row + arrow[1]) ?? from);
    } else if ((key === "Escape" || key === "Backspace") && this.#typed) {
      this.#setTyped(undefined);
      this.#aimAt(undefined);
    } else return false;
    return true;
  }

  /**
   * Enter plays where the preview is. Where there is none, it shows one.
   * @param {Square} cursor
   * @param {Scene} scene
   */
  #confirm(cursor, scene) {
    if (this.#typed?.row) this.#playTyped(this.#typed, scene);
    else if (this.#aimed) this.#play(this.#aimed);
    else if (this.#typed) this.#setTyped(undefined);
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
    if (typed.next) this.#setTyped(typed);
    else this.#playTyped(typed, scene);
  }

  /**
   * With gravity too, a cell that is named in full is played only if the disc would land on it.
   * @param {Typed} typed
   * @param {Scene} scene
   */
  #playTyped(typed, { state }) {
    const move = state.legal_moves.find(({ column, row }) => column === typed.column && row === (typed.row ?? row));
    if (move) return this.#play(this.#find(move.column, move.row));
    this.#setTyped(undefined, `${typed.row === undefined ? `Column ${typed.column}` : typedName(typed)} is not open.`);
    this.#aimAt(undefined);
  }
}

/**
 * The service's legal move that a square stands for: with gravity, any square stands for its column's.
 * @param {Scene} scene
 * @param {Square} square
 */
function moveFor({ state }, { column, row }) {
  return state.legal_moves.find((move) => move.column === column && (state.rules.gravity || move.row === row));
}

/**
 * Says everything that the picture shows in a square.
 * @param {Scene} scene
 * @param {Square} square
 */
function describe(scene, square) {
  const { sides, state, threats = [] } = scene;
  /** @param {Cell | undefined} cell */
  const here = (cell) => cell?.index === square.index;
  const owner = ownerAt(state, square.index);
  const move = owner ? undefined : moveFor(scene, square);
  const scored = scene.scores?.find((ranked) => here(ranked.move));
  return [
    `${columnLetter(square.column)}${square.row}`,
    owner ? sides[owner].name : "empty",
    move && !here(move) && `drops to ${move.name}`,
    here(scene.pending) && "being played",
    here(state.last_move) && "last move",
    state.winning_lines.some((line) => line.cells.some(here)) && "in a winning line",
    scene.outlined?.some(here) && "best move",
    scene.marked?.some(here) && "marked",
    scored && `${scored.evaluation.outcome} ${shortScore(scored.evaluation)}`,
    ...threats.filter(({ cell }) => here(cell)).map(({ player }) => `threat by ${sides[player].name}`),
  ]
    .filter(Boolean)
    .join(", ");
}
