// How discs move. Each function returns the milliseconds until they land.

const SHORT_MS = 130;

/** A fall takes this long for each square root of its height, as under gravity. */
const FALL_MS = 12;

const ACCELERATING = "cubic-bezier(.33, 0, .67, .33)";

const motionIsReduced = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Drops a disc from a height, or sets it down where there is none.
 * @param {Element} disc
 * @param {number} height
 */
export function dropDisc(disc, height) {
  if (motionIsReduced()) return 0;
  if (height === 0) {
    disc.animate({ transform: ["scale(1.3)", "none"], opacity: [0.3, 1] }, { duration: SHORT_MS, easing: "ease-in" });
    return SHORT_MS;
  }
  const fallMs = FALL_MS * Math.sqrt(height);
  const frames = [
    { transform: `translateY(${-height}px)`, easing: ACCELERATING },
    { transform: "none", offset: fallMs / (fallMs + SHORT_MS), easing: "ease-out" },
    { transform: "translateY(-12px)", easing: "ease-in" },
    { transform: "none" },
  ];
  disc.animate(frames, fallMs + SHORT_MS);
  return fallMs;
}

/**
 * Lets the discs of a column fall after a pop.
 * @param {Element[]} discs
 * @param {number} height
 */
export function slideDown(discs, height) {
  return Math.max(0, ...discs.map((disc) => dropDisc(disc, height)));
}
