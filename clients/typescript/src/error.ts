import type { ErrorCode, Problem } from "./generated/schema.js";

/** A request that was answered with an error. One that gets no answer rejects with `fetch`'s own error. */
export class FourcastError extends Error {
  override readonly name = "FourcastError";
  /** What went wrong. Absent when a proxy answered in the service's place. */
  readonly code: ErrorCode | undefined;

  constructor(
    /** The HTTP status. */
    readonly status: number,
    /** The service's whole account, with the `field` or `ply` at fault. */
    readonly problem?: Problem,
    /** The seconds that a busy service asked the caller to wait. */
    readonly retryAfter?: number,
  ) {
    super(problem?.detail ?? `The service answered with HTTP ${status}.`);
    this.code = problem?.code;
  }
}

export async function readError(response: Response): Promise<FourcastError> {
  const body = (await response.json().catch(() => undefined)) as Problem | undefined;
  const ours = response.headers.get("Content-Type")?.startsWith("application/problem+json") && body?.code;
  return new FourcastError(response.status, ours ? body : undefined, seconds(response.headers.get("Retry-After")));
}

/** `Retry-After` is a number of seconds or, from some proxies, a date. */
function seconds(header: string | null): number | undefined {
  if (header === null) return undefined;
  const wait = /^\d+$/.test(header) ? Number(header) : (Date.parse(header) - Date.now()) / 1000;
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}
