// Plays a whole game with no service, Perfect against Hard, and prints a hint on the way.

import { Fourcast } from "fourcast-client";
import { offline } from "fourcast-offline";

const fourcast = new Fourcast(await offline());

console.log((await fourcast.hint({ moves: "4455" })).message);
let state = await fourcast.state();
while (state.status === "in_progress") {
  const level = state.to_move === "first" ? "perfect" : "hard";
  ({ state } = await fourcast.move({ moves: state.moves, level }));
}
console.log(state.board.join("\n"));
console.log(`Game over: ${state.winner ? `${state.winner} wins` : "a draw"} after ${state.moves}`);
