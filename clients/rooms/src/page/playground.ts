// The parts of the playground that this page draws with.

export { Board } from "../../../../service/playground/site/js/board/board.js";
export { discIcon } from "../../../../service/playground/site/js/board/shapes.js";
export { byId, copyOnPress, enable, find, html, onPress, write } from "../../../../service/playground/site/js/dom.js";
export { read, store } from "../../../../service/playground/site/js/storage.js";
export { counted, does, rulesName } from "../../../../service/playground/site/js/words.js";
