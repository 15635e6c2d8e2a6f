// Joins the page's controls to the room's socket.

import ReconnectingWebSocket from "partysocket/ws";
import { type Event, FULL, GONE, MAX_CHAT_LENGTH, type Request, type View } from "../protocol.js";
import { Board, byId, copyOnPress, find, onPress } from "./playground.js";
import { say, showChat, showRoom } from "./view.js";

const ENDINGS: Record<number, string | undefined> = {
  [GONE]: "This room has expired, or its link is incomplete.",
  [FULL]: "This room has no place for another watcher, or another tab of yours.",
};

/** The server answers every request at once, so this much silence after one is a dead connection. */
const SILENCE_MS = 8_000;

export function enterRoom(id: string, player: string): void {
  const address = new URL("socket", location.href).href.replace(/^http/, "ws");
  // Nothing is queued while the connection is down: it could arrive when the player no longer means it.
  const options = { maxEnqueuedMessages: 0, minReconnectionDelay: 500, maxReconnectionDelay: 5_000 };
  const socket = new ReconnectingWebSocket(address, [id, player], options);
  let view: View | undefined;
  let silence: ReturnType<typeof setTimeout> | undefined;

  const connected = () => socket.readyState === socket.OPEN;
  const send = (request: Request) => {
    if (!connected()) return false;
    socket.send(JSON.stringify(request));
    silence ??= setTimeout(() => socket.reconnect(), SILENCE_MS);
    return true;
  };
  const heard = () => {
    clearTimeout(silence);
    silence = undefined;
  };
  const board = new Board(byId("board"), byId("keys"), (cell) => {
    if (view) send({ type: "move", cell: cell.name, ply: view.state.ply });
  });

  socket.addEventListener("message", ({ data }) => {
    heard();
    const event = JSON.parse(data as string) as Event;
    if (event.type === "refused") return say(event.reason);
    if (event.type === "room") showRoom((view = event), board, true);
    else showChat(event.from, event.text, view?.you);
    say(
      view?.down
        ? "Fourcast, which knows the rules, is not answering. The game is kept, and goes on when it is back."
        : "",
    );
  });
  socket.addEventListener("close", ({ code }) => {
    heard();
    if (ENDINGS[code]) socket.close();
    say(ENDINGS[code] ?? "The connection has dropped. Your place is kept. Connecting again…");
    if (view) showRoom(view, board, false);
  });

  const text = find("text", HTMLInputElement);
  text.maxLength = MAX_CHAT_LENGTH;
  byId("say").addEventListener("submit", (event) => {
    event.preventDefault();
    if (text.value.trim() && send({ type: "chat", text: text.value })) text.value = "";
  });
  onPress("rematch", () => {
    if (send({ type: "rematch" })) board.focus();
  });
  copyOnPress("share", () => location.href);
  onPress("leave", () => location.assign(location.pathname));
  byId("share").hidden = byId("leave").hidden = false;
}
