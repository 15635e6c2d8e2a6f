/** @import { Cell, Scene, State } from "../types.js" */
import { set, svg } from "../dom.js";
import { ownerAt, placeOf } from "../position.js";
import { dropDisc, slideDown } from "./motion.js";
import * as shapes from "./shapes.js";

const { ABOVE_BOARD, CELL, at, centre } = shapes;

/** The picture of the board. The grid that lies over it takes the input and speaks to screen readers. */
export class Picture {
  element = svg("svg", { id: "picture", "aria-hidden": true });
  #discs = svg("g", { id: "discs" });
  #lines = svg("g", {});
  #marks = svg("g", {});
  #preview = svg("g", { id: "preview" });
  #frame;
  #landing;
  /** @type {Scene | undefined} */
  #scene;

  /**
   * @param {HTMLElement} frame It is given the picture's size and margins, as custom properties.
   * @param {(delayMs: number) => void} landing Told when a disc will land.
   */
  constructor(frame, landing) {
    this.#frame = frame;
    this.#landing = landing;
  }

  /** @param {Scene} scene */
  show(scene) {
    const before = this.#scene;
    this.#scene = scene;
    /** @param {(scene: Scene) => unknown} part */
    const changed = (part) => !before || JSON.stringify(part(before)) !== JSON.stringify(part(scene));
    const newRules = changed(({ state }) => state.rules);
    if (newRules) this.#build(scene.state);
    if (changed(({ state, sides }) => [state, sides.first.seat])) {
      this.#drawDiscs(scene);
      if (!newRules && before?.state.ply === scene.state.ply - 1) this.#animateLastMove(scene.state);
    }
    this.#drawMarks(scene);
  }

  /** @param {Cell | undefined} move The move that a click or Enter would make now. */
  preview(move) {
    this.#preview.replaceChildren();
    if (!move || !this.#scene?.state.to_move) return;
    const { rules, to_move } = this.#scene.state;
    if (move.pop) return this.#preview.append(at(centre(rules, move), shapes.popping()));
    const { seat } = this.#scene.sides[to_move];
    this.#preview.append(at(centre(rules, move), svg("g", { class: "ghost" }, shapes.disc(seat))));
    if (rules.gravity) this.#preview.append(at(shapes.above(rules, move), shapes.disc(seat)));
  }

  /** @param {State} state */
  #build(state) {
    const { rules } = state;
    const margin = shapes.margins(rules);
    const width = rules.width * CELL + margin.left + margin.right;
    const height = rules.height * CELL + margin.top + margin.bottom;
    const { back, face } = shapes.frame(state);
    set(this.element, { viewBox: `${-margin.left} ${-margin.top} ${width} ${height}` });
    this.element.replaceChildren(back, this.#discs, face, this.#lines, this.#marks, this.#preview);
    const sizes = { width, height, cell: CELL, columns: rules.width, label: shapes.labelSize(rules), ...margin };
    for (const [name, size] of Object.entries(sizes)) this.#frame.style.setProperty(`--${name}`, String(size));
  }

  /** @param {Scene} scene */
  #drawDiscs({ sides, state }) {
    const { rules, last_move } = state;
    this.#discs.replaceChildren();
    for (let index = 0; index < rules.width * rules.height; index++) {
      const owner = ownerAt(state, index);
      if (!owner) continue;
      const disc = set(shapes.disc(sides[owner].seat), { "data-index": index });
      if (index === last_move?.index && !last_move.pop) disc.append(shapes.lastMove());
      this.#discs.append(at(centre(rules, { index }), disc));
    }
    this.#lines.replaceChildren(...state.winning_lines.map((line) => shapes.winningLine(rules, line.cells)));
  }

  /** @param {State} state */
  #animateLastMove({ rules, last_move }) {
    if (!last_move) return;
    const discs = [...this.#discs.querySelectorAll(".disc")];
    /** @param {Element} disc */
    const indexOf = (disc) => Number(disc.getAttribute("data-index"));
    if (last_move.pop) {
      const { column } = placeOf(rules, last_move);
      const above = discs.filter((disc) => placeOf(rules, { index: indexOf(disc) }).column === column);
      return this.#landing(slideDown(above, CELL));
    }
    const disc = discs.find((disc) => indexOf(disc) === last_move.index);
    if (disc) this.#landing(dropDisc(disc, rules.gravity ? centre(rules, last_move).y - ABOVE_BOARD : 0));
  }

  /** @param {Scene} scene */
  #drawMarks({ state, sides, readonly, pending, best, marks, scores, threats }) {
    const { rules, to_move, last_move } = state;
    /** @type {(cell: Cell, shape: SVGElement) => SVGElement} */
    const on = (cell, shape) => at(centre(rules, cell), shape);
    const open = rules.gravity && !readonly ? state.legal_moves : [];
    this.#marks.replaceChildren(
      ...open.map((move) =>
        move.pop ? on(move, shapes.popMark()) : at(shapes.above(rules, move), shapes.openMark(rules, move)),
      ),
      ...marks.map((cell) => on(cell, shapes.mark())),
      ...scores.map(({ move, evaluation }) => on(move, shapes.score(evaluation, move.pop === true))),
      ...best.map((cell) => on(cell, shapes.outline())),
      ...threats.map(({ cell, player }) => on(cell, shapes.threat(sides[player].seat))),
    );
    if (last_move?.pop) this.#marks.append(on(last_move, shapes.lastPop()));
    if (pending && to_move) {
      const shape = pending.pop ? shapes.popping() : shapes.disc(sides[to_move].seat);
      this.#marks.append(on(pending, svg("g", { class: "pending" }, shape)));
    }
  }
}
