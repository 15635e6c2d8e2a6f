// The address's fragment names the room. Browsers send it to nobody, so it stays out of logs and link previews.

import { showLobby } from "./lobby.js";
import { BoardElement, TABLE, read, revealPage, store } from "./playground.js";
import { enterRoom } from "./room.js";

const PLAYER = "fourcast.rooms.player";

/** Whoever has this secret has the seat. It is made before a seat is taken, so no dropped answer can lose one. */
function playerSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const secret = read(PLAYER) ?? Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  store(PLAYER, secret);
  return secret;
}

BoardElement.define("fourcast-board");
revealPage(TABLE);

const player = playerSecret();
// Chat apps may add a full stop or a bracket to a link.
const id = /[0-9a-f]+/.exec(location.hash)?.[0];
addEventListener("hashchange", () => location.reload());
if (id) enterRoom(id, player);
else {
  void showLobby(player, (made) => {
    history.pushState(null, "", `#${made}`);
    enterRoom(made, player);
  });
}
