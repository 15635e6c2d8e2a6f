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
 * Leaves unchanged text alone, or a screen reader would announce a live region again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Functions that find and change the elements of a page or of a shadow root, by their ids.
 * @param {Document | ShadowRoot} root
 */
export function within(root) {
  /**
   * @template {Element} E
   * @param {string} id
   * @param {new () => E} kind
   */
  function find(id, kind) {
    const element = root.getElementById(id);
    if (!(element instanceof kind)) throw new TypeError(`There is no ${kind.name} #${id}.`);
    return element;
  }

  /** @param {string} id */
  function byId(id) {
    return find(id, HTMLElement);
  }

  /**
   * @param {string} id
   * @param {string} text
   */
  function write(id, text) {
    setText(byId(id), text);
  }

  /**
   * Writes several parts with spaces between them. Returns whether anything changed.
   * @param {string} id
   * @param {...(Node | string | false | undefined)} parts
   */
  function fill(id, ...parts) {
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
  function enable(id, enabled) {
    set(byId(id), { "aria-disabled": !enabled });
  }

  /**
   * @param {string} id
   * @param {() => void} action
   */
  function onPress(id, action) {
    const button = byId(id);
    button.addEventListener("click", () => {
      if (button.getAttribute("aria-disabled") !== "true") action();
    });
  }

  /**
   * Makes a change. A control that goes away would take the keyboard's place with it, so another is then given it.
   * @param {() => void} change
   * @param {() => void} refocus
   */
  function keepingFocus(change, refocus) {
    const focused = root.activeElement;
    change();
    if (focused && focused.getClientRects().length === 0) refocus();
  }

  return { find, byId, write, fill, enable, onPress, keepingFocus };
}

/** @typedef {ReturnType<typeof within>} Scope */

/**
 * A held Enter would press a button over and over, and Undo would then take back the whole game.
 * @param {KeyboardEvent} event
 */
export function ignoreHeldEnter(event) {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}
