// Joins the page's controls to the room's connection.

import type { Cell } from "fourcast-client";
import type { Request, View } from "../protocol.js";
import { ChatBox } from "./chat.js";
import { Connection } from "./connection.js";
import { BoardElement, byId, copyOnPress, find, onPress } from "./playground.js";
import { type Link, say, showRoom } from "./view.js";

const DROPPED = "The connection has dropped. Your place is kept. Connecting again…";
const OUTAGE = "Fourcast, which knows the rules, is not answering. The game is kept, and goes on when it is back.";

export function enterRoom(id: string, player: string): void {
  let view: View | undefined;
  let link: Link = "dropped";
  /** Why the connection is down. */
  let linkNotice = "";
  /** What went wrong with the player's last request. It stays until they make another. */
  let complaint = "";
  /** The move that the server has yet to answer, with the ply that it was made at. */
  let sentMove: { cell: Cell; ply: number } | undefined;

  const draw = () => {
    say([complaint, linkNotice || (view?.down && OUTAGE)].filter(Boolean).join(" "));
    if (view) showRoom({ ...view, pending: view.pending ?? sentMove?.cell }, board, link);
  };

  const connection = new Connection(id, player, {
    received(event) {
      if (event.type === "chat") return chat.show(event, view);
      if (sentMove && (event.pending || event.state.ply !== sentMove.ply)) sentMove = undefined;
      // The first view after a drop shows whether a move that got no answer had arrived.
      if (sentMove && link === "dropped") {
        complaint = `Your move ${sentMove.cell.name} was not delivered. Play it again.`;
        sentMove = undefined;
      }
      view = event;
      link = "open";
      linkNotice = "";
      draw();
    },
    dropped(ending) {
      link = ending ? "ended" : "dropped";
      linkNotice = ending ?? DROPPED;
      draw();
    },
  });

  const play = async (cell: Cell) => {
    if (!view) return;
    complaint = "";
    sentMove = { cell, ply: view.state.ply };
    draw();
    const outcome = await connection.send({ type: "move", cell: cell.name, ply: sentMove.ply });
    if (outcome.type !== "refused") return;
    complaint = `Your move ${cell.name} was not played. ${outcome.reason}`;
    sentMove = undefined;
    draw();
  };

  const ask = async (request: Request) => {
    board.focus();
    const outcome = await connection.send(request);
    if (outcome.type === "refused") complaint = outcome.reason;
    else complaint = outcome.type === "unanswered" ? "Your last request may not have arrived." : "";
    draw();
  };

  const board = find("board", BoardElement);
  board.addEventListener("fourcast-choose", ({ detail }) => void play(detail));
  const chat = new ChatBox((text) => connection.send({ type: "chat", text }));
  onPress("rematch", () => void ask({ type: "rematch" }));
  onPress("claim-draw", () => void ask({ type: "claim_draw" }));
  onPress("free-seat", () => void ask({ type: "free_seat" }));
  onPress("take-seat", () => void ask({ type: "take_seat" }));
  copyOnPress(
    "share",
    () => location.href,
    () => ({ copy: "Copy link", copied: "Copied" }),
  );
  onPress("leave", () => location.assign(location.pathname));
  byId("share").hidden = false;
  byId("leave").hidden = false;
}
