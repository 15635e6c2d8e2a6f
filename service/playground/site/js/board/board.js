// The board. The rooms example in clients/rooms draws with it too, so it knows nothing of the page around it.

/** @import { Cell, Rules, Sides, Solution, State } from "../types.js" */
import { set, svg } from "../dom.js";
import { Grid } from "./grid.js";
import * as shapes from "./shapes.js";

/**
 * @typedef {object} Scene Everything that the board shows.
 * @property {State} state
 * @property {Sides} sides
 * @property {boolean} playable
 * @property {boolean} busy
 * @property {boolean} [closed] Whether the position is only to be looked at, so that no column is marked as open.
 * @property {Cell} [pending] A move that is made and not yet answered.
 * @property {Cell[]} [outlined] Moves to play.
 * @property {Cell[]} [marked] Cells to look at.
 * @property {Solution["ranked_moves"]} [scores]
 * @property {State["threats"]} [threats]
 */

const { ABOVE_BOARD, CELL, at, centre, ownerAt } = shapes;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The picture of the board. The grid that lies over it takes the input and speaks to screen readers. */
export class Board {
  #picture = svg("svg", { id: "picture", "aria-hidden": true });
  #discs = svg("g", { id: "discs" });
  #lines = svg("g", {});
  #marks = svg("g", {});
  #preview = svg("g", { id: "preview" });
  #element;
  #grid;
  #landing;
  /** @type {Scene | undefined} */
  #scene;

  /**
   * @param {HTMLElement} element
   * @param {HTMLElement} help The line that says which keys play.
   * @param {(cell: Cell) => void} choose
   * @param {(delayMs: number) => void} [landing] Told when a disc will land.
   */
  constructor(element, help, choose, landing = () => {}) {
    this.#element = element;
    this.#landing = landing;
    this.#grid = new Grid(help, choose, () => this.#drawPreview());
    element.prepend(this.#picture, this.#grid.element);
  }

  focus() {
    this.#grid.focus();
  }

  /** @param {Scene} scene */
  show(scene) {
    const before = this.#scene;
    this.#scene = scene;
    /** @param {(scene: Scene) => unknown} part */
    const changed = (part) => !before || JSON.stringify(part(before)) !== JSON.stringify(part(scene));
    if (changed(({ state }) => state.rules)) this.#build(scene.state.rules);
    if (changed(({ state, sides }) => [state, sides]))
      this.#drawDiscs(scene, before?.state.ply === scene.state.ply - 1);
    this.#grid.show(scene);
    this.#drawMarks(scene);
    this.#drawPreview();
  }

  /** @param {Rules} rules */
  #build(rules) {
    const margin = shapes.margins(rules);
    const width = rules.width * CELL + margin.left + margin.right;
    const height = rules.height * CELL + margin.top + margin.bottom;
    const { back, face } = shapes.frame(rules);
    set(this.#picture, { viewBox: `${-margin.left} ${-margin.top} ${width} ${height}` });
    this.#picture.replaceChildren(back, this.#discs, face, this.#lines, this.#marks, this.#preview);
    const sizes = { width, height, cell: CELL, columns: rules.width, label: shapes.labelSize(rules), ...margin };
    for (const [name, size] of Object.entries(sizes)) this.#element.style.setProperty(`--${name}`, String(size));
    this.#grid.build(rules);
  }

  /**
   * @param {Scene} scene
   * @param {boolean} justPlayed
   */
  #drawDiscs({ sides, state }, justPlayed) {
    const { rules } = state;
    const discs = state.history.map((cell) => {
      const disc = shapes.disc(sides[ownerAt(state, cell.index) ?? "first"].seat);
      if (cell.index === state.last_move?.index) {
        disc.append(shapes.lastMove());
        if (justPlayed) this.#landing(land(disc, rules.gravity ? centre(rules, cell).y - ABOVE_BOARD : 0));
      }
      return at(centre(rules, cell), disc);
    });
    this.#discs.replaceChildren(...discs);
    this.#lines.replaceChildren(...state.winning_lines.map((line) => shapes.winningLine(rules, line.cells)));
  }

  /** @param {Scene} scene */
  #drawMarks({ state, sides, closed, pending, outlined = [], marked = [], scores = [], threats = [] }) {
    const { rules, to_move } = state;
    const open = rules.gravity && !closed ? state.legal_moves : [];
    const waiting = pending && to_move && svg("g", { class: "pending" }, shapes.disc(sides[to_move].seat));
    this.#marks.replaceChildren(
      ...open.map(({ column }) => at(above(rules, column), shapes.openMark(rules, column))),
      ...(waiting ? [at(centre(rules, pending), waiting)] : []),
      ...marked.map((cell) => at(centre(rules, cell), shapes.mark())),
      ...outlined.map((cell) => at(centre(rules, cell), shapes.outline())),
      ...scores.map(({ move, evaluation }) => at(centre(rules, move), shapes.score(evaluation))),
      ...threats.map(({ cell, player }) => at(centre(rules, cell), shapes.threat(sides[player].seat))),
    );
  }

  #drawPreview() {
    this.#preview.replaceChildren();
    const cell = this.#grid.aim();
    if (!cell || !this.#scene?.state.to_move) return;
    const { rules } = this.#scene.state;
    const { seat } = this.#scene.sides[this.#scene.state.to_move];
    this.#preview.append(at(centre(rules, cell), svg("g", { class: "ghost" }, shapes.disc(seat))));
    if (rules.gravity) this.#preview.append(at(above(rules, cell.column), shapes.disc(seat)));
  }
}

/** @type {(rules: Rules, column: number) => { x: number, y: number }} */
const above = (rules, column) => ({ x: centre(rules, { column, row: 1 }).x, y: ABOVE_BOARD });

/**
 * Drops a disc from a height, or sets it down where there is none. Returns the milliseconds until it lands.
 * @param {SVGElement} disc
 * @param {number} height
 */
function land(disc, height) {
  if (reducedMotion.matches) return 0;
  if (height === 0) {
    disc.animate({ transform: ["scale(1.3)", "none"], opacity: [0.3, 1] }, { duration: 130, easing: "ease-in" });
    return 130;
  }
  const [fall, bounce] = [12 * Math.sqrt(height), 130];
  const frames = [
    { transform: `translateY(${-height}px)`, easing: "cubic-bezier(.33, 0, .67, .33)" },
    { transform: "none", offset: fall / (fall + bounce), easing: "ease-out" },
    { transform: "translateY(-12px)", easing: "ease-in" },
    { transform: "none" },
  ];
  disc.animate(frames, fall + bounce);
  return fall;
}
