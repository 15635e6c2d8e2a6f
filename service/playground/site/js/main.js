// The playground is a <fourcast-game>. This gives it saved games, links, the analysis, the report and the last request.

/** @import { Host, Opening } from "../elements/types.js" */
import { defineElements } from "../elements/define.js";
import { ignoreHeldEnter } from "../elements/dom.js";
import { GameElement } from "../elements/game/element.js";
import { ServiceError } from "../elements/game/errors.js";
import { dailyPuzzle, readPuzzle } from "../elements/game/fields.js";
import { Analysis } from "./analysis.js";
import { byId, copyOnPress, find, keepingFocus, onPress, revealPage, write } from "./dom.js";
import { Keeper } from "./keeper.js";
import { linkField, sharedLink, showAddress } from "./link.js";
import { openFirstGame } from "./opener.js";
import { recentGames } from "./recent.js";
import { Reporter } from "./report.js";
import { language, undoAllowed } from "./settings.js";
import { click } from "./sound.js";
import { showAnalysis } from "./views/analysis.js";
import { askForKey, wireKeyForm } from "./views/key.js";
import { ReportCard } from "./views/report.js";
import { showExchange, showRequest } from "./views/request.js";
import { SavedGames } from "./views/saved.js";
import { wireSettings } from "./views/settings.js";
import { Setup } from "./views/setup.js";
import { words } from "./words/index.js";

/** @type {Host} */
const host = {
  recentGames,
  keep: (opening, byPlayer) => keeper.keep(opening, byPlayer),
  isBehind: () => keeper.isBehind(),
  observe: showExchange,
  annotate: () => {
    analysis.follow();
    return analysis.annotations;
  },
  drawn: () => keepingFocus(drawCards, () => game.focus()),
};

defineElements();
const game = find("game", GameElement);
const session = game.attach(host);
const { play, puzzles } = session;
const redraw = () => game.redraw();
const keeper = new Keeper(session);
const analysis = new Analysis(session, redraw);
const reporter = new Reporter(session, redraw);
const reportCard = new ReportCard(session, reporter, (missed) => toPuzzle(reporter.replay(missed)));
const savedGames = new SavedGames(async ({ name }) => {
  toGame();
  await keeper.openSaved(name);
  await play.reply();
}, redraw);

/** Draws what the page adds to the game. */
function drawCards() {
  const { hints, replay } = session;
  document.body.classList.toggle("reviewing", replay.shown !== undefined);
  askForKey(session);
  showAnalysis(session, analysis);
  showRequest({ hint: hints.told, puzzle: puzzles.shown?.state.winner !== undefined, report: false });
  reportCard.show();
  savedGames.show(keeper.slot.name);
  byId("unsaved").hidden = !keeper.unsaved;
  showAddress(session, keeper.unsaved ? undefined : keeper.slot.name);
}

function applySettings() {
  session.undoAllowed = undoAllowed.get() === "true";
  redraw();
}

function applyLanguage() {
  document.documentElement.lang = words().tag;
  document.title = `Fourcast ${words().say("playground")}`;
  game.lang = language.get();
  words().translate(document);
  write("share", words().say("copyLink"));
  write("copy-curl", words().say("copyCommand"));
  session.attempt(reporter.translate());
}

function turnToBoard() {
  session.say(undefined);
  scrollTo({ top: 0, behavior: "instant" });
  game.focus();
}

function toGame() {
  puzzles.close();
  turnToBoard();
}

/** @param {Promise<void>} opening */
function toPuzzle(opening) {
  turnToBoard();
  return session.attemptPuzzle(opening);
}

/** @param {Opening} opening */
async function startGame(opening) {
  toGame();
  try {
    await keeper.start(opening);
  } catch (error) {
    if (!(error instanceof ServiceError)) throw error;
    setup.reopen(error);
  }
}

function openSetup() {
  if (!play.game) return;
  if (!keeper.underWay) return setup.open(play.game, "");
  keeper.keepLinkedGame();
  redraw();
  setup.open(play.game, words().say(keeper.unsaved ? "keptUntilLeft" : "kept"));
}

function wireControls() {
  const copied = () => ({ copy: words().say("copyLink"), copied: words().say("copied") });
  copyOnPress("share", () => sharedLink(session), copied);
  onPress("new-game", openSetup);
  onPress("open-puzzle", () => toPuzzle(puzzles.ask(dailyPuzzle())));
  onPress("analyse", () => {
    analysis.on = !analysis.on;
    redraw();
  });
  game.addEventListener("fourcast-land", (event) => click(event.detail));
  addEventListener("keydown", ignoreHeldEnter);
  for (const event of ["storage", "visibilitychange"]) {
    addEventListener(event, () => document.hidden || keeper.catchUp().finally(redraw));
  }
}

wireKeyForm(game);
applyLanguage();
applySettings();
revealPage();

const catalogue = await session.api.rules();
const setup = new Setup(catalogue, startGame);
keeper.levelStrengths = { ...catalogue.level_strengths };
wireSettings(catalogue.languages, applySettings, applyLanguage);
wireControls();

const linkedPuzzle = readPuzzle(linkField);
const unfinished = await openFirstGame(session, keeper);
if (linkedPuzzle) await toPuzzle(puzzles.ask(linkedPuzzle));
const choice = unfinished && !linkedPuzzle && (await savedGames.offer(unfinished));
game.focus();
if (choice === "new") openSetup();
if (choice !== "other" && !puzzles.shown) await play.reply();
