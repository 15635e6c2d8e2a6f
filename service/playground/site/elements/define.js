import { BoardElement } from "./board/element.js";
import { GameElement } from "./game/element.js";

/** Does nothing on a server that renders a page, or where another copy of the script came first. */
export function defineElements() {
  BoardElement.define("fourcast-board");
  GameElement.define("fourcast-game");
}
