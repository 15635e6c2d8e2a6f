// The evaluation bar, with seat 0's chances below and seat 1's above.

/** @import { Annotations, Scene, Sides } from "../types.js" */
/** @import { Words } from "../words/index.js" */
import { set } from "../dom.js";

/**
 * @param {HTMLElement} bar
 * @param {Scene} scene
 */
export function showBar(bar, { chances, sides, words }) {
  bar.hidden = !chances;
  if (!chances) return;
  const text = describeChances(chances, sides, words);
  set(bar, { "aria-label": text, title: text });
  bar.style.setProperty(`--seat-${sides.first.seat}`, String(chances.first));
  bar.style.setProperty(`--seat-${sides.second.seat}`, String(chances.second));
}

/**
 * @param {NonNullable<Annotations["chances"]>} chances
 * @param {Sides} sides
 * @param {Words} words
 */
export function describeChances({ first, draw, second, proven }, sides, words) {
  const shares = [
    `${sides.first.name} ${words.percent(first)}`,
    `${words.say("draw")} ${words.percent(draw)}`,
    `${sides.second.name} ${words.percent(second)}`,
  ];
  if (sides.first.seat === 1) shares.reverse();
  return words.say(proven ? "chancesProven" : "chancesGuessed", { shares: shares.join(", ") });
}
