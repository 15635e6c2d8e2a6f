// The chat's log and its form. Text only ever becomes a text node.

import { type Chat, MAX_CHAT_LENGTH, type View } from "../protocol.js";
import type { Outcome } from "./connection.js";
import { byId, discIcon, find, html, onPress, write } from "./playground.js";
import { nameOf } from "./view.js";
import { counted } from "./words.js";

const KEPT_LINES = 200;
/** The screen less a row of text at its foot, where a line that has just come into view is still cut off. */
const READABLE_AREA = { rootMargin: "0px 0px -20px 0px" };

export class ChatBox {
  readonly #log = byId("chat");
  readonly #input = find("text", HTMLInputElement);
  #unread = 0;
  /** Watches the end of the newest line, which on a phone is below the board and often off the screen. */
  readonly #newestLine = new IntersectionObserver((changes) => this.#showUnread(changes), READABLE_AREA);

  constructor(send: (text: string) => Promise<Outcome>) {
    this.#input.maxLength = MAX_CHAT_LENGTH;
    byId("say").addEventListener("submit", (event) => {
      event.preventDefault();
      // A click on Send takes the focus, and what is typed next is meant for the chat.
      this.#input.focus();
      const text = this.#input.value.trim();
      this.#input.value = "";
      if (text) void send(text).then((outcome) => this.#showOutcome(text, outcome));
    });
    onPress("unread", () => {
      this.#log.scrollTop = this.#log.scrollHeight;
      byId("say").scrollIntoView({ block: "end" });
    });
  }

  show({ from, watcher, text }: Chat, view: View | undefined): void {
    const isOwn = from === view?.you && watcher === view?.watcher;
    if (!isOwn) this.#unread += 1;
    const sender =
      from === undefined ? [isOwn ? "You" : `Watcher ${watcher}`] : [discIcon(from), nameOf(from, view?.you)];
    this.#append(html("b", {}, ...sender), text);
  }

  /** A line that may not have arrived stays in the log, and goes back into the input unless that is in use. */
  #showOutcome(text: string, outcome: Outcome): void {
    if (outcome.type === "accepted") return;
    const why =
      outcome.type === "refused" ? `Not sent. ${outcome.reason}` : "Perhaps not sent. The connection dropped.";
    this.#append(html("b", { class: "error" }, why), text);
    this.#input.value ||= text;
  }

  #showUnread(changes: IntersectionObserverEntry[]): void {
    if (changes.some(({ isIntersecting }) => isIntersecting)) this.#unread = 0;
    byId("unread").hidden = this.#unread === 0;
    write("unread", `${counted(this.#unread, "new message")} in the chat`);
  }

  #append(label: HTMLElement, text: string): void {
    const end = html("span", {});
    // `bdi` keeps right-to-left text from reordering the label beside it.
    const line = html("p", {}, label, " ", html("bdi", {}, text), end);
    this.#log.append(line);
    if (this.#log.childElementCount > KEPT_LINES) this.#log.firstElementChild?.remove();
    this.#log.scrollTop = this.#log.scrollHeight;
    this.#newestLine.disconnect();
    this.#newestLine.observe(end);
  }
}
