// Draws the room that the server sends. Text only ever becomes a text node.

import type { Player } from "fourcast-client";
import { type Seat, type View, across } from "../protocol.js";
import {
  type BoardElement,
  byId,
  enable,
  html,
  lastMover,
  rulesName,
  showSeat,
  variantNotes,
  write,
} from "./playground.js";
import { ENGLISH, counted, does } from "./words.js";

const TITLE = document.title;

/** The state of the connection. A dropped one is being made again, and an ended one is not. */
export type Link = "open" | "dropped" | "ended";

export const nameOf = (seat: Seat, you: Seat | undefined) => (seat === you ? "You" : ["Red", "Yellow"][seat]);

function sideOf({ starter, you }: View, player: Player) {
  const seat = player === "first" ? starter : across(starter);
  return { seat, name: nameOf(seat, you) };
}

/** The seat to move, unless the game is over. */
function moverOf(view: View): Seat | undefined {
  return view.state.to_move && !view.claimed ? sideOf(view, view.state.to_move).seat : undefined;
}

const canMove = (view: View, link: Link) =>
  link === "open" && !view.pending && view.you !== undefined && moverOf(view) === view.you;

const isOfferedRematch = ({ you, offer }: View) => you !== undefined && offer === across(you);

export function say(text: string): void {
  byId("notice").hidden = !text;
  write("notice-text", text);
}

export function showRoom(view: View, board: BoardElement, link: Link): void {
  const { state, pending } = view;
  const playable = canMove(view, link);
  byId("table").hidden = false;
  byId("cards").hidden = false;
  board.setAttribute("first-name", sideOf(view, "first").name);
  board.setAttribute("second-name", sideOf(view, "second").name);
  board.toggleAttribute("swapped", view.starter === 1);
  board.toggleAttribute("readonly", !playable);
  board.toggleAttribute("busy", pending !== undefined);
  board.show(state, { pending });
  write("variant", variantNotes(state.rules, ENGLISH).join(" "));

  showScoreboard(view);
  showActions(view, link);
  write(
    "status",
    [view.you === undefined && "Watching.", lastMove(view), whatIsNext(view, link)].filter(Boolean).join(" "),
  );
  // The tab's title reaches a player who is looking at another tab.
  if (playable) document.title = `Your turn · ${TITLE}`;
  else document.title = link === "open" && isOfferedRematch(view) ? `Rematch? · ${TITLE}` : TITLE;

  byId("invite").hidden = !view.seats.includes("empty") || view.you === undefined;
  write("link", location.href);
}

function showScoreboard(view: View): void {
  for (const seat of [0, 1] as const) {
    const wins = counted(view.wins[seat], "win");
    const tally = { empty: "seat free", away: `${wins}, away`, here: wins }[view.seats[seat]];
    showSeat(byId(`seat-${seat}`), { seat, name: nameOf(seat, view.you) }, tally, seat === moverOf(view));
  }
  const extras = [view.draws > 0 && counted(view.draws, "draw"), view.watchers > 0 && `${view.watchers} watching`];
  const lines = [rulesName(view.state.rules, ENGLISH), extras.filter(Boolean).join(" · ")];
  byId("match").replaceChildren(...lines.map((line) => html("span", {}, line)));
}

function showActions(view: View, link: Link): void {
  const { state, you, offer, seats } = view;
  const isOpen = link === "open";

  byId("rematch").hidden = moverOf(view) !== undefined || you === undefined;
  if (isOfferedRematch(view)) write("rematch", "Accept the rematch");
  else write("rematch", offer === undefined ? "Rematch" : "Rematch offered");
  byId("rematch").classList.toggle("offered", isOfferedRematch(view));
  enable("rematch", isOpen && offer !== you);

  byId("claim-draw").hidden = !(canMove(view, link) && "can_claim_draw" in state && state.can_claim_draw);
  byId("free-seat").hidden = !(isOpen && you !== undefined && seats[across(you)] === "away");
  if (you !== undefined) write("free-seat", `Free ${nameOf(across(you), you)}'s seat`);
  byId("take-seat").hidden = !(isOpen && you === undefined && seats.includes("empty"));
  byId("seat-help").hidden = !(isOpen && you === undefined && seats.includes("away"));
}

function lastMove(view: View): string {
  const { last_move } = view.state;
  if (!last_move || view.pending) return "";
  const { name } = sideOf(view, lastMover(view.state));
  return "pop" in last_move ? `${name} popped column ${last_move.column}.` : `${name} played ${last_move.name}.`;
}

function whatIsNext(view: View, link: Link): string {
  const { state, you, pending, offer } = view;
  const mover = moverOf(view);
  if (mover === undefined) {
    const result = state.winner ? `${does(sideOf(view, state.winner).name, "win")}.` : "A draw.";
    return offer === undefined || link !== "open"
      ? result
      : `${result} ${does(nameOf(offer, you), "offer")} a rematch.`;
  }
  if (link === "ended") return "The game cannot go on here.";
  if (link === "dropped") return "Waiting for the connection.";
  if (pending) return `Playing ${pending.name}…`;
  return mover === you ? "Your turn." : `${nameOf(mover, you)} to move.`;
}
