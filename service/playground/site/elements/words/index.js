/** @import { Side } from "../types.js" */
import { setText } from "../dom.js";
import de from "./de.js";
import en from "./en.js";
import es from "./es.js";
import fr from "./fr.js";
import ja from "./ja.js";
import pt from "./pt.js";

/** @typedef {string | string[]} Message A pair is the singular and the plural, chosen by the value `count`. */
/** @typedef {Record<string, string | number>} Values They replace their names in braces. */

/**
 * @template {string} Key
 * @typedef {Record<string, Record<Key, Message>> & { en: Record<Key, Message> }} Catalogues
 */

/** @type {Catalogues<keyof typeof en>} */
export const CATALOGUES = { en, es, fr, de, pt, ja };

/** The coach's own languages. */
export const LANGUAGES = Object.keys(CATALOGUES);

/** @type {(tag: string) => string} */
export const primaryTag = (tag) => tag.trim().toLowerCase().split(/[-_]/)[0] ?? "";

/** @type {(language: string) => Words} */
export const wordsIn = (language) => new Words(CATALOGUES, language);

/**
 * The messages of one language.
 * @template {string} [Key=keyof typeof en]
 */
export class Words {
  /** @type {Record<string, Message | undefined>} */
  #messages;

  /**
   * @param {Catalogues<Key>} catalogues
   * @param {string} language English stands in for one that has no catalogue.
   */
  constructor(catalogues, language) {
    this.tag = LANGUAGES.find((tag) => tag === primaryTag(language)) ?? "en";
    this.#messages = catalogues[this.tag] ?? catalogues.en;
  }

  /**
   * @param {Key} key
   * @param {Values} values
   */
  say(key, values = {}) {
    return this.#format(key, values);
  }

  /**
   * A message about a side, which has a second form for the side that is addressed as "you".
   * @param {Side} side
   * @param {Key} key
   * @param {Values} values
   */
  about({ name, isYou }, key, values = {}) {
    return this.#format(isYou ? `${key}You` : key, { ...values, name });
  }

  /**
   * The name of one of the service's values. A later service may have more, which are shown as it spells them.
   * @param {"rules" | "opponent" | "verdict"} kind
   * @param {string} value
   */
  named(kind, value) {
    const key = `${kind}_${value}`;
    return key in this.#messages ? this.#format(key, {}) : value.replaceAll("_", " ");
  }

  /** @param {string} text A heading, which gains a full stop. */
  sentence(text) {
    return `${text}${this.tag === "ja" ? "。" : "."}`;
  }

  /** @param {number} share From 0 to 1. */
  percent(share) {
    return share.toLocaleString(this.tag, { style: "percent" });
  }

  /**
   * Gives each element the text that its `data-say` names, and the label that its `data-label` names.
   * @param {ParentNode} root
   */
  translate(root) {
    for (const element of root.querySelectorAll("[data-say], [data-label]")) {
      const text = element.getAttribute("data-say");
      const label = element.getAttribute("data-label");
      if (text) setText(element, this.#format(text, {}));
      if (label) element.setAttribute("aria-label", this.#format(label, {}));
    }
  }

  /**
   * @param {string} key
   * @param {Values} values
   */
  #format(key, values) {
    let message = this.#messages[key];
    if (Array.isArray(message)) {
      const isSingular = new Intl.PluralRules(this.tag).select(Number(values.count)) === "one";
      message = message[isSingular ? 0 : 1];
    }
    if (message === undefined) throw new RangeError(`There is no message "${key}".`);
    return message.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
  }
}
