// Building and finding elements. Text only ever becomes a text node, so nothing can turn into markup.

/** @typedef {Record<string, string | number | boolean>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 */
export function html(tag, attributes, ...children) {
  const element = set(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes, ...children) {
  const element = set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  element.append(...children);
  return element;
}

/**
 * @template {Element} E
 * @param {string} id
 * @param {new () => E} kind
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new TypeError(`The page has no ${kind.name} #${id}.`);
  return element;
}

/** @param {string} id */
export const byId = (id) => find(id, HTMLElement);

/**
 * Leaves unchanged text alone, or a screen reader would announce a live region again.
 * @param {string} id
 * @param {string} text
 */
export function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/**
 * Like `write`, for several parts with spaces between them. Returns whether anything changed.
 * @param {string} id
 * @param {...(Node | string | false | undefined)} parts
 */
export function fill(id, ...parts) {
  const element = byId(id);
  const next = html("div", {}, ...parts.flatMap((part) => (part ? [" ", part] : [])).slice(1));
  const changed = element.innerHTML !== next.innerHTML;
  if (changed) element.replaceChildren(...next.childNodes);
  return changed;
}

/**
 * Unlike `disabled`, this lets a button keep the keyboard's focus.
 * @param {string} id
 * @param {boolean} enabled
 */
export function enable(id, enabled) {
  set(byId(id), { "aria-disabled": !enabled });
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onPress(id, action) {
  const button = byId(id);
  button.addEventListener("click", () => {
    if (button.getAttribute("aria-disabled") !== "true") action();
  });
}

/**
 * Makes a button copy some text. Browsers give no clipboard to a plain-HTTP page, which gets a prompt to copy from.
 * @param {string} id
 * @param {() => string} text
 */
export function copyOnPress(id, text) {
  const label = byId(id).textContent ?? "";
  onPress(id, async () => {
    try {
      await navigator.clipboard.writeText(text());
      write(id, "Copied");
      setTimeout(() => write(id, label), 1500);
    } catch {
      prompt(label, text());
    }
  });
}

/**
 * Changes the page. A control that goes away would take the keyboard's place with it, so another is then given it.
 * @param {() => void} change
 * @param {() => void} refocus
 */
export function keepingFocus(change, refocus) {
  const focused = document.activeElement;
  change();
  if (focused && focused.getClientRects().length === 0) refocus();
}
