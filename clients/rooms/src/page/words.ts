// The rooms are in English.

import { wordsIn } from "./playground.js";

/** The elements' own words, for the names of the rules. */
export const ENGLISH = wordsIn("en");

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** "You win", but "Red wins". */
export const does = (name: string, verb: string) => `${name} ${verb}${name === "You" ? "" : "s"}`;
