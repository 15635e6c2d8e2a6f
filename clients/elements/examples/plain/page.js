// With no bundler: when a game ends, the TypeScript client fetches its halfway position for a second board.

import { Fourcast } from "./node_modules/fourcast-client/dist/index.js";

const game = document.querySelector("fourcast-game");
const fourcast = new Fourcast(game.getAttribute("service"));

game.addEventListener("fourcast-end", async ({ detail: { rules, history } }) => {
  const halfway = await fourcast.state({ rules, moves: history.slice(0, history.length / 2) });
  document.querySelector("fourcast-board").state = halfway;
  document.querySelector("#ended").textContent = `The game took ${history.length} moves. This was halfway:`;
});
