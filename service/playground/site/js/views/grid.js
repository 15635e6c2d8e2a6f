/** @import { Cell, Rules } from "../types.js" */
/** @import { Scene } from "./board.js" */
import { byId, html, set, write } from "../dom.js";
import { ownerAt } from "../match.js";
import { columnLetter, playerName, shortScore } from "../words.js";

/** @typedef {{ column: number, row: number, index: number, element: HTMLElement }} Square */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** Digits typed within this time of each other belong together. */
const TYPING_MS = 2000;

/** The invisible cells over the board's picture: they take the pointer and the keys, and name what is on them. */
export class Grid {
  #element = byId("grid");
  /** @type {Square[]} */
  #squares = [];
  /** @type {Square | undefined} The one square in the tab order. */
  #cursor;
  /** @type {Square | undefined} Where the mouse or the keyboard points. */
  #aimed;
  /** @type {{ digit: number, time: number } | undefined} */
  #typed;
  /** @type {Scene | undefined} */
  #scene;
  #choose;
  #aimChanged;

  /**
   * @param {(cell: Cell) => void} choose
   * @param {() => void} aimChanged
   */
  constructor(choose, aimChanged) {
    this.#choose = choose;
    this.#aimChanged = aimChanged;
    this.#element.addEventListener("pointerleave", () => this.#aimAt(undefined));
    this.#element.addEventListener("focusout", () => this.#aimAt(undefined));
    document.addEventListener("keydown", (event) => {
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      const elsewhere = event.target instanceof Element && event.target.closest("dialog, input, pre");
      if (!modified && !elsewhere && this.#press(event)) event.preventDefault();
    });
  }

  /** The move that a click or Enter would make now. */
  aim() {
    return this.#scene?.playable && this.#aimed ? moveFor(this.#scene, this.#aimed) : undefined;
  }

  focus() {
    this.#cursor?.element.focus({ preventScroll: true });
  }

  /** @param {Rules} rules */
  build(rules) {
    const { width, height } = rules;
    this.#squares = Array.from({ length: width * height }, (_, index) => {
      const element = html("div", { role: "gridcell", tabindex: -1 });
      const square = { index, element, column: (index % width) + 1, row: height - Math.floor(index / width) };
      element.addEventListener("click", () => this.#play(square));
      element.addEventListener("pointermove", (event) =>
        this.#aimAt(event.pointerType === "touch" ? undefined : square),
      );
      element.addEventListener("focus", () => {
        this.#setCursor(square);
        if (element.matches(":focus-visible")) this.#aimAt(square);
      });
      return square;
    });
    const elements = this.#squares.map((square) => square.element);
    const rows = Array.from({ length: height }, (_, row) => elements.slice(row * width, (row + 1) * width));
    this.#element.replaceChildren(...rows.map((cells) => html("div", { role: "row" }, ...cells)));
    this.#element.classList.toggle("gravity", rules.gravity);
    this.#aimed = this.#typed = undefined;
    this.#setCursor(this.#find(Math.ceil(width / 2), rules.gravity ? height : Math.ceil(height / 2)));
    write("keys", keyHelp(rules));
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    set(this.#element, { "aria-busy": scene.busy });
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

  /** @param {Square | undefined} square */
  #aimAt(square) {
    if (square === this.#aimed) return;
    this.#aimed = square;
    this.#aimChanged();
  }

  /** @param {Square | undefined} square */
  #goTo(square) {
    square?.element.focus();
    if (square) this.#aimAt(square);
  }

  /** @param {Square | undefined} square */
  #play(square) {
    const move = square && this.#scene?.playable && moveFor(this.#scene, square);
    if (move) this.#choose(move);
  }

  /**
   * Returns whether the key was the board's. Up and down are left to scroll the page until the board has the focus.
   * @param {KeyboardEvent} event
   */
  #press({ key, target, timeStamp }) {
    const cursor = this.#cursor;
    if (!cursor || !this.#scene) return false;
    const focused = target === cursor.element;
    const arrow = ARROWS[key];
    if (/^\d$/.test(key)) {
      this.#type(Number(key), timeStamp, cursor, this.#scene.state.rules);
      return true;
    }
    this.#typed = undefined;
    if (focused && (key === "Enter" || key === " ")) this.#play(cursor);
    else if (arrow && (focused || (arrow[1] === 0 && this.#scene.playable))) {
      this.#goTo(this.#find(cursor.column + arrow[0], cursor.row + arrow[1]) ?? cursor);
    } else return false;
    return true;
  }

  /**
   * @param {number} digit
   * @param {number} time
   * @param {Square} cursor
   * @param {Rules} rules
   */
  #type(digit, time, cursor, rules) {
    const first = this.#typed && time - this.#typed.time < TYPING_MS ? this.#typed.digit : undefined;
    const inColumn = this.#find(digit, cursor.row);
    this.#typed = undefined;
    if (needsTwoDigits(rules)) {
      const joined = first === undefined ? undefined : this.#find(first * 10 + digit, cursor.row);
      if (!joined) this.#typed = { digit, time };
      this.#goTo(joined ?? inColumn);
    } else if (rules.gravity || first !== undefined) {
      const square = first === undefined ? inColumn : this.#find(first, digit);
      this.#goTo(square);
      this.#play(square);
    } else if (inColumn) {
      this.#typed = { digit, time };
      this.#goTo(inColumn);
    }
  }
}

/** @type {(rules: Rules) => boolean} */
const needsTwoDigits = ({ width, height, gravity }) => width > 9 || (!gravity && height > 9);

/** @param {Rules} rules */
function keyHelp(rules) {
  if (needsTwoDigits(rules)) return "Type a column's number or use the arrows, then press Enter.";
  if (rules.gravity) return `Press 1 to ${rules.width} to drop a disc, or use the arrows and Enter.`;
  return "Type a column's number and then a row's, or use the arrows and Enter.";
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
  const { match, state } = scene;
  /** @param {Cell | undefined} cell */
  const here = (cell) => cell?.index === square.index;
  const owner = ownerAt(state, square.index);
  const move = owner ? undefined : moveFor(scene, square);
  const scored = scene.scores.find((ranked) => here(ranked.move));
  return [
    `${columnLetter(square.column)}${square.row}`,
    owner ? playerName(match, owner) : "empty",
    move && !here(move) && `drops to ${move.name}`,
    here(state.last_move) && "last move",
    state.winning_lines.some((line) => line.cells.some(here)) && "in a winning line",
    scene.outlined.some(here) && "best move",
    scored && `${scored.evaluation.outcome} ${shortScore(scored.evaluation)}`,
    ...scene.threats.filter(({ cell }) => here(cell)).map(({ player }) => `threat by ${playerName(match, player)}`),
  ]
    .filter(Boolean)
    .join(", ");
}
