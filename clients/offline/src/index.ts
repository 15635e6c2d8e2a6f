import { BOOKS } from "./books.js";
import { type Backend, Engine } from "./engine.js";
import { RemoteEngine } from "./remote.js";

/** A file: where it is, or its bytes. */
export type Source = URL | Uint8Array;

/** An opening book that comes with the package, named after its rules. */
export type BookName = keyof typeof BOOKS;

export interface Options {
  /** Megabytes for the search tables, from 1 to 2,048. 64 by default. */
  tableMb?: number;
  /** `fourcast.wasm`, if it is not beside this script. */
  module?: Source;
}

/** Stands in for a service. Give it to `new Fourcast(…)` in place of a URL. */
export interface Offline {
  (request: Request, init?: RequestInit): Promise<Response>;
  /** Adds an opening book. Complete answers are the same without one, but openings take too long to prove. */
  loadBook(book: BookName | Source): Promise<void>;
  /** Gives the memory back. Questions that are still open fail, and so do later ones. */
  close(): void;
}

const STREAM = "/v1/solve/stream";
const MOST_TABLE_MB = 2048;

/** Answers on this thread: for Node, or inside a worker of your own. */
export async function offline(options: Options = {}): Promise<Offline> {
  return transport(await Engine.start(...(await prepare(options))));
}

/** Answers in a worker that it starts, so that a search never holds the page up. For browsers. */
export async function offlineInWorker(options: Options = {}): Promise<Offline> {
  if (typeof Worker === "undefined") throw new TypeError("There are no web workers here. Use offline() instead.");
  return transport(await RemoteEngine.start(...(await prepare(options))));
}

async function prepare({ module, tableMb = 64 }: Options): Promise<[WebAssembly.Module, number]> {
  if (!Number.isInteger(tableMb) || tableMb < 1 || tableMb > MOST_TABLE_MB) {
    throw new RangeError(`tableMb is ${tableMb}, but must be a whole number from 1 to ${MOST_TABLE_MB}.`);
  }
  const bytes = await read(module ?? new URL("./fourcast.wasm", import.meta.url));
  return [await WebAssembly.compile(bytes as BufferSource), tableMb];
}

function transport(backend: Backend): Offline {
  const answer = async (request: Request, init?: RequestInit) => {
    const { pathname, search } = new URL(request.url);
    const target = (pathname === STREAM ? "/v1/solve" : pathname) + search;
    const sent = new Uint8Array(await request.arrayBuffer());
    const { status, type, body } = await backend.ask(target, sent, init?.signal ?? request.signal);
    if (pathname !== STREAM || status !== 200) return new Response(body, { status, headers: { "content-type": type } });
    const event = `event: result\nid: end\ndata: ${new TextDecoder().decode(body)}\n\n`;
    return new Response(event, { headers: { "content-type": "text/event-stream" } });
  };
  const loadBook = async (book: BookName | Source) => {
    if (typeof book === "string" && !Object.hasOwn(BOOKS, book)) {
      throw new RangeError(`There is no book "${book}". Name one of ${Object.keys(BOOKS).join(", ")}, or give a URL.`);
    }
    await backend.addBook(await read(typeof book === "string" ? BOOKS[book]() : book));
  };
  return Object.assign(answer, { loadBook, close: () => backend.close() });
}

async function read(source: Source): Promise<Uint8Array> {
  if (!(source instanceof URL)) return source;
  // Node cannot fetch a file. Its module is not imported, since a bundler for browsers would look for it.
  const files = source.protocol === "file:" && globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (files) return files.readFile(source);
  const response = await fetch(source);
  if (!response.ok) throw new Error(`${source.href} cannot be loaded: status ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}
