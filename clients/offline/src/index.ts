import { BOOKS } from "./books.js";
import { type Backend, Engine } from "./engine.js";
import { type Source, read, readPackaged } from "./files.js";
import { RemoteEngine } from "./remote.js";

export type { Source };

/** An opening book that comes with the package, named after its rules. */
export type BookName = keyof typeof BOOKS;

export interface Options {
  /** Megabytes for the search tables, from 1 to 2,048. 64 by default. */
  tableMb?: number;
  /** `fourcast.wasm`, if it is not beside this script. */
  module?: Source;
  /** The opening books to load at the start. By default all that come with the package but `standard_deep`. */
  books?: (BookName | Source)[];
}

/** Stands in for a service. Give it to `new Fourcast(…)` in place of a URL. */
export interface Offline {
  (request: Request, init?: RequestInit): Promise<Response>;
  /** Adds an opening book that was not loaded at the start. It counts for the questions that are asked after it. */
  loadBook(book: BookName | Source): Promise<void>;
  /** Gives the memory back. Questions that are still open fail, and so do later ones. */
  close(): void;
}

const STREAM = "/v1/solve/stream";
const BOOK_NAMES = Object.keys(BOOKS) as BookName[];
const DEFAULT_BOOKS = BOOK_NAMES.filter((name) => name !== "standard_deep");
const DEFAULT_TABLE_MB = 64;
const MOST_TABLE_MB = 2048;

/** Answers on this thread: for Node, or inside a worker of your own. Once it has resolved, it needs no network. */
export function offline(options: Options = {}): Promise<Offline> {
  return start(options, (module, tableMb) => Engine.start(module, tableMb));
}

/** Answers in a worker, so that a search never holds a page up. Once it has resolved, it needs no network. */
export async function offlineInWorker(options: Options = {}): Promise<Offline> {
  if (typeof Worker === "undefined") throw new TypeError("There are no web workers here. Use offline() instead.");
  return start(options, (module, tableMb) => RemoteEngine.start(module, tableMb));
}

async function start(
  { module, books = DEFAULT_BOOKS, tableMb = DEFAULT_TABLE_MB }: Options,
  startBackend: (module: WebAssembly.Module, tableMb: number) => Promise<Backend>,
): Promise<Offline> {
  if (!Number.isInteger(tableMb) || tableMb < 1 || tableMb > MOST_TABLE_MB) {
    throw new RangeError(`tableMb is ${tableMb}, but must be a whole number from 1 to ${MOST_TABLE_MB}.`);
  }
  const [moduleBytes, ...bookBytes] = await Promise.all([
    module ? read(module) : readPackaged(new URL("./fourcast.wasm", import.meta.url)),
    ...books.map(readBook),
  ]);
  const backend = await startBackend(await WebAssembly.compile(moduleBytes as BufferSource), tableMb);
  try {
    for (const book of bookBytes) await backend.addBook(book);
  } catch (error) {
    backend.close();
    throw error;
  }

  const loadBook = async (book: BookName | Source) => {
    const isLoaded = typeof book === "string" && books.includes(book);
    if (!isLoaded) await backend.addBook(await readBook(book));
  };
  return Object.assign(transport(backend), { loadBook, close: () => backend.close() });
}

async function readBook(book: BookName | Source): Promise<Uint8Array> {
  if (typeof book !== "string") return read(book);
  if (!BOOK_NAMES.includes(book)) {
    throw new RangeError(`There is no book "${book}". Name one of ${BOOK_NAMES.join(", ")}, or give a URL.`);
  }
  return readPackaged(BOOKS[book]());
}

function transport(backend: Backend) {
  return async (request: Request, init?: RequestInit) => {
    const { pathname, search } = new URL(request.url);
    const target = (pathname === STREAM ? "/v1/solve" : pathname) + search;
    const sent = new Uint8Array(await request.arrayBuffer());
    const { status, type, body } = await backend.ask(target, sent, init?.signal ?? request.signal);
    if (pathname !== STREAM || status !== 200) return new Response(body, { status, headers: { "content-type": type } });
    const event = `event: result\nid: end\ndata: ${new TextDecoder().decode(body)}\n\n`;
    return new Response(event, { headers: { "content-type": "text/event-stream" } });
  };
}
