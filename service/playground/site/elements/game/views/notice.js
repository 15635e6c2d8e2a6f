/** @import { Scope } from "../../dom.js" */
/** @import { Words } from "../../words/index.js" */
/** @import { ServiceError } from "../errors.js" */
/** @import { Session } from "../session.js" */
import { html } from "../../dom.js";

/** The banner that says what is wrong, and counts down to the next try. */
export class Notice {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #tick;
  #ui;
  #session;

  /**
   * @param {Scope} ui
   * @param {Session} session
   */
  constructor(ui, session) {
    this.#ui = ui;
    this.#session = session;
    ui.onPress("retry", () => session.patience.wakeAll());
    ui.onPress("dismiss", () => session.say(undefined));
  }

  show() {
    const { byId, fill } = this.#ui;
    const { patience, message, words, hasKey } = this.#session;
    const wait = patience.latest;
    const needsKey = wait?.error?.needsKey === true;
    const text = wait ? explain(wait.error, hasKey, words) : message?.text(words);
    const detail = !wait && message?.detail && html("span", { lang: "en", class: "detail" }, message.detail);
    byId("notice").hidden = !text;
    fill("notice-text", text, detail);
    byId("key-slot").hidden = !needsKey;
    byId("retry").hidden = !wait || needsKey;
    byId("dismiss").hidden = wait !== undefined;
    this.#countDown(wait?.until);
  }

  /**
   * The seconds stand outside the alert, or a screen reader would read it again at each.
   * @param {number | undefined} until
   */
  #countDown(until) {
    clearTimeout(this.#tick);
    if (until === undefined) return this.#ui.write("countdown", "");
    const leftMs = until - performance.now();
    const seconds = Math.ceil(leftMs / 1000);
    this.#ui.write("countdown", this.#session.words.say(seconds > 0 ? "tryingIn" : "trying", { seconds }));
    if (seconds > 0) this.#tick = setTimeout(() => this.#countDown(until), leftMs % 1000);
  }
}

/**
 * @param {ServiceError | undefined} error
 * @param {boolean} hasKey
 * @param {Words} words
 */
function explain(error, hasKey, words) {
  if (error?.needsKey) return words.say(hasKey ? "wrongKey" : "needsKey");
  return `${words.say(trouble(error), { status: error?.problem?.status ?? 0 })} ${words.say("gameKept")}`;
}

/** @param {ServiceError | undefined} error */
function trouble(error) {
  if (!error) return "slow";
  if (!error.problem) return "unreachable";
  if (!error.passes) return "failed";
  return error.problem.code === "rate_limited" ? "rateLimited" : "busy";
}
