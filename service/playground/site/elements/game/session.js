/** @import { Settings } from "./api.js" */
/** @import { Listener } from "./play.js" */
/** @import { Cell, Game, Host, Opening, RecentGame } from "../types.js" */
/** @import { Words } from "../words/index.js" */
import { wordsIn } from "../words/index.js";
import { Api } from "./api.js";
import { ServiceError } from "./errors.js";
import { Hints } from "./hints.js";
import { FRIEND, OPPONENTS, awaitsPerson, faultOf, playerIn } from "./match.js";
import { Patience } from "./patience.js";
import { sidesOf } from "./phrases.js";
import { Play } from "./play.js";
import { Puzzles } from "./puzzles.js";
import { withGame } from "./recent.js";
import { Replay } from "./replay.js";

/**
 * @typedef {object} Message
 * @property {(words: Words) => string} text
 * @property {string} [detail] The service's own account, which is in English.
 */

/** Everything that one `<fourcast-game>` knows, and what its controls do. It draws nothing. */
export class Session {
  /** @type {Message | undefined} What the player is being told, until they dismiss it. */
  message;
  undoAllowed = true;
  #settings;
  #listener;

  /**
   * @param {Settings & { names: () => (string | null)[] }} settings
   * @param {Host} host
   * @param {Listener} listener
   */
  constructor(settings, host, listener) {
    this.#settings = settings;
    this.#listener = listener;
    this.host = host;
    this.patience = new Patience(listener.changed);
    this.api = new Api(settings, this.patience, host.observe);
    this.play = new Play(this.api, host, listener);
    this.puzzles = new Puzzles(this.api, listener);
    this.hints = new Hints(this.api, listener.changed);
    this.replay = new Replay(this.api, listener.changed);
  }

  get words() {
    return wordsIn(this.#settings.language());
  }

  get hasKey() {
    return this.#settings.connection().apiKey !== "";
  }

  /** @returns {Game | undefined} The puzzle, else the step of the review, else the game. */
  get shown() {
    const { game } = this.play;
    return this.puzzles.shown ?? (game && { match: game.match, state: this.replay.shown?.state ?? game.state });
  }

  /** The move of the review that has just been played on the board. */
  get judged() {
    const { shown } = this.replay;
    return shown?.depth === 0 ? shown.move : undefined;
  }

  /** @param {Game} game */
  sidesOf({ match }) {
    return sidesOf(match, this.words, this.#settings.names());
  }

  /** Points the review and the hint at what is on the board. */
  follow() {
    const { play, puzzles, hints, replay } = this;
    const puzzle = puzzles.shown;
    replay.follow(puzzle ? undefined : play.game?.state);
    if (puzzle) hints.follow(awaitsPerson(puzzle) ? puzzle.state : undefined, puzzles.advice);
    else hints.follow(play.canMove ? play.game?.state : undefined);
  }

  /** @param {Message | undefined} message */
  say(message) {
    this.message = message;
    this.#listener.changed();
  }

  /**
   * Tells the player if the service refuses a task, and returns whether it went through. Outages never get here,
   * because the API waits them out.
   * @param {Promise<unknown>} task
   * @param {Message["text"]} [text]
   */
  async attempt(task, text = (words) => words.say("refused")) {
    try {
      await task;
      return true;
    } catch (error) {
      if (!(error instanceof ServiceError)) throw error;
      this.say({ text, detail: error.message });
      return false;
    }
  }

  /**
   * Shows a game that comes from outside and so may be wrong, and returns whether it could.
   * @param {Opening} opening
   * @param {Message["text"]} failure
   * @param {() => void} [accepted]
   */
  async visit(opening, failure, accepted) {
    const fault = faultOf(opening.match);
    if (!fault) return this.attempt(this.play.visit(opening, accepted), failure);
    this.say({ text: (words) => `${failure(words)} ${words.say(fault, { opponents: OPPONENTS.join(", ") })}` });
    return false;
  }

  /** @param {Promise<void>} opening A puzzle's. */
  attemptPuzzle(opening) {
    return this.attempt(opening, (words) => words.say("badPuzzle"));
  }

  /** @param {Cell} cell */
  move(cell) {
    return this.attempt((this.puzzles.shown ? this.puzzles : this.play).move(cell));
  }

  async hint() {
    if (this.puzzles.shown) await this.attempt(this.hints.next(() => {}));
    else if (!this.host.isBehind()) await this.attempt(this.hints.next(() => this.play.countHint()));
  }

  async review() {
    if (!this.play.game) return;
    const { match, state } = this.play.game;
    await this.attempt(this.replay.open(state, match.opponent === FRIEND ? undefined : playerIn(match, 0)));
  }

  /** Asks again for the coach's sentences that are on show. */
  translate() {
    for (const model of [this.hints, this.replay, this.puzzles]) this.attempt(model.translate());
  }

  /** Drops every request, for an element that has left the page. */
  stop() {
    this.play.cancel();
    this.hints.follow(undefined);
    this.replay.close();
    this.puzzles.close();
  }
}

/**
 * On any page but the playground, nothing is stored: the recent games last as long as the element.
 * @returns {Host}
 */
export function plainHost() {
  /** @type {RecentGame[]} */
  let recent = [];
  return {
    recentGames: () => recent,
    keep: (opening) => void (recent = withGame(recent, opening, opening.match.strength)),
    isBehind: () => false,
    observe: () => {},
    annotate: () => ({}),
    drawn: () => {},
  };
}
