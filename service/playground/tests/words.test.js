import assert from "node:assert/strict";
import { test } from "node:test";
import { LANGUAGES, wordsIn } from "../site/elements/words/index.js";

/** Each message's name, with the names of the values that each of its forms uses. */
async function valuesUsed(folder, language) {
  const { default: messages } = await import(`../site/${folder}/words/${language}.js`);
  const used = (form) => (form.match(/\{\w+\}/g) ?? []).sort().join();
  return Object.entries(messages).map(([key, message]) => [key, [...new Set([message].flat().map(used))]]);
}

for (const folder of ["elements", "js"]) {
  test(`every language has every message of ${folder}/words, with the same values`, async () => {
    const english = await valuesUsed(folder, "en");
    for (const language of LANGUAGES) assert.deepEqual(await valuesUsed(folder, language), english, language);
  });
}

test("a region falls back to its language, and an unknown language to English", () => {
  const hint = (language) => wordsIn(language).say("hint");
  assert.deepEqual(["pt-BR", "DE", "it", "constructor"].map(hint), ["Dica", "Tipp", "Hint", "Hint"]);
});

test("plurals follow the language", () => {
  const wins = (language) => [0, 1, 2].map((count) => wordsIn(language).say("winCount", { count }));
  assert.deepEqual(wins("en"), ["0 wins", "1 win", "2 wins"]);
  assert.deepEqual(wins("fr"), ["0 victoire", "1 victoire", "2 victoires"]);
});
