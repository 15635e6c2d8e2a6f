// What the board's picture is made of. A cell is 100 units square, and each shape is drawn around its own centre.

/** @import { Cell, Evaluation, Player, Rules, Seat, State } from "../types.js" */
import { svg } from "../dom.js";
import { shortScore } from "../scores.js";

export const CELL = 100;
const HOLE = 40;
const RIM = 10;
export const ABOVE_BOARD = -RIM - HOLE - 4;

/** @type {(column: number) => string} */
export const columnLetter = (column) => String.fromCharCode("a".charCodeAt(0) + column - 1);

/** @type {(state: State, index: number) => Player | undefined} */
export function ownerAt({ board, rules }, index) {
  const mark = board[Math.floor(index / rules.width)]?.[index % rules.width];
  return mark === "x" ? "first" : mark === "o" ? "second" : undefined;
}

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

/** @type {(rules: Rules, cell: { column: number, row: number }) => { x: number, y: number }} */
export const centre = (rules, { column, row }) => ({ x: (column - 0.5) * CELL, y: (rules.height - row + 0.5) * CELL });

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

/** @type {(evaluation: Evaluation) => SVGElement} */
export const score = (evaluation) =>
  svg("text", { class: `score ${evaluation.outcome}${evaluation.exact ? "" : " bound"}` }, shortScore(evaluation));

/** @type {(rules: Rules, column: number) => SVGElement} */
export const openMark = (rules, column) =>
  svg(
    "g",
    {},
    svg("text", { class: "label", y: 8 - 0.8 * labelSize(rules) }, String(column)),
    svg("text", { class: "open", y: 20 }, "▼"),
  );

/** @type {(rules: Rules, cells: Cell[]) => SVGElement} */
export function winningLine(rules, cells) {
  const points = cells.map((cell) => centre(rules, cell)).map(({ x, y }) => `${x},${y}`);
  const stroke = { points: points.join(" "), pathLength: 1 };
  return svg("g", { class: "winning-line" }, svg("polyline", { ...stroke, class: "edge" }), svg("polyline", stroke));
}

/**
 * The back of the board, and its face with a hole for each cell. Discs fall between the two.
 * @param {Rules} rules
 */
export function frame(rules) {
  const [width, height] = [rules.width * CELL, rules.height * CELL];
  /** @type {(x: number, y: number) => string} */
  const corner = (x, y) => `a${2 * RIM} ${2 * RIM} 0 0 1 ${x * 2 * RIM} ${y * 2 * RIM}`;
  let path = `M${RIM} ${-RIM}H${width - RIM}${corner(1, 1)}V${height - RIM}${corner(-1, 1)}`;
  path += `H${RIM}${corner(-1, -1)}V${RIM}${corner(1, -1)}Z`;
  const labels = [];
  const gap = RIM + 0.7 * labelSize(rules);
  for (let column = 1; column <= rules.width; column++) {
    for (let row = 1; row <= rules.height; row++) {
      const { x, y } = centre(rules, { column, row });
      path += `M${x - HOLE} ${y}a${HOLE} ${HOLE} 0 0 0 ${2 * HOLE} 0a${HOLE} ${HOLE} 0 0 0 ${-2 * HOLE} 0Z`;
      if (row === 1) labels.push(svg("text", { class: "label", x, y: height + gap }, columnLetter(column)));
      if (column === 1) labels.push(svg("text", { class: "label", x: -gap, y }, String(row)));
    }
  }
  return {
    back: svg("rect", { class: "back", width, height }),
    face: svg("g", {}, svg("path", { class: "face", d: path }), ...labels),
  };
}
