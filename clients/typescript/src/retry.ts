import { readError } from "./error.js";

type Fetch = (request: Request) => Promise<Response>;
type Send = (request: Request, init: RequestInit) => Promise<Response>;

const FIRST_ERROR_STATUS = 400;

/** A `fetch` that waits out each `Retry-After` within the limits given, and throws any other error answer. */
export function patient(send: Send, retries: number, maxWait: number): Fetch {
  return async (request) => {
    for (let retry = 0; ; retry++) {
      // The signal is passed again because Node's copy of a request follows it only until the copy is collected.
      const response = await send(request.clone(), { signal: request.signal });
      if (response.status < FIRST_ERROR_STATUS) return response;
      const error = await readError(response);
      if (retry >= retries || error.retryAfter === undefined || error.retryAfter > maxWait) throw error;
      await sleep(error.retryAfter, request.signal);
    }
  };
}

async function sleep(seconds: number, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  await new Promise<void>((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, 1000 * seconds);
    signal.addEventListener("abort", wake);
  });
  signal.throwIfAborted();
}
