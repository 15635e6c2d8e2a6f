// The parts of the elements and of the playground that this page draws with.

export { BoardElement } from "../../../../service/playground/site/elements/board/element.js";
export { discIcon } from "../../../../service/playground/site/elements/board/shapes.js";
export { rulesName, variantNotes } from "../../../../service/playground/site/elements/game/phrases.js";
export { showSeat } from "../../../../service/playground/site/elements/game/views/score.js";
export { lastMover } from "../../../../service/playground/site/elements/position.js";
export { TABLE } from "../../../../service/playground/site/elements/styles/table.js";
export { wordsIn } from "../../../../service/playground/site/elements/words/index.js";
export {
  byId,
  copyOnPress,
  enable,
  find,
  html,
  onPress,
  revealPage,
  write,
} from "../../../../service/playground/site/js/dom.js";
export { read, store } from "../../../../service/playground/site/js/storage.js";
