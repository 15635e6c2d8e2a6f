// The click of a landing disc, synthesised so that the page needs no audio file.

import { muted } from "./settings.js";

/** @type {AudioContext | undefined} */
let audio;

/** @param {number} delayMs */
export function click(delayMs) {
  // Browsers allow no sound before the visitor has touched the page.
  if (muted.get() === "true" || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  const start = audio.currentTime + delayMs / 1000;
  const end = start + 0.07;
  const tone = new OscillatorNode(audio, { type: "triangle" });
  const volume = new GainNode(audio);
  tone.frequency.setValueAtTime(900, start).exponentialRampToValueAtTime(160, end);
  volume.gain.setValueAtTime(0.3, start).exponentialRampToValueAtTime(0.001, end);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(end);
}
