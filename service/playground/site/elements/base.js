import { html } from "./dom.js";
import { adoptStyles } from "./styles/sheets.js";

/** A server that renders a page has no DOM, and must still be able to import the package. */
const Base = globalThis.HTMLElement ?? Object;

/** What both elements share: a shadow root that the page's styles do not reach, and a language. */
export class FourcastElement extends Base {
  /** @param {string} tag */
  static define(tag) {
    if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, this);
  }

  /**
   * @protected
   * @param {string[]} styles
   * @param {...Node} content
   */
  buildShadow(styles, ...content) {
    const root = this.attachShadow({ mode: "open" });
    const wrapper = html("div", { class: "theme" }, ...content);
    adoptStyles(root, styles);
    root.append(wrapper);
    return { root, wrapper };
  }

  /**
   * A property that a page set before the script had loaded hides the class's setter, until it is set again.
   * @protected
   * @param {readonly string[]} names
   */
  takeEarlyProperties(names) {
    for (const name of names.filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  /**
   * The element's own `lang`, or else that of the page around it.
   * @protected
   */
  get language() {
    return this.closest("[lang]")?.getAttribute("lang") || this.ownerDocument.documentElement.lang || "en";
  }
}
