import { type Backend, closed, type Reply } from "./engine.js";
import { BUNDLER_ADVICE } from "./files.js";
import type { Call, FromWorker, ToWorker } from "./worker.js";

interface Waiter {
  resolve(reply: Reply | undefined): void;
  reject(error: unknown): void;
}

/** The WebAssembly module, in a worker of its own. */
export class RemoteEngine implements Backend {
  // Bundlers find a worker's script only if it is named in just this way.
  readonly #worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  readonly #waiting = new Map<number, Waiter>();
  #lastId = 0;
  #failure: Error | undefined;

  static async start(module: WebAssembly.Module, tableMb: number): Promise<RemoteEngine> {
    const engine = new RemoteEngine();
    engine.#worker.onerror = () => engine.#stop(new Error(`The worker failed. ${BUNDLER_ADVICE}`));
    engine.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      const waiter = engine.#waiting.get(data.id);
      if ("error" in data) waiter?.reject(data.error);
      else waiter?.resolve(data.reply);
    };
    await engine.#call({ kind: "start", module, tableMb });
    return engine;
  }

  async ask(target: string, body: Uint8Array, signal: AbortSignal): Promise<Reply> {
    return (await this.#call({ kind: "ask", target, body }, signal)) as Reply;
  }

  async addBook(book: Uint8Array): Promise<void> {
    await this.#call({ kind: "book", book });
  }

  close(): void {
    this.#stop(closed());
  }

  #stop(failure: Error): void {
    this.#failure = failure;
    this.#worker.terminate();
    for (const waiter of this.#waiting.values()) waiter.reject(failure);
  }

  async #call(call: Call, signal?: AbortSignal): Promise<Reply | undefined> {
    if (this.#failure) throw this.#failure;
    signal?.throwIfAborted();
    const id = ++this.#lastId;
    const cancel = () => {
      this.#worker.postMessage({ id, kind: "cancel" } satisfies ToWorker);
      this.#waiting.get(id)?.reject(signal?.reason);
    };
    signal?.addEventListener("abort", cancel);
    try {
      return await new Promise((resolve, reject) => {
        this.#waiting.set(id, { resolve, reject });
        this.#worker.postMessage({ id, ...call } satisfies ToWorker);
      });
    } finally {
      this.#waiting.delete(id);
      signal?.removeEventListener("abort", cancel);
    }
  }
}
