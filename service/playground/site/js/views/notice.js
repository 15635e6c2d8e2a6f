/** @import { ServiceError } from "../api.js" */
import { byId, find, keepingFocus, onPress, write } from "../dom.js";
import { loadKey, saveKey } from "../settings.js";

/** How often to look for a service that is down and has not said when to come back. */
const RETRY_SECONDS = 3;

/**
 * @typedef {object} Wait
 * @property {ServiceError} [error] Absent while the request is only late.
 * @property {number} [until] When it is sent again, unless that is left to the player.
 * @property {() => void} wake
 */

/** The banner that says what is wrong, and holds failed requests until it is time to send them again. */
export class Notice {
  /** @type {Map<object, Wait>} */
  #waiting = new Map();
  #message = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #tick;
  #changed;
  #refocus;

  /**
   * @param {() => void} changed
   * @param {() => void} refocus Takes the focus from a button of the banner's that has gone.
   */
  constructor(changed, refocus) {
    this.#refocus = refocus;
    this.#changed = changed;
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

  get stalled() {
    return this.#waiting.size > 0;
  }

  /** @param {string} message */
  say(message) {
    this.#message = message;
    this.#show();
  }

  /**
   * @param {object} request
   * @param {() => void} resend
   */
  late(request, resend) {
    this.#waiting.set(request, { wake: resend });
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
      const delayMs = needsPlayer(error) ? undefined : 1000 * (error.retryAfterSeconds ?? RETRY_SECONDS);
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
    this.#show();
  }

  #show() {
    keepingFocus(() => this.#draw(), this.#refocus);
    this.#changed();
  }

  #draw() {
    const wait = [...this.#waiting.values()].at(-1);
    const text = wait ? explain(wait.error) : this.#message;
    const locked = wait?.error !== undefined && needsKey(wait.error);
    byId("notice").hidden = !text;
    write("notice-text", text);
    byId("key-form").hidden = !locked;
    byId("retry").hidden = !wait || locked;
    byId("dismiss").hidden = wait !== undefined;
    this.#countDown(wait?.until);
  }

  /**
   * The seconds stand outside the alert, or a screen reader would read it again at each.
   * @param {number | undefined} until
   */
  #countDown(until) {
    clearTimeout(this.#tick);
    if (until === undefined) return write("countdown", "");
    const left = until - performance.now();
    write("countdown", left > 0 ? `Trying again in ${Math.ceil(left / 1000)} s.` : "Trying again…");
    if (left > 0) this.#tick = setTimeout(() => this.#countDown(until), left % 1000);
  }
}

/** @type {(error: ServiceError) => boolean} */
const needsKey = (error) => error.problem?.code === "unauthenticated";

/**
 * Time mends an outage or a busy service, but not a missing key, a fault or a refusal.
 * @type {(error: ServiceError) => boolean}
 */
const needsPlayer = ({ problem }) => problem !== undefined && ![408, 429, 503].includes(problem.status);

/** @param {ServiceError | undefined} error */
function explain(error) {
  if (!error) return "The service is slow to answer. Your game is kept.";
  if (needsKey(error)) return loadKey() ? "The service did not accept that API key." : "This service needs an API key.";
  if (needsPlayer(error)) return `The service failed to answer (HTTP ${error.problem?.status}). Your game is kept.`;
  const busy = error.problem?.code === "rate_limited" ? "You have used your search time." : "The service is busy.";
  return `${error.problem ? busy : error.message} Your game is kept.`;
}
