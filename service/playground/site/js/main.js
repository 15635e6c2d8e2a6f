// Joins the game to the page: controls call the models, and every change redraws the views from them.

/** @import { Opening } from "./types.js" */
import { Analysis } from "./analysis.js";
import { Api, ServiceError } from "./api.js";
import { byId, copyOnPress, enable, onPress, set } from "./dom.js";
import { linkTo, readLink } from "./link.js";
import { FRIEND, beforeUndo, isComputer, newMatch } from "./match.js";
import { Play } from "./play.js";
import { Replay } from "./replay.js";
import { wireMute } from "./sound.js";
import { loadGame } from "./storage.js";
import { showAnalysis, showHint } from "./views/advice.js";
import { Board } from "./views/board.js";
import { Notice } from "./views/notice.js";
import { showExchange } from "./views/request.js";
import { offerToContinue } from "./views/resume.js";
import { betterMoves, showReview, wireReview } from "./views/review.js";
import { showResult, showScoreboard, showStatus } from "./views/score.js";
import { Setup } from "./views/setup.js";

const notice = new Notice();
const api = new Api(notice, showExchange);
const play = new Play(api, render);
const analysis = new Analysis(api, render);
const replay = new Replay(api, render);
const board = new Board((cell) => attempt(play.move(cell)));

/**
 * Tells the player when the service refuses a request. Outages never get here: the API waits them out.
 * @param {Promise<void>} task
 * @param {(detail: string) => void} [tell]
 */
async function attempt(task, tell = (detail) => notice.say(detail)) {
  try {
    await task;
  } catch (error) {
    if (!(error instanceof ServiceError)) throw error;
    tell(error.message);
  }
}

function render() {
  const { game } = play;
  if (!game) return;
  replay.follow(game.state);
  const { match } = game;
  const state = replay.shown?.state ?? game.state;
  attempt(analysis.follow(replay.shown || !isComputer(match, state.to_move) ? state : undefined));

  byId("table").hidden = false;
  board.show({
    match,
    state,
    playable: play.canMove,
    busy: play.busy || replay.busy,
    open: game.state.legal_moves,
    outlined: play.hint ? [play.hint.move] : betterMoves(replay),
    scores: analysis.solution?.ranked_moves ?? [],
    threats: analysis.on ? state.threats : [],
  });
  showScoreboard(game);
  showStatus(game, replay.shown?.state);
  showResult(game, replay);
  showHint(play.hint);
  showAnalysis({ match, state }, analysis);
  showReview(match, replay);
  enable("undo", beforeUndo(game) !== undefined);
  enable("hint", play.canHint);
  set(byId("analyse"), { "aria-checked": analysis.on });
}

function wireControls() {
  wireMute();
  wireReview(replay, (ply) => attempt(replay.go(ply)));
  copyOnPress("share", () => (play.game ? linkTo(play.game) : location.href));
  onPress("undo", () => attempt(play.undo()));
  onPress("hint", () => attempt(play.askHint()));
  onPress("analyse", () => {
    analysis.on = !analysis.on;
    render();
  });
  onPress("rematch", () => {
    board.focus();
    attempt(play.rematch());
  });
  onPress("open-review", async () => {
    if (play.game) await attempt(replay.open(play.game.state));
    byId("step").focus({ preventScroll: true });
  });
  onPress("close-review", () => {
    replay.close();
    render();
    byId("open-review").focus();
  });
}

/**
 * Opens the linked game, else the saved one, else a new one.
 * @param {string[]} opponents
 * @param {Setup} setup
 */
async function openFirstGame(opponents, setup) {
  /** @type {Opening} */
  const fresh = { position: {}, match: newMatch("normal", 0) };
  /** @type {(opening: Opening, source: string) => Promise<void>} */
  const visit = async (opening, source) => {
    /** @param {string} detail */
    const refuse = (detail) => notice.say(`${source} cannot be opened. ${detail}`);
    if (opponents.includes(opening.match.opponent)) await attempt(play.visit(opening), refuse);
    else refuse(`Its opponent is not one of ${opponents.join(", ")}.`);
    if (!play.game) await attempt(play.visit(fresh));
  };

  const linked = readLink(new URLSearchParams(location.search));
  if (linked) {
    // Otherwise a reload would go back to the link's position, and not to the game played since.
    history.replaceState(null, "", location.pathname);
    return visit(linked, "The link");
  }

  const saved = loadGame();
  if (saved === "newer") notice.say("The saved game is from a newer Fourcast. Playing here replaces it.");
  if (saved === "damaged") notice.say("The saved game is damaged, so this is a new one.");
  if (typeof saved === "string") return attempt(play.visit(fresh));
  if (!saved.position.moves) return visit(saved, "The saved game");

  await attempt(play.visit(fresh));
  if (await offerToContinue(saved)) await visit(saved, "The saved game");
  else setup.open(play.game);
}

wireControls();
const catalogue = await api.rules();
const setup = new Setup(catalogue, (opening) => attempt(play.open(opening), (detail) => setup.reopen(detail)));
onPress("new-game", () => setup.open(play.game));
await openFirstGame([...catalogue.levels, FRIEND], setup);
