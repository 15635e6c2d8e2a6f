// The last request as a curl command, with its answer.

/** @import { Exchange } from "../../elements/types.js" */
import { byId, copyOnPress, html, onPress, set, write } from "../dom.js";
import { words } from "../words/index.js";

/** An object or list that fits in this many characters stays on one line. */
const LINE = 64;

/** @type {Map<string, { exchange: Exchange, button: HTMLElement }>} */
const routes = new Map();
/** @type {string | undefined} */
let shown;
/** @type {Record<string, boolean | undefined>} False for a route whose answer would tell the player too much. */
let known = {};
/** @type {Exchange | undefined} The spoiler that the player has asked to see. */
let revealed;

copyOnPress(
  "copy-curl",
  () => byId("curl").textContent ?? "",
  () => ({ copy: words().say("copyCommand"), copied: words().say("copied") }),
);

onPress("reveal", () => {
  revealed = routes.get(shown ?? "")?.exchange;
  showRequest(known);
  byId("answer").focus();
});

/**
 * The answer to a hint, a puzzle or a report holds the move, so it is covered until the page has told it too.
 * @param {typeof known} told
 */
export function showRequest(told) {
  known = told;
  const exchange = routes.get(shown ?? "")?.exchange;
  const covered = exchange?.response.ok === true && told[exchange.route] === false && exchange !== revealed;
  byId("answer").hidden = covered;
  byId("reveal").hidden = !covered;
  if (exchange) showStatus(exchange.response);
}

/**
 * The panel keeps the last call of each route, behind a button.
 * @param {Exchange} exchange
 */
export function showExchange(exchange) {
  const { route } = exchange;
  let button = routes.get(route)?.button;
  if (!button) {
    button = html("button", { class: "small", "aria-pressed": false }, `/v1/${route}`);
    button.addEventListener("click", () => select(route));
    byId("routes").append(button);
  }
  routes.set(route, { exchange, button });
  if (!exchange.aside || route === shown) select(route);
}

/** @param {string} route */
function select(route) {
  shown = route;
  for (const [name, { exchange, button }] of routes) {
    set(button, { "aria-pressed": name === route });
    if (name === route) draw(exchange);
  }
}

/** @param {Exchange} exchange */
function draw(exchange) {
  write("curl", curl(exchange));
  byId("key-help").hidden = !exchange.keyed;
  write("answer", pretty(exchange.answer, ""));
  showRequest(known);
}

/** @param {Response} response */
function showStatus({ status, headers }) {
  const timing = headers.get("Server-Timing") ?? "";
  const milliseconds = /total;dur=([\d.]+)/.exec(timing)?.[1];
  write("answer-status", milliseconds ? words().say("answeredAfter", { status, milliseconds }) : `HTTP ${status}`);
  byId("answer-status").title = timing;
}

/** @type {(text: string) => string} */
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/**
 * The key is named and never shown, so that the command is safe to paste anywhere.
 * @param {Exchange} exchange
 */
function curl({ url, body, keyed }) {
  const streamed = url.pathname.endsWith("/stream");
  return [
    `curl ${streamed ? "-N " : ""}${quoted(url.href)}`,
    keyed && '-H "Authorization: Bearer $FOURCAST_API_KEY"',
    body && `-d ${quoted(body)}`,
  ]
    .filter(Boolean)
    .join(" \\\n  ");
}

/**
 * @param {unknown} value
 * @param {string} indent
 * @returns {string}
 */
function pretty(value, indent) {
  const flat = JSON.stringify(value);
  if (typeof value !== "object" || value === null || flat.length <= LINE) return flat;
  const inner = `${indent}  `;
  const list = Array.isArray(value);
  const lines = Object.entries(value).map(([name, item]) => inner + (list ? "" : `"${name}": `) + pretty(item, inner));
  return `${list ? "[" : "{"}\n${lines.join(",\n")}\n${indent}${list ? "]" : "}"}`;
}
