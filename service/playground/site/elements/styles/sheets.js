/** Marks a style sheet's text, so that editors and Prettier read it as CSS. */
export const css = String.raw;

/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/**
 * A Content-Security-Policy that forbids inline styles still allows sheets that a script constructs. They are put in a
 * layer, so that a page's own files override them.
 * @param {Document | ShadowRoot} root
 * @param {string[]} texts
 */
export function adoptStyles(root, texts) {
  root.adoptedStyleSheets = texts.map((text) => {
    let sheet = sheets.get(text);
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(`@layer fourcast {${text}}`);
      sheets.set(text, sheet);
    }
    return sheet;
  });
}
