// Joins the game to the page: controls call the models, and every change redraws the page from them.

/** @import { Fields, Game } from "./types.js" */
import { Analysis } from "./analysis.js";
import { Api, ServiceError } from "./api.js";
import { Board } from "./board/board.js";
import { byId, copyOnPress, find, keepingFocus, onPress } from "./dom.js";
import { Hints } from "./hints.js";
import { linkTo, linkToPuzzle, readPuzzleLink, showAddress } from "./link.js";
import { FRIEND, awaitsPerson, opponents, positionOf } from "./match.js";
import { Opener } from "./opener.js";
import { Play } from "./play.js";
import { Puzzles, dailyPuzzle } from "./puzzles.js";
import { Replay } from "./replay.js";
import { barAlways } from "./settings.js";
import { click } from "./sound.js";
import { Notice } from "./views/notice.js";
import { showPage } from "./views/page.js";
import { showExchange } from "./views/request.js";
import { wireReview } from "./views/review.js";
import { SavedGames } from "./views/saved.js";
import { wireSettings } from "./views/settings.js";
import { Setup } from "./views/setup.js";

const notice = new Notice(render, focusBoard);
const api = new Api(notice, showExchange);
const play = new Play(api, render);
const puzzles = new Puzzles(api, render);
const hints = new Hints(api, render);
const analysis = new Analysis(api, render);
const replay = new Replay(api, render);
const board = new Board(
  byId("board"),
  byId("keys"),
  (cell) => attempt((puzzles.shown ? puzzles : play).move(cell)),
  click,
);
const savedGames = new SavedGames(({ name }) => toGame(opener.saved(name).then(() => play.reply())), render);

/**
 * Tells the player when the service refuses a request. Outages never get here: the API waits them out.
 * @param {Promise<unknown>} task
 * @param {(refusal: ServiceError) => void} [tell]
 */
async function attempt(task, tell = ({ message }) => notice.say(message)) {
  try {
    await task;
  } catch (error) {
    if (!(error instanceof ServiceError)) throw error;
    tell(error);
  }
}

function focusBoard() {
  board.focus();
}

function turnToBoard() {
  notice.say("");
  scrollTo({ top: 0, behavior: "instant" });
  board.focus();
}

/**
 * For a task that puts another game on the board.
 * @type {typeof attempt}
 */
function toGame(task, tell) {
  puzzles.close();
  turnToBoard();
  return attempt(task, tell);
}

/** @param {Fields} fields */
function toPuzzle(fields) {
  replay.close();
  turnToBoard();
  return attempt(puzzles.open(fields), ({ message }) => notice.say(`The puzzle cannot be opened. ${message}`));
}

function render() {
  const { game } = play;
  if (!game) return;
  follow(game);
  keepingFocus(() => {
    showPage(game, { play, replay, puzzles, hints, analysis }, board, notice.stalled);
    savedGames.show(play.slot.name);
  }, focusBoard);
  showAddress(game, play.slot.name, puzzles.shown?.puzzle);
}

/**
 * Points the review, the hint and the analysis at what is on the board.
 * @param {Game} game
 */
function follow(game) {
  replay.follow(game.state);
  const [puzzle, reviewed] = [puzzles.shown, replay.shown];
  if (puzzle) hints.follow(awaitsPerson(puzzle) ? puzzle.state : undefined, puzzles.advice);
  else hints.follow(play.canMove ? game.state : undefined);

  // A reviewed move is scored among the moves that it was chosen from, so that every score speaks for its player.
  const state = reviewed?.state ?? game.state;
  const judged = reviewed?.move && reviewed.depth === 0;
  const scored = analysis.on && !puzzle && (judged || (reviewed ? state.to_move : awaitsPerson(game)));
  attempt(
    analysis.followScores(scored ? positionOf(state, state.history.slice(0, judged ? -1 : undefined)) : undefined),
  );
  const bar = !puzzle && (analysis.on || reviewed || barAlways.get() === "true");
  attempt(analysis.followChances(bar ? positionOf(state) : undefined));
}

/** A position from a review is shared for two players, or the computer would move on from it at once. */
function sharedLink() {
  if (puzzles.shown) return linkToPuzzle(puzzles.shown.puzzle);
  if (!play.game) return location.href;
  const state = replay.shown?.state;
  return linkTo(state ? { state, match: { ...play.game.match, opponent: FRIEND } } : play.game);
}

function askHint() {
  if (puzzles.shown) return hints.next(() => {});
  return play.slot.stale ? play.catchUp() : hints.next(() => play.countHint());
}

function wireControls() {
  wireReview(replay, (ply, depth) => attempt(replay.go(ply, depth)));
  copyOnPress("share", sharedLink);
  onPress("undo", () => attempt(play.undo()));
  onPress("hint", () => attempt(askHint()));
  onPress("analyse", () => {
    analysis.on = !analysis.on;
    render();
  });
  onPress("rematch", () => toGame(play.rematch()));
  onPress("open-review", async () => {
    if (play.game) await attempt(replay.open(play.game.state));
    byId("step").focus({ preventScroll: true });
  });
  onPress("close-review", () => {
    replay.close();
    render();
    byId("open-review").focus();
  });
  onPress("open-puzzle", () => toPuzzle(dailyPuzzle()));
  onPress("another-puzzle", () => toPuzzle({ win_in: Number(find("win-in", HTMLSelectElement).value) }));
  onPress("close-puzzle", () => toGame(play.reply()));
  // A held Enter would press a button over and over, and Undo would then take back the whole game.
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  for (const event of ["storage", "visibilitychange"]) {
    addEventListener(event, () => document.hidden || attempt(play.catchUp().finally(render)));
  }
}

const catalogue = await api.rules();
const opener = new Opener(play, notice, opponents(catalogue));
const setup = new Setup(catalogue, (opening) => toGame(play.start(opening), (refusal) => setup.reopen(refusal)));
const openSetup = () => play.game && setup.open(play.game, play.underWay);
onPress("new-game", openSetup);
wireSettings(catalogue.languages, render, () =>
  [hints, replay, puzzles].forEach((model) => attempt(model.translate())),
);
wireControls();

const linkedPuzzle = readPuzzleLink(new URLSearchParams(location.search));
const saved = await opener.first();
if (linkedPuzzle) await toPuzzle(linkedPuzzle);
const choice = saved && !linkedPuzzle && (await savedGames.offer(saved));
if (choice) board.focus();
if (choice === "new") openSetup();
if (choice !== "other" && !puzzles.shown) await play.reply();
