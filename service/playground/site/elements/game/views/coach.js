// The cards that advise the player: the hint, the note before a game and the puzzle.

/** @import { Exercise, Game } from "../../types.js" */
/** @import { Words } from "../../words/index.js" */
/** @import { Session } from "../session.js" */
/** @import { Table } from "./game.js" */
import { html, setText } from "../../dom.js";
import { dailySeed } from "../fields.js";
import { variantNotes } from "../phrases.js";

/** A longer list of moves to avoid is no help. */
const MOST_AVOIDED = 6;

/**
 * A sentence from the service, marked so that a screen reader speaks it in its language.
 * @type {(session: Session, text: string) => HTMLElement}
 */
export const coached = ({ api }, text) => html("span", { lang: api.spoken }, text);

/** @param {Table} table */
export function showHint({ ui, session, words }) {
  const { advice, step, shown, told } = session.hints;
  ui.byId("hint-card").hidden = !step;
  ui.write("hint", words.say(step && !told ? "more" : "hint"));
  if (!advice || !step) return;
  const values = { move: advice.move.name, step: shown, total: advice.steps.length };
  ui.write("hint-title", words.say(told ? "hintMove" : "hintStep", values));
  // Anything beyond the step would give the move away early. With the move in the title, the last step says why.
  const [first, second] = told ? advice.reasons : [];
  const changed = ui.fill("hint-message", coached(session, first ? (advice.message ?? first.text) : step.text));
  const avoided = told ? (advice.avoid ?? []).map(({ move }) => move.name) : [];
  ui.fill(
    "hint-reasons",
    told && advice.claim_draw === true && words.say("claimIsBest"),
    second && coached(session, second.text),
    avoided.length > 0 && avoided.length <= MOST_AVOIDED && words.say("avoid", { moves: avoided.join(", ") }),
    told && advice.complete === false && words.say("hintUnproven"),
  );
  if (changed) ui.byId("hint-message").scrollIntoView({ block: "nearest" });
}

/**
 * Until the player has moved, this says what is unusual in the rules, and that the adaptive opponent has changed.
 * @type {(table: Table, game: Game) => void}
 */
export function showNote({ ui, session, words }, { match, state }) {
  const { play, puzzles } = session;
  const from = puzzles.shown ? undefined : play.adaptedFrom;
  const to = match.strength;
  const notes = variantNotes(state.rules, words);
  if (from && to) notes.unshift(words.say(to > from ? "stronger" : "weaker", { from, to }));
  const begun = puzzles.shown ? puzzles.played > 0 : play.hasPersonsMove;
  ui.byId("note").hidden = begun || notes.length === 0;
  ui.write("note", notes.join(" "));
}

/** @type {(puzzle: Exercise, words: Words) => string} */
export function puzzleName({ seed }, words) {
  if (seed === undefined) return words.say("missedWin");
  return words.say(seed === dailySeed() ? "dailyPuzzle" : "puzzle");
}

export class PuzzleCard {
  /** @type {object | undefined} */
  #last;

  /** @param {Table} table */
  show({ ui, session, words }) {
    const { shown } = session.puzzles;
    ui.byId("puzzle").hidden = !shown;
    if (!shown) return;
    const length = ui.find("win-in", HTMLSelectElement);
    for (const option of length.options) setText(option, words.say("winInShort", { count: Number(option.value) }));
    // A missed win may be shorter than any puzzle.
    if (shown !== this.#last) length.value = String(shown.puzzle.win_in);
    if (length.selectedIndex < 0) length.selectedIndex = 0;
    this.#last = shown;
    const reasons = shown.state.to_move ? [] : shown.puzzle.reasons;
    ui.fill("puzzle-reasons", ...reasons.map(({ text }) => coached(session, text)));
  }
}
