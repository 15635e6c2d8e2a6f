// The browser's storage, which it may refuse, or have none of left. What it refuses is held until the page is left.

/** @type {Map<string, { text: string, inPlaceOf: string | undefined }>} */
const refused = new Map();

/**
 * @template T
 * @param {() => T} use
 */
export function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @type {(name: string) => string | undefined} */
const stored = (name) => ifAllowed(() => localStorage.getItem(name)) ?? undefined;

/**
 * What another tab has stored since a refusal is newer than what is held.
 * @param {string} name
 */
export function read(name) {
  const held = refused.get(name);
  return held && held.inPlaceOf === stored(name) ? held.text : stored(name);
}

/**
 * Returns whether the text will outlast the page.
 * @param {string} name
 * @param {string} text
 */
export function store(name, text) {
  try {
    localStorage.setItem(name, text);
    refused.delete(name);
    return true;
  } catch {
    refused.set(name, { text, inPlaceOf: stored(name) });
    return false;
  }
}

/** @param {string} name */
export function remove(name) {
  refused.delete(name);
  ifAllowed(() => localStorage.removeItem(name));
}

export const storedNames = () => [
  ...new Set([...(ifAllowed(() => Object.keys(localStorage)) ?? []), ...refused.keys()]),
];
