/** @import { Problem } from "../types.js" */

const REFUSALS = [400, 413, 422];
const PASSING = [408, 429, 503];

/** A request that got no good answer. */
export class ServiceError extends Error {
  /**
   * @param {Problem} [problem] Absent when the service itself did not answer.
   * @param {string | number | null} [retryAfter]
   */
  constructor(problem, retryAfter) {
    super(problem?.detail ?? "The service cannot be reached.");
    this.problem = problem;
    this.retryAfterSeconds = Number(retryAfter) || undefined;
  }

  /** Whether the request itself is at fault, so that sending it again cannot help. */
  get refused() {
    return REFUSALS.includes(this.problem?.status ?? 0);
  }

  /** Time mends an outage or a busy service, but not a missing key, a fault or a refusal. */
  get passes() {
    return !this.problem || PASSING.includes(this.problem.status);
  }

  get needsKey() {
    return this.problem?.code === "unauthenticated";
  }
}

/** @type {<Answer>(asking: Promise<Answer>) => Promise<Answer | undefined>} */
export async function unlessRefused(asking) {
  try {
    return await asking;
  } catch (error) {
    if (error instanceof ServiceError) return undefined;
    throw error;
  }
}
