/** @import { Client, Host, State } from "../types.js" */
import { FourcastElement } from "../base.js";
import { CONTROLS } from "../styles/controls.js";
import { GAME } from "../styles/game.js";
import { TABLE } from "../styles/table.js";
import { THEME } from "../styles/theme.js";
import { FIELDS, readOpening, readPuzzle } from "./fields.js";
import { Session, plainHost } from "./session.js";
import { GameView } from "./views/game.js";
import { template } from "./views/template.js";

const CONNECTION = ["service", "api-key"];
const NAMES = ["player-name", "opponent-name"];

/** `<fourcast-game>` is a whole game: it reads its attributes, and tells the page of each move. */
export class GameElement extends FourcastElement {
  static observedAttributes = [...FIELDS, ...CONNECTION, ...NAMES, "lang"];

  /** @type {Session | undefined} Made when it is first needed, so that the playground can bring its own host. */
  #session;
  /** @type {GameView | undefined} */
  #view;
  /** @type {Client | Promise<Client> | undefined} */
  #client;
  /** @type {string | undefined} */
  #apiKey;
  /** Whether the page chooses the games, in place of the attributes. */
  #hosted = false;
  /** @type {Set<string>} The attributes that have changed since they were last acted on. */
  #changed = new Set();
  /** @type {State | undefined} */
  #announced;
  #shadow = this.buildShadow([THEME, CONTROLS, TABLE, GAME], template());

  constructor() {
    super();
    this.takeEarlyProperties(["client", "apiKey"]);
  }

  /** The state of the game or puzzle, once the service has given it. */
  get state() {
    return (this.#session?.puzzles.shown ?? this.#session?.play.game)?.state;
  }

  get client() {
    return this.#client;
  }

  set client(client) {
    this.#client = client;
    this.#session?.patience.wakeAll();
  }

  get apiKey() {
    return this.#apiKey ?? this.getAttribute("api-key") ?? undefined;
  }

  set apiKey(key) {
    this.#apiKey = key;
    this.#session?.patience.wakeAll();
  }

  connectedCallback() {
    queueMicrotask(() => this.#update());
  }

  disconnectedCallback() {
    // An element that is only being moved is back in the page by then.
    queueMicrotask(() => this.isConnected || this.#session?.stop());
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    if (before === after) return;
    this.#changed.add(name);
    queueMicrotask(() => this.#update());
  }

  /** Gives the keys to the board. */
  focus() {
    this.#view?.focusBoard();
  }

  /**
   * For the playground, which opens, keeps and analyses the games itself. It is no part of the package's interface.
   * @param {Host} host
   */
  attach(host) {
    this.#hosted = true;
    return this.#startSession(host);
  }

  /** Draws again, after a change to what the host shows. */
  redraw() {
    if (!this.#session || !this.#view) return;
    this.#session.follow();
    this.#shadow.wrapper.lang = this.#session.words.tag;
    this.#view.draw();
    this.#session.host.drawn();
    const { state } = this;
    if (!state || state === this.#announced) return;
    this.#announced = state;
    this.#announce("fourcast-change", state);
  }

  /** @param {Host} host */
  #startSession(host) {
    const settings = {
      connection: () => ({ service: this.#service(), apiKey: this.apiKey?.trim() ?? "", client: this.#client }),
      language: () => this.language,
      names: () => NAMES.map((name) => this.getAttribute(name)),
    };
    this.#session = new Session(settings, host, {
      changed: () => this.redraw(),
      moved: (state) => {
        this.#announce("fourcast-move", state);
        if (!state.to_move) this.#announce("fourcast-end", state);
      },
      ended: (state) => this.#announce("fourcast-end", state),
    });
    this.#view = new GameView(this.#shadow.root, this.#session);
    return this.#session;
  }

  /** The address may have a path, for a service behind a proxy. */
  #service() {
    const address = this.getAttribute("service")?.trim();
    if (address) return address.replace(/\/*$/, "/");
    // A bundler that makes a classic script leaves `import.meta` empty.
    return `${new URL(import.meta.url ?? document.baseURI).origin}/`;
  }

  /** Attributes that change together are acted on together. */
  #update() {
    if (!this.isConnected) return;
    const session = this.#session ?? this.#startSession(plainHost());
    const changed = this.#changed;
    this.#changed = new Set();
    if (CONNECTION.some((name) => changed.has(name))) session.patience.wakeAll();
    if (changed.has("lang")) session.translate();
    if (!this.#hosted) this.#followFields(session, changed);
    this.redraw();
  }

  /**
   * @param {Session} session
   * @param {Set<string>} changed
   */
  async #followFields(session, changed) {
    const { play, puzzles } = session;
    // A page that keeps `moves` in step with the game's events is not asking for a new game.
    if (this.getAttribute("moves") === this.state?.moves) changed.delete("moves");
    const source = this.getAttribute.bind(this);
    const puzzle = readPuzzle(source);
    const isOpen = puzzle ? puzzles.shown || puzzles.finding : play.game || play.opening;
    if (!isOpen || FIELDS.some((name) => changed.has(name))) {
      session.message = undefined;
      if (puzzle) {
        play.cancel();
        play.game = undefined;
        return session.attemptPuzzle(puzzles.ask(puzzle));
      }
      puzzles.close();
      await session.visit(readOpening(source), (words) => words.say("badGame"));
    }
    await play.reply();
  }

  /**
   * @param {string} type
   * @param {State} detail
   */
  #announce(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
