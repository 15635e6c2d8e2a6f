// Joins the game to the page: controls call the models, and every change redraws the views from them.

/** @import { Game } from "./types.js" */
import { Analysis } from "./analysis.js";
import { Api, ServiceError } from "./api.js";
import { Board } from "./board/board.js";
import { byId, copyOnPress, enable, keepingFocus, onPress, set, write } from "./dom.js";
import { Hints } from "./hints.js";
import { linkTo, showAddress } from "./link.js";
import { FRIEND, awaitsPerson, positionOf } from "./match.js";
import { Opener } from "./opener.js";
import { Play } from "./play.js";
import { Replay } from "./replay.js";
import { undoAllowed } from "./settings.js";
import { click } from "./sound.js";
import { showAnalysis, showHint } from "./views/advice.js";
import { Notice } from "./views/notice.js";
import { showExchange } from "./views/request.js";
import { betterMoves, showReview, wireReview } from "./views/review.js";
import { SavedGames } from "./views/saved.js";
import { showResult, showScoreboard, status } from "./views/score.js";
import { wireSettings } from "./views/settings.js";
import { Setup } from "./views/setup.js";
import { sidesOf } from "./words.js";

const notice = new Notice(render, focusBoard);
const api = new Api(notice, showExchange);
const play = new Play(api, render);
const hints = new Hints(api, render);
const analysis = new Analysis(api, render);
const replay = new Replay(api, render);
const board = new Board(byId("board"), byId("keys"), (cell) => attempt(play.move(cell)), click);
const savedGames = new SavedGames(({ name }) => toBoard(opener.saved(name).then(() => play.reply())), render);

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

/**
 * Turns the player to the board, for a task that puts another game on it.
 * @type {typeof attempt}
 */
function toBoard(task, tell) {
  notice.say("");
  scrollTo({ top: 0, behavior: "instant" });
  board.focus();
  return attempt(task, tell);
}

function render() {
  const { game } = play;
  if (game) keepingFocus(() => draw(game), focusBoard);
}

function focusBoard() {
  board.focus();
}

/** @param {Game} game */
function draw(game) {
  replay.follow(game.state);
  const { match } = game;
  const reviewed = replay.shown?.state;
  const state = reviewed ?? game.state;
  // In a review the scores are of the moves that the shown one was chosen from, and so speak for its player.
  const choices = reviewed !== undefined && state.ply > 0;
  const analysed = choices ? state.history.slice(0, -1) : state.history;
  attempt(analysis.follow(reviewed || awaitsPerson(game) ? positionOf(state, analysed) : undefined));
  hints.follow(play.canMove ? state : undefined);

  byId("table").hidden = false;
  document.body.classList.toggle("reviewing", reviewed !== undefined);
  board.show({
    state,
    sides: sidesOf(match),
    playable: play.canMove,
    busy: play.busy || replay.busy,
    closed: reviewed !== undefined,
    pending: play.pending,
    outlined: hints.hint ? [hints.hint.move] : betterMoves(replay),
    scores: analysis.solution?.ranked_moves.filter(({ move }) => move.index !== state.last_move?.index),
    threats: analysis.on ? state.threats : [],
  });
  showScoreboard(game);
  write("status", reviewed ? `Reviewing move ${state.ply} of ${game.state.ply}.` : status(game, play, notice.stalled));
  showResult(game, replay);
  showHint(hints.hint);
  showAnalysis({ match, state }, analysis, choices);
  showReview(match, replay);
  savedGames.show(play.slot.name);
  showAddress(game, play.slot.name);
  byId("unsaved").hidden = !play.unsaved;
  byId("undo").hidden = undoAllowed.get() !== "true";
  enable("undo", play.canUndo && !reviewed);
  enable("hint", hints.available);
  set(byId("analyse"), { "aria-checked": analysis.on });
}

/** A position from a review is shared for two players, or the computer would move on from it at once. */
function sharedLink() {
  if (!play.game) return location.href;
  const state = replay.shown?.state;
  return linkTo(state ? { state, match: { ...play.game.match, opponent: FRIEND } } : play.game);
}

function wireControls() {
  wireSettings(render);
  wireReview(replay, (ply) => attempt(replay.go(ply)));
  copyOnPress("share", sharedLink);
  onPress("undo", () => attempt(play.undo()));
  onPress("hint", () => attempt(play.slot.stale ? play.catchUp() : hints.ask(() => play.countHint())));
  onPress("analyse", () => {
    analysis.on = !analysis.on;
    render();
  });
  onPress("rematch", () => toBoard(play.rematch()));
  onPress("open-review", async () => {
    if (play.game) await attempt(replay.open(play.game.state));
    byId("step").focus({ preventScroll: true });
  });
  onPress("close-review", () => {
    replay.close();
    render();
    byId("open-review").focus();
  });
  // A held Enter would press a button over and over, and Undo would then take back the whole game.
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  for (const event of ["storage", "visibilitychange"]) {
    addEventListener(event, () => document.hidden || attempt(play.catchUp().finally(render)));
  }
}

wireControls();
const catalogue = await api.rules();
const opener = new Opener(play, notice, [...catalogue.levels, FRIEND]);
const setup = new Setup(catalogue, (opening) => toBoard(play.start(opening), (refusal) => setup.reopen(refusal)));
const openSetup = () => play.game && setup.open(play.game, play.underWay);
onPress("new-game", openSetup);

const saved = await opener.first();
const choice = saved && (await savedGames.offer(saved));
if (choice) board.focus();
if (choice === "new") openSetup();
if (choice !== "other") await play.reply();
