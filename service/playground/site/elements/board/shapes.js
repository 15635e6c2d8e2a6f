// What the board's picture is made of. A cell is 100 units square, and each shape is drawn around its own centre.

/** @import { Cell, Evaluation, Rules, Seat, State } from "../types.js" */
import { svg } from "../dom.js";
import { columnLetter, isBlocked, placeOf } from "../position.js";
import { shortScore } from "./scores.js";

export const CELL = 100;
const HOLE = 40;
const RIM = 10;
export const ABOVE_BOARD = -RIM - HOLE - 4;

/**
 * Labels grow with the board, which is drawn smaller, so that they stay readable.
 * @type {(rules: Rules) => number}
 */
export const labelSize = ({ width, height }) => 6 + 2.6 * Math.max(width, height);

/**
 * The room around the cells: with gravity the top holds the column marks, the left and bottom the cells' names.
 * @param {Rules} rules
 */
export function margins(rules) {
  const label = labelSize(rules);
  return {
    top: rules.gravity ? 70 + label : 2 * RIM,
    right: RIM + label,
    bottom: RIM + 1.4 * label,
    left: RIM + label,
  };
}

/** @type {(rules: Rules, cell: { index: number }) => { x: number, y: number }} */
export function centre(rules, cell) {
  const { column, row } = placeOf(rules, cell);
  return { x: (column - 0.5) * CELL, y: (rules.height - row + 0.5) * CELL };
}

/** @type {(rules: Rules, cell: Cell) => { x: number, y: number }} */
export const above = (rules, cell) => ({ x: centre(rules, cell).x, y: ABOVE_BOARD });

/** @type {(point: { x: number, y: number }, ...shapes: Node[]) => SVGElement} */
export const at = ({ x, y }, ...shapes) => svg("g", { transform: `translate(${x} ${y})` }, ...shapes);

/**
 * Each seat has a shape as well as a colour: a ring or a diamond.
 * @type {(seat: Seat, size: number, kind: string) => SVGElement}
 */
function emblem(seat, size, kind) {
  const reach = size * 1.2;
  return seat === 0
    ? svg("circle", { class: kind, r: size })
    : svg("path", { class: kind, d: `M0 ${-reach}L${reach} 0 0 ${reach} ${-reach} 0Z` });
}

/** @type {(seat: Seat) => SVGElement} */
export const disc = (seat) =>
  svg("g", { class: `disc seat-${seat}` }, svg("circle", { class: "body", r: HOLE }), emblem(seat, 18, "emblem"));

/** @type {(seat: Seat) => SVGElement} */
export const discIcon = (seat) => svg("svg", { viewBox: "-43 -43 86 86", "aria-hidden": true }, disc(seat));

/** @type {(seat: Seat) => SVGElement} */
export const threat = (seat) => at({ x: seat === 0 ? -29 : 29, y: -29 }, emblem(seat, 11, `threat seat-${seat}`));

export const outline = () => svg("circle", { class: "outline", r: HOLE - 5, pathLength: 20 });

export const mark = () => svg("circle", { class: "mark", r: HOLE + 3 });

export const lastMove = () => svg("circle", { class: "last-move", r: 6 });

/** The dot of the last move, under the column that a disc has left. */
export const lastPop = () => svg("circle", { class: "last-pop", cy: CELL / 2, r: 6 });

/** An arrow under a disc that can be popped. */
export const popMark = () => svg("path", { class: "can-pop", d: "M-16 34H16L0 56Z" });

/** Fades a disc that is about to be popped. */
export const popping = () =>
  svg("g", { class: "popping" }, svg("circle", { r: HOLE }), svg("path", { d: "M0 -18V18M-15 4L0 19 15 4" }));

/** @type {(evaluation: Evaluation, overDisc: boolean) => SVGElement} */
export function score(evaluation, overDisc) {
  const kind = `score ${evaluation.outcome}${evaluation.exact ? "" : " bound"}`;
  const figure = svg("text", { class: kind }, shortScore(evaluation));
  return overDisc ? svg("g", {}, svg("circle", { class: "back", r: HOLE - RIM }), figure) : figure;
}

/** @type {(rules: Rules, move: Cell) => SVGElement} */
export const openMark = (rules, move) =>
  svg(
    "g",
    {},
    svg("text", { class: "label", y: 8 - 0.8 * labelSize(rules) }, String(placeOf(rules, move).column)),
    svg("text", { class: "open", y: 20 }, "▼"),
  );

/**
 * A stroke between each two neighbours of a line. Across a joined edge it leaves on one side and enters on the other.
 * @type {(rules: Rules, cells: Cell[]) => SVGElement}
 */
export function winningLine(rules, cells) {
  const points = cells.map((cell) => centre(rules, cell));
  let d = "";
  for (const from of points) {
    for (const to of points) {
      const across = to.x - from.x;
      const down = to.y - from.y;
      if (Math.abs(down) > CELL) continue;
      const isNext = across === CELL || (across === 0 && down === CELL);
      const isNextAcrossEdge = rules.wrap && across === CELL * (1 - rules.width);
      if (isNext) d += `M${from.x} ${from.y}L${to.x} ${to.y}`;
      if (isNextAcrossEdge) {
        d += `M${from.x} ${from.y}l${CELL / 2} ${down / 2}M${to.x} ${to.y}l${-CELL / 2} ${-down / 2}`;
      }
    }
  }
  return svg("g", { class: "winning-line" }, svg("path", { d, class: "edge" }), svg("path", { d }));
}

/**
 * The back of the board, and its face with a hole for each cell that is not blocked. Discs fall between the two.
 * @param {State} state
 */
export function frame(state) {
  const { rules } = state;
  const width = rules.width * CELL;
  const height = rules.height * CELL;
  /** @type {(x: number, y: number) => string} */
  const corner = (x, y) => `a${2 * RIM} ${2 * RIM} 0 0 1 ${x * 2 * RIM} ${y * 2 * RIM}`;
  let path = `M${RIM} ${-RIM}H${width - RIM}${corner(1, 1)}V${height - RIM}${corner(-1, 1)}`;
  path += `H${RIM}${corner(-1, -1)}V${RIM}${corner(1, -1)}Z`;
  const details = [];
  const gap = RIM + 0.7 * labelSize(rules);
  for (let index = 0; index < rules.width * rules.height; index++) {
    const { x, y } = centre(rules, { index });
    const { column, row } = placeOf(rules, { index });
    if (isBlocked(state, index)) details.push(at({ x, y }, cross()));
    else path += `M${x - HOLE} ${y}a${HOLE} ${HOLE} 0 0 0 ${2 * HOLE} 0a${HOLE} ${HOLE} 0 0 0 ${-2 * HOLE} 0Z`;
    if (row === 1) details.push(svg("text", { class: "label", x, y: height + gap }, columnLetter(column)));
    if (column === 1) details.push(svg("text", { class: "label", x: -gap, y }, String(row)));
  }
  if (rules.wrap) {
    const seams = [-RIM / 2, width + RIM / 2].map((x) => `M${x} ${RIM}V${height - RIM}`);
    details.push(svg("path", { class: "joined", d: seams.join("") }));
  }
  return {
    back: svg("rect", { class: "back", width, height }),
    face: svg("g", {}, svg("path", { class: "face", d: path }), ...details),
  };
}

const cross = () => svg("path", { class: "blocked", d: "M-20 -20L20 20M20 -20L-20 20" });
