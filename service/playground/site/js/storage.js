// The browser's storage, which it may refuse, or have none of left. The page then goes on without it.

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
export const read = (name) => ifAllowed(() => localStorage.getItem(name)) ?? undefined;

/**
 * Returns whether the text was stored.
 * @type {(name: string, text: string) => boolean}
 */
export const store = (name, text) => ifAllowed(() => (localStorage.setItem(name, text), true)) ?? false;
