// Tells the second half of a double click or tap from a click of its own, wherever the first half fell: on the board,
// or on a button that has since gone from over it.

const DOUBLE_MS = 400;
const DOUBLE_PIXELS = 24;

/** @type {MouseEvent | undefined} */
let previous;
/** @type {MouseEvent | undefined} */
let latest;

/** @param {MouseEvent} event */
function noteClick(event) {
  if (event.detail === 0) return;
  previous = latest;
  latest = event;
}

/** Starts to watch the page's clicks. A second call adds no second listener. */
export function watchClicks() {
  addEventListener("click", noteClick, { capture: true, passive: true });
}

/**
 * `detail` counts a mouse's clicks by the system's own setting, but not every browser counts taps. A click that a
 * keyboard or a screen reader made has none.
 * @param {MouseEvent} event
 */
export function repeatsClick({ detail, timeStamp, clientX, clientY }) {
  if (detail !== 1 || !previous) return detail > 1;
  const distance = Math.hypot(clientX - previous.clientX, clientY - previous.clientY);
  return timeStamp - previous.timeStamp < DOUBLE_MS && distance < DOUBLE_PIXELS;
}
