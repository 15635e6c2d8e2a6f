/** An answer, in a form that can be posted between threads. */
export interface Reply {
  status: number;
  type: string;
  body: Uint8Array<ArrayBuffer>;
}

/** What answers questions: the module itself, or a worker that holds it. */
export interface Backend {
  /** `target` is a path and its query string. */
  ask(target: string, body: Uint8Array, signal: AbortSignal): Promise<Reply>;
  addBook(book: Uint8Array): void | Promise<void>;
  close(): void;
}

/** The functions of wasm/src/lib.rs. */
interface Exports {
  memory: WebAssembly.Memory;
  input(length: number): number;
  output(): number;
  output_length(): number;
  add_book(): number;
  begin(id: number, tableMb: number): number;
  step(id: number): number;
  end(id: number): void;
}

/** Timers, messages and cancellations get a turn after so many milliseconds of search. */
const PAUSE_EVERY_MS = 25;
/** What `step` returns in place of a status while there is more to do. */
const UNFINISHED = 0;
const LINE_END = 10;

/** The WebAssembly module, on this thread. */
export class Engine implements Backend {
  #lastId = 0;
  #exports: Exports | undefined;
  readonly #tableMb: number;

  private constructor(exports: Exports, tableMb: number) {
    this.#exports = exports;
    this.#tableMb = tableMb;
  }

  static async start(module: WebAssembly.Module, tableMb: number): Promise<Engine> {
    const host = { now: () => performance.now(), random: Math.random };
    const { exports } = await WebAssembly.instantiate(module, { host });
    return new Engine(exports as unknown as Exports, tableMb);
  }

  async ask(target: string, body: Uint8Array, signal: AbortSignal): Promise<Reply> {
    const id = ++this.#lastId;
    this.#write(new TextEncoder().encode(`${target}\n`), body);
    if (!this.#wasm.begin(id, this.#tableMb)) throw new RangeError(new TextDecoder().decode(this.#read()));
    try {
      for (let pauseAt = performance.now() + PAUSE_EVERY_MS; ;) {
        signal.throwIfAborted();
        const status = this.#wasm.step(id);
        if (status !== UNFINISHED) {
          const output = this.#read();
          const end = output.indexOf(LINE_END);
          return { status, type: new TextDecoder().decode(output.subarray(0, end)), body: output.subarray(end + 1) };
        }
        if (performance.now() >= pauseAt) {
          await pause();
          pauseAt = performance.now() + PAUSE_EVERY_MS;
        }
      }
    } finally {
      this.#exports?.end(id);
    }
  }

  addBook(book: Uint8Array): void {
    this.#write(book);
    if (!this.#wasm.add_book())
      throw new TypeError(`The book cannot be used: ${new TextDecoder().decode(this.#read())}`);
  }

  close(): void {
    this.#exports = undefined;
  }

  get #wasm(): Exports {
    if (!this.#exports) throw closed();
    return this.#exports;
  }

  #write(...parts: Uint8Array[]): void {
    let address = this.#wasm.input(parts.reduce((length, part) => length + part.length, 0)) >>> 0;
    for (const part of parts) {
      new Uint8Array(this.#wasm.memory.buffer).set(part, address);
      address += part.length;
    }
  }

  #read(): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.#wasm.memory.buffer, this.#wasm.output() >>> 0, this.#wasm.output_length()).slice();
  }
}

export function closed(): Error {
  return new Error("This offline Fourcast has been closed. Start another.");
}

/** Waits for a message and not a timer, which browsers delay, by up to a second in a hidden tab. */
function pause(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
