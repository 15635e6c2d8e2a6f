// The coach's words: the hint and puzzle cards.

/** @import { Hints } from "../hints.js" */
/** @import { Puzzles } from "../puzzles.js" */
import { byId, fill, find, html, write } from "../dom.js";
import { dailyPuzzle } from "../puzzles.js";
import { language } from "../settings.js";
import { counted } from "../words.js";

/**
 * A sentence from the service, marked so that a screen reader speaks it in its language.
 * @param {string} text
 */
export const coached = (text) => html("span", { lang: language.get() }, text);

/** @param {Hints} hints */
export function showHint({ advice, step, shown, told }) {
  const card = byId("hint-card");
  card.hidden = !step;
  write("hint", step && !told ? "More" : "Hint");
  if (!advice || !step) return;
  write("hint-title", told ? `Hint: ${advice.move.name}` : `Hint ${shown} of ${advice.steps.length}`);
  // Anything beyond the step would give the move away early. With the move in the title, the last step says why.
  const [first, second] = told ? advice.reasons : [];
  const changed = fill("hint-message", coached(first ? (advice.message ?? first.text) : step.text));
  const avoided = told ? (advice.avoid ?? []).map(({ move }) => move.name) : [];
  fill(
    "hint-reasons",
    second && coached(second.text),
    avoided.length > 0 && avoided.length <= 6 && `Avoid ${avoided.join(", ")}.`,
    told && advice.complete === false && "The search ran out of time, so this is not fully proven.",
  );
  if (changed) byId("hint-message").scrollIntoView({ block: "nearest" });
}

/** @param {NonNullable<Puzzles["shown"]>} shown */
export function puzzleName({ puzzle }) {
  const daily = dailyPuzzle();
  return puzzle.seed === daily.seed && puzzle.win_in === daily.win_in ? "Daily puzzle" : "Puzzle";
}

/** @param {Puzzles} puzzles */
export function puzzleStatus({ shown, wrong, played, canMove }) {
  if (!shown?.state.to_move) return "Solved!";
  const left = counted(shown.puzzle.win_in - Math.ceil(played / 2), "move");
  const last = shown.state.last_move?.name;
  if (wrong) return `${wrong.name} does not win in ${left}. Try again.`;
  if (played === 0) return `Your turn. Win in ${left}.`;
  return canMove || played % 2 === 0 ? `Computer played ${last}. Win in ${left}.` : `${last} is right.`;
}

/** @type {Puzzles["shown"]} */
let last;

/** @param {Puzzles} puzzles */
export function showPuzzle({ shown }) {
  byId("puzzle").hidden = !shown;
  if (!shown) return;
  if (shown !== last) find("win-in", HTMLSelectElement).value = String(shown.puzzle.win_in);
  last = shown;
  fill("puzzle-reasons", ...(shown.state.to_move ? [] : shown.puzzle.reasons.map(({ text }) => coached(text))));
}
