/** @import { ServiceError } from "./errors.js" */

/** How often to look for a service that is down and has not said when to come back. */
const RETRY_SECONDS = 3;

/**
 * @typedef {object} Wait
 * @property {ServiceError} [error] Absent while the request is only late.
 * @property {number} [until] When it is sent again, unless that is left to the player.
 * @property {() => void} wake
 */

/** Holds failed and late requests until it is time to send them again. */
export class Patience {
  /** @type {Map<object, Wait>} */
  #waiting = new Map();
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** The wait to tell the player about, if there is one. */
  get latest() {
    return [...this.#waiting.values()].at(-1);
  }

  /**
   * @param {object} request
   * @param {() => void} resend
   */
  late(request, resend) {
    this.#waiting.set(request, { wake: resend });
    this.#changed();
  }

  /**
   * @param {object} request
   * @param {ServiceError} error
   * @param {AbortSignal} signal
   * @returns {Promise<void>}
   */
  wait(request, error, signal) {
    return new Promise((resolve) => {
      const delayMs = error.passes ? 1000 * (error.retryAfterSeconds ?? RETRY_SECONDS) : undefined;
      const wake = () => {
        clearTimeout(timer);
        signal.removeEventListener("abort", wake);
        wait.until &&= performance.now();
        resolve();
      };
      const wait = { error, wake, until: delayMs && performance.now() + delayMs };
      const timer = delayMs && setTimeout(wake, delayMs);
      signal.addEventListener("abort", wake);
      this.#waiting.set(request, wait);
      this.#changed();
    });
  }

  /** @param {object} request */
  forget(request) {
    if (this.#waiting.delete(request)) this.#changed();
  }

  wakeAll() {
    if (this.#waiting.size === 0) return;
    for (const { wake } of this.#waiting.values()) wake();
    this.#changed();
  }
}
