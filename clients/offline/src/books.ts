/** Where each book is. Bundlers copy a file only if its name is written out like this. */
export const BOOKS = {
  standard: () => new URL("./books/standard.book", import.meta.url),
  standard_games: () => new URL("./books/standard-games.book", import.meta.url),
  standard_deep: () => new URL("./books/standard-deep.book", import.meta.url),
  small: () => new URL("./books/small.book", import.meta.url),
  large: () => new URL("./books/large.book", import.meta.url),
  no_gravity: () => new URL("./books/no-gravity.book", import.meta.url),
  pop_out: () => new URL("./books/pop-out.book", import.meta.url),
};
