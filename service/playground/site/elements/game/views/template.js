// The game's elements. `data-say` and `data-label` name the messages that become an element's text and its label.

/** @import { Attributes } from "../../dom.js" */
import { html, set, svg } from "../../dom.js";

const PUZZLE_LENGTHS = [2, 3, 4, 5, 6, 7];

/** @type {(id: string, message: string, more?: Attributes) => HTMLElement} */
const button = (id, message, more) => html("button", { id, "data-say": message, ...more });

/** @type {(id: string, message: string, sign: string) => HTMLElement} */
const icon = (id, message, sign) => html("button", { id, class: "icon", "data-label": message }, sign);

/** @type {(id: string, ...children: Node[]) => HTMLElement} */
const card = (id, ...children) => html("div", { id, class: "card", part: "card", hidden: "" }, ...children);

/** @type {(...children: Node[]) => HTMLElement} */
const row = (...children) => html("div", { class: "row" }, ...children);

export function template() {
  const cards = [notice(), hint(), card("note"), puzzle(), result(), review(), html("slot", { name: "cards" })];
  return html(
    "div",
    { id: "layout", class: "layout", part: "layout" },
    table(),
    html("div", { class: "cards" }, ...cards),
  );
}

function table() {
  const board = set(document.createElement("fourcast-board"), { id: "board" });
  return html(
    "div",
    { id: "table", class: "table", hidden: "" },
    html(
      "div",
      { class: "scoreboard", part: "scoreboard" },
      html("div", { id: "seat-0", class: "seat" }),
      html("p", { id: "match", class: "match" }),
      html("div", { id: "seat-1", class: "seat" }),
    ),
    html("p", { id: "status", class: "status", part: "status", role: "status" }),
    html("div", { part: "stage" }, board),
    html(
      "div",
      { class: "actions", part: "actions" },
      button("undo", "undo", { part: "undo" }),
      html("button", { id: "hint", part: "hint" }),
      button("claim", "claim"),
      html("slot", { name: "actions" }),
      button("close-puzzle", "backToGame"),
    ),
  );
}

/** It comes after the board, so that it neither covers the game nor moves the board under the pointer. */
function notice() {
  const text = html("span", { id: "notice-text", role: "alert" });
  return html(
    "div",
    { id: "notice", class: "notice", hidden: "" },
    html("p", {}, text, " ", html("span", { id: "countdown" })),
    html("slot", { id: "key-slot", name: "key" }),
    button("retry", "tryNow"),
    button("dismiss", "dismiss"),
  );
}

function hint() {
  const content = card(
    "hint-card",
    html("h2", { id: "hint-title" }),
    html("p", { id: "hint-message" }),
    html("p", { id: "hint-reasons", class: "muted" }),
  );
  content.classList.add("hint-card");
  return html("div", { class: "live", "aria-live": "polite" }, content);
}

function puzzle() {
  const lengths = PUZZLE_LENGTHS.map((value) => html("option", { value }));
  return card(
    "puzzle",
    row(html("select", { id: "win-in", "data-label": "puzzleLength" }, ...lengths), button("another", "anotherPuzzle")),
    html("p", { id: "puzzle-reasons", "aria-live": "polite" }),
  );
}

function result() {
  const content = card(
    "result",
    html("h2", { id: "result-title" }),
    row(button("rematch", "rematch", { class: "primary" }), html("button", { id: "open-review", part: "review" })),
    html("dl", { id: "result-counts", class: "counts" }),
  );
  content.classList.add("result");
  return content;
}

function review() {
  return card(
    "review",
    row(
      icon("step-back", "previousMove", "←"),
      html("input", { id: "step", type: "range", min: 0, "data-label": "move" }),
      icon("step-on", "nextMove", "→"),
      icon("close-review", "closeReview", "✕"),
    ),
    html("p", { id: "verdict", class: "verdict", "aria-live": "polite" }),
    html(
      "div",
      { id: "refutation", class: "refutation" },
      button("refute-back", "back", { class: "small" }),
      html("button", { id: "refute-on", class: "small" }),
    ),
    svg("svg", { id: "graph", class: "graph", role: "img" }),
    html("p", { id: "review-summary", class: "muted" }),
    html("ol", { id: "grades", class: "grades", "data-label": "gradedMoves" }),
  );
}
