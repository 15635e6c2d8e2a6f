/** @import { Cell, Match, Rules, Solution, State } from "../types.js" */
import { byId, find, set, svg } from "../dom.js";
import { ownerAt, seatOf } from "../match.js";
import { click } from "../sound.js";
import { Grid } from "./grid.js";
import * as shapes from "./shapes.js";

/**
 * @typedef {object} Scene Everything that the board shows.
 * @property {Match} match
 * @property {State} state
 * @property {boolean} playable
 * @property {boolean} busy
 * @property {Cell[]} open The moves whose columns are marked.
 * @property {Cell[]} outlined
 * @property {Solution["ranked_moves"]} scores
 * @property {State["threats"]} threats
 */

const { ABOVE_BOARD, CELL, at, centre } = shapes;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The picture of the board. The grid that lies over it takes the input and speaks to screen readers. */
export class Board {
  #discs = svg("g", { id: "discs" });
  #lines = svg("g", {});
  #marks = svg("g", {});
  #preview = svg("g", { id: "preview" });
  #grid;
  /** @type {Scene | undefined} */
  #scene;

  /** @param {(cell: Cell) => void} choose */
  constructor(choose) {
    this.#grid = new Grid(choose, () => this.#drawPreview());
  }

  focus() {
    this.#grid.focus();
  }

  /** @param {Scene} scene */
  show(scene) {
    const before = this.#scene?.state;
    this.#scene = scene;
    if (JSON.stringify(before?.rules) !== JSON.stringify(scene.state.rules)) this.#build(scene.state.rules);
    if (before !== scene.state) this.#drawDiscs(scene, before?.ply === scene.state.ply - 1);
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
    const picture = set(find("picture", SVGSVGElement), {
      viewBox: `${-margin.left} ${-margin.top} ${width} ${height}`,
    });
    picture.replaceChildren(back, this.#discs, face, this.#lines, this.#marks, this.#preview);
    const sizes = { width, height, cell: CELL, columns: rules.width, label: shapes.labelSize(rules), ...margin };
    for (const [name, size] of Object.entries(sizes)) byId("board").style.setProperty(`--${name}`, String(size));
    this.#grid.build(rules);
  }

  /**
   * @param {Scene} scene
   * @param {boolean} justPlayed
   */
  #drawDiscs({ match, state }, justPlayed) {
    const { rules } = state;
    const discs = state.history.map((cell) => {
      const disc = shapes.disc(seatOf(match, ownerAt(state, cell.index) ?? "first"));
      if (cell.index === state.last_move?.index) {
        disc.append(shapes.lastMove());
        if (justPlayed) click(land(disc, rules.gravity ? centre(rules, cell).y - ABOVE_BOARD : 0));
      }
      return at(centre(rules, cell), disc);
    });
    this.#discs.replaceChildren(...discs);
    this.#lines.replaceChildren(...state.winning_lines.map((line) => shapes.winningLine(rules, line.cells)));
  }

  /** @param {Scene} scene */
  #drawMarks({ match, state, open, outlined, scores, threats }) {
    const { rules } = state;
    const columns = new Set(open.map((cell) => cell.column));
    this.#marks.replaceChildren(
      ...[...columns].map((column) => at(above(rules, column), shapes.openMark(rules, column))),
      ...outlined.map((cell) => at(centre(rules, cell), shapes.outline())),
      ...scores.map(({ move, evaluation }) => at(centre(rules, move), shapes.score(evaluation))),
      ...threats.map(({ cell, player }) => at(centre(rules, cell), shapes.threat(seatOf(match, player)))),
    );
  }

  #drawPreview() {
    this.#preview.replaceChildren();
    const cell = this.#grid.aim();
    if (!cell || !this.#scene?.state.to_move) return;
    const { rules } = this.#scene.state;
    const seat = seatOf(this.#scene.match, this.#scene.state.to_move);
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
