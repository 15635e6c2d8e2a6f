/** @import { ServiceError } from "../api.js" */
import { byId, find, onPress, write } from "../dom.js";
import { loadKey, saveKey } from "../storage.js";

/** How often to look for a service that is down and has not said when to come back. */
const RETRY_SECONDS = 3;

/** The banner that says what is wrong, and holds failed requests until it is time to send them again. */
export class Notice {
  /** @type {Map<object, { error: ServiceError, wake: () => void }>} */
  #waiting = new Map();
  #message = "";

  constructor() {
    onPress("retry", () => this.#wakeAll());
    onPress("dismiss", () => this.say(""));
    byId("key-form").addEventListener("submit", (event) => {
      event.preventDefault();
      const input = find("key", HTMLInputElement);
      saveKey(input.value.trim());
      input.value = "";
      this.#wakeAll();
    });
  }

  /** @param {string} message */
  say(message) {
    this.#message = message;
    this.#show();
  }

  /**
   * @param {object} request
   * @param {ServiceError} error
   * @param {AbortSignal} signal
   * @returns {Promise<void>}
   */
  wait(request, error, signal) {
    return new Promise((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        signal.removeEventListener("abort", wake);
        resolve();
      };
      const timer = needsPlayer(error) ? undefined : setTimeout(wake, 1000 * delaySeconds(error));
      signal.addEventListener("abort", wake);
      this.#waiting.set(request, { error, wake });
      this.#show();
      if (needsKey(error)) byId("key").focus();
    });
  }

  /** @param {object} request */
  forget(request) {
    if (this.#waiting.delete(request)) this.#show();
  }

  #wakeAll() {
    for (const { wake } of this.#waiting.values()) wake();
  }

  #show() {
    const error = [...this.#waiting.values()].at(-1)?.error;
    const text = error ? explain(error) : this.#message;
    byId("notice").hidden = !text;
    write("notice-text", text);
    byId("key-form").hidden = !error || !needsKey(error);
    byId("retry").hidden = !error || needsKey(error);
    byId("dismiss").hidden = error !== undefined;
  }
}

/** @type {(error: ServiceError) => boolean} */
const needsKey = (error) => error.problem?.code === "unauthenticated";

/**
 * Time mends neither a missing key nor a fault in the service.
 * @type {(error: ServiceError) => boolean}
 */
const needsPlayer = (error) => needsKey(error) || error.problem?.code === "internal";

/** @type {(error: ServiceError) => number} */
const delaySeconds = (error) => error.retryAfterSeconds ?? RETRY_SECONDS;

/** @param {ServiceError} error */
function explain(error) {
  if (needsKey(error)) return loadKey() ? "The service did not accept that API key." : "This service needs an API key.";
  if (needsPlayer(error)) return "The service failed to answer. Your game is kept.";
  const busy = error.problem?.code === "rate_limited" ? "You have used your search time." : "The service is busy.";
  return `${error.problem ? busy : error.message} Your game is kept. Trying again in ${delaySeconds(error)} s.`;
}
