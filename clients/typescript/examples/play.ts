// Plays a whole game, Hard against Normal, and prints its review.

import { Fourcast } from "fourcast-client";

const fourcast = new Fourcast(process.env.FOURCAST_URL, { apiKey: process.env.FOURCAST_API_KEY });

let state = await fourcast.state();
while (state.status === "in_progress") {
  const level = state.to_move === "first" ? "hard" : "normal";
  ({ state } = await fourcast.move({ moves: state.moves, level }));
}
console.log(state.board.join("\n"));
console.log(`Game over: ${state.winner ? `${state.winner} wins` : "a draw"} after ${state.moves}`);

const review = await fourcast.review({ moves: state.moves });
if (review.turning_point) console.log(`It turned at move ${review.turning_point}.`);
