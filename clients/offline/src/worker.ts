// The script of the worker that `offlineInWorker` starts.

import { Engine, type Reply } from "./engine.js";

/** What the page asks. Each call is answered once, under its id. */
export type Call =
  | { kind: "start"; module: WebAssembly.Module; tableMb: number }
  | { kind: "ask"; target: string; body: Uint8Array }
  | { kind: "book"; book: Uint8Array };
export type ToWorker = { id: number } & (Call | { kind: "cancel" });
export type FromWorker = { id: number } & ({ reply: Reply | undefined } | { error: Error });

let engine: Engine;
const running = new Map<number, AbortController>();

async function perform(call: Call, signal: AbortSignal): Promise<Reply | undefined> {
  if (call.kind === "ask") return engine.ask(call.target, call.body, signal);
  if (call.kind === "book") engine.addBook(call.book);
  else engine = await Engine.start(call.module, call.tableMb);
}

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  const { id } = data;
  if (data.kind === "cancel") return running.get(id)?.abort();
  const controller = new AbortController();
  running.set(id, controller);
  void perform(data, controller.signal)
    .then(
      (reply) => postMessage({ id, reply } satisfies FromWorker),
      (error: Error) => postMessage({ id, error } satisfies FromWorker),
    )
    .finally(() => running.delete(id));
};
