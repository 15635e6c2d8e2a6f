/** @import { Session } from "../session.js" */
/** @import { Scope } from "../../dom.js" */
/** @import { Game, Sides } from "../../types.js" */
/** @import { Words } from "../../words/index.js" */
import { BoardElement } from "../../board/element.js";
import { isMoveKey } from "../../board/grid.js";
import { ignoreHeldEnter, within } from "../../dom.js";
import { rulesFields } from "../../position.js";
import { drawSeed } from "../match.js";
import { PuzzleCard, puzzleName, showHint, showNote } from "./coach.js";
import { Notice } from "./notice.js";
import { ReviewCard } from "./review.js";
import { showResult, showScoreboard } from "./score.js";
import { statusLine } from "./status.js";

/**
 * @typedef {object} Table What every part of one drawing needs.
 * @property {Scope} ui
 * @property {Session} session
 * @property {Sides} sides
 * @property {Words} words
 */

/** Joins the game's controls to its session, and draws the whole game from it. */
export class GameView {
  #root;
  #ui;
  #session;
  #board;
  #notice;
  #puzzle;
  #review;

  /**
   * @param {ShadowRoot} root
   * @param {Session} session
   */
  constructor(root, session) {
    this.#root = root;
    this.#ui = within(root);
    this.#session = session;
    this.#board = this.#ui.find("board", BoardElement);
    this.#notice = new Notice(this.#ui, session);
    this.#puzzle = new PuzzleCard();
    this.#review = new ReviewCard(this.#ui, session);
    this.#wireButtons();
    this.#wireBoard();
  }

  focusBoard() {
    this.#board.focus();
  }

  draw() {
    const { shown, words } = this.#session;
    const change = () => {
      words.translate(this.#root);
      this.#notice.show();
      this.#ui.byId("table").hidden = !shown;
      if (shown) this.#drawTable(shown);
    };
    this.#ui.keepingFocus(change, () => this.focusBoard());
  }

  /** @param {Game} shown */
  #drawTable(shown) {
    const session = this.#session;
    const { play, puzzles, replay, hints, words } = session;
    const ui = this.#ui;
    const table = { ui, session, words, sides: session.sidesOf(shown) };
    const puzzle = puzzles.shown;
    const game = puzzle ?? play.game ?? shown;

    ui.byId("layout").classList.toggle("reviewing", replay.shown !== undefined);
    this.#drawBoard(shown, table);
    showScoreboard(table, game, puzzle && puzzleName(puzzle.puzzle, words));
    ui.write("status", statusLine(table, game));
    showResult(table, game);
    showHint(table);
    showNote(table, game);
    this.#puzzle.show(table);
    this.#review.show(table);

    ui.byId("undo").hidden = !session.undoAllowed || puzzle !== undefined;
    ui.byId("claim").hidden = !play.canClaim || puzzle !== undefined;
    ui.byId("close-puzzle").hidden = !puzzle || !play.game;
    ui.enable("undo", play.canUndo && !replay.shown);
    ui.enable("hint", hints.available);
  }

  /**
   * @param {Game} shown
   * @param {Table} table
   */
  #drawBoard({ state }, { session, sides, words }) {
    const { play, puzzles, replay, hints, judged } = session;
    const board = this.#board;
    const playable = puzzles.shown ? puzzles.canMove : play.canMove && !puzzles.busy;
    board.lang = words.tag;
    board.setAttribute("first-name", sides.first.name);
    board.setAttribute("second-name", sides.second.name);
    board.toggleAttribute("swapped", sides.first.seat === 1);
    board.toggleAttribute("disabled", !playable);
    board.toggleAttribute("readonly", replay.shown !== undefined);
    board.toggleAttribute("busy", puzzles.busy || hints.busy || (!puzzles.shown && (play.busy || replay.busy)));

    const better = judged?.better;
    const faulty = judged?.reasons[0]?.cells.filter(({ index }) => index !== better?.index);
    board.show(state, {
      pending: (puzzles.shown ? puzzles : play).pending,
      best: hints.told ? hints.step?.cells : better && [better],
      marks: hints.told ? [] : (hints.step?.cells ?? faulty),
      ...session.host.annotate(),
    });
  }

  #wireButtons() {
    const session = this.#session;
    const { play, puzzles, replay } = session;
    const { onPress, byId, find } = this.#ui;
    onPress("undo", () => session.attempt(play.undo()));
    onPress("hint", () => session.hint());
    onPress("claim", () => play.claimDraw());
    onPress("rematch", () => {
      this.#turnToBoard();
      session.attempt(play.rematch());
    });
    onPress("open-review", async () => {
      await session.review();
      byId("step").focus({ preventScroll: true });
    });
    onPress("close-review", () => {
      replay.close();
      session.say(undefined);
      byId("open-review").focus();
    });
    onPress("another", () => {
      const rules = puzzles.shown && rulesFields(puzzles.shown.state.rules);
      const win_in = Number(find("win-in", HTMLSelectElement).value);
      this.#turnToBoard();
      session.attemptPuzzle(puzzles.ask({ ...rules, win_in, seed: drawSeed() }));
    });
    onPress("close-puzzle", () => {
      puzzles.close();
      this.#turnToBoard();
      play.reply();
    });
  }

  #wireBoard() {
    this.#board.addEventListener("fourcast-choose", (event) => this.#session.move(event.detail));
    this.#ui.byId("layout").addEventListener("keydown", (event) => {
      ignoreHeldEnter(event);
      // After a press of Hint or Undo the focus is on that button, and a typed move is still meant for the board.
      if (!(event.target instanceof HTMLButtonElement) || !isMoveKey(event)) return;
      event.preventDefault();
      this.#board.dispatchEvent(new KeyboardEvent("keydown", { key: event.key, repeat: event.repeat }));
    });
  }

  #turnToBoard() {
    this.#session.say(undefined);
    this.#ui.byId("table").scrollIntoView({ block: "nearest", behavior: "instant" });
    this.focusBoard();
  }
}
