import { createParser, type EventSourceMessage } from "eventsource-parser";
import { FourcastError } from "./error.js";
import type { Problem, SolveResponse } from "./generated/schema.js";

/** The answers in a solve's server-sent events. Leaving the loop early closes the stream, which stops the search. */
export async function* answersIn(body: ReadableStream<Uint8Array>): AsyncGenerator<SolveResponse, void> {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  const events: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (event) => events.push(event) });
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      parser.feed(decoder.decode(chunk.value, { stream: true }));
      for (const { event, data } of events.splice(0)) {
        if (event === "error") {
          const problem = JSON.parse(data) as Problem;
          throw new FourcastError(problem.status, problem);
        }
        if (event === "progress" || event === "result") yield JSON.parse(data) as SolveResponse;
        if (event === "result") return;
      }
    }
    throw new TypeError("The stream ended before its result.");
  } finally {
    // A stream that has failed rejects this too, with the error that is already on its way.
    await reader.cancel().catch(() => undefined);
  }
}
