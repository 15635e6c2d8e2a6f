// Draws what the server sends. Text only ever becomes a text node.

import type { Player } from "fourcast-client";
import { type Seat, type View, across } from "../protocol.js";
import { type Board, byId, counted, discIcon, does, enable, html, ownerAt, rulesName, write } from "./playground.js";

const CHAT_LINES = 200;

const nameOf = (seat: Seat, you: Seat | undefined) => (seat === you ? "You" : seat === 0 ? "Red" : "Yellow");

function sideOf({ starter, you }: View, player: Player) {
  const seat = player === "first" ? starter : across(starter);
  return { seat, name: nameOf(seat, you) };
}

export function say(text: string): void {
  byId("notice").hidden = !text;
  write("notice-text", text);
}

export function showRoom(view: View, board: Board, connected: boolean): void {
  const { state, you, pending, offer } = view;
  const sides = { first: sideOf(view, "first"), second: sideOf(view, "second") };
  const mover = state.to_move && sides[state.to_move].seat;
  const playable = connected && !pending && mover !== undefined && mover === you;
  byId("table").hidden = byId("cards").hidden = false;
  board.show({ state, sides, pending, playable, busy: pending !== undefined, closed: !playable });

  for (const seat of [0, 1] as const) {
    const wins = counted(view.wins[seat], "win");
    const tally = { empty: "seat free", away: `${wins}, away`, here: wins }[view.seats[seat]];
    const label = html("span", {}, html("b", {}, nameOf(seat, you)), html("small", {}, tally));
    byId(`seat-${seat}`).replaceChildren(discIcon(seat), label);
    byId(`seat-${seat}`).classList.toggle("to-move", seat === mover);
  }
  const extras = [view.draws > 0 && counted(view.draws, "draw"), view.watchers > 0 && `${view.watchers} watching`];
  const lines = [rulesName(state.rules), extras.filter(Boolean).join(" · ")];
  byId("match").replaceChildren(...lines.map((line) => html("span", {}, line)));
  write("status", status(view));

  byId("invite").hidden = view.seats[1] !== "empty";
  write("link", location.href);
  byId("rematch").hidden = mover !== undefined || you === undefined;
  write("rematch", offer === undefined ? "Rematch" : offer === you ? "Rematch offered" : "Accept the rematch");
  enable("rematch", connected && offer !== you);
}

function status(view: View): string {
  const { state, you } = view;
  const owner = state.last_move && ownerAt(state, state.last_move.index);
  const played = owner ? `${sideOf(view, owner).name} played ${state.last_move?.name}. ` : "";
  if (!state.to_move) return played + (state.winner ? `${does(sideOf(view, state.winner).name, "win")}.` : "A draw.");
  const { seat, name } = sideOf(view, state.to_move);
  return `${you === undefined ? "Watching. " : ""}${played}${seat === you ? "Your turn." : `${name} to move.`}`;
}

export function showChat(from: Seat | undefined, text: string, you: Seat | undefined): void {
  const log = byId("chat");
  const sender = from === undefined ? ["A watcher"] : [discIcon(from), nameOf(from, you)];
  // `bdi` keeps right-to-left text from reordering the name beside it.
  log.append(html("p", {}, html("b", {}, ...sender), " ", html("bdi", {}, text)));
  if (log.childElementCount > CHAT_LINES) log.firstElementChild?.remove();
  log.scrollTop = log.scrollHeight;
}
