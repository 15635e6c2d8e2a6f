/** @import { Session } from "../elements/game/session.js" */
/** @import { RecentGame, Report } from "../elements/types.js" */
import { Latest } from "../elements/game/latest.js";
import { askAbout } from "../elements/game/recent.js";
import { recentGames } from "./recent.js";
import { language } from "./settings.js";

/** The coach's report on the player's last games. */
export class Reporter {
  /** @type {{ report: Report, games: RecentGame[], language: string } | undefined} */
  shown;
  #session;
  #writing;

  /**
   * @param {Session} session
   * @param {() => void} changed
   */
  constructor(session, changed) {
    this.#session = session;
    this.#writing = new Latest(changed);
  }

  get busy() {
    return this.#writing.busy;
  }

  /** Whether the report on show is of the games as they now stand. */
  get current() {
    return JSON.stringify(this.shown?.games) === JSON.stringify(recentGames());
  }

  write(games = recentGames()) {
    return this.#writing.run(async (signal) => {
      this.shown = await this.#ask(games, signal);
    });
  }

  async translate() {
    if (this.shown) await this.write(this.shown.games);
  }

  /**
   * Puts a missed win on the board.
   * @param {Report["puzzles"][number]} missed
   */
  async replay(missed) {
    const written = this.shown;
    if (!written) return;
    await this.#session.puzzles.open(async (signal) => {
      if (written.language === language.get()) return missed;
      const { report } = await this.#ask(written.games, signal);
      return report.puzzles.find(({ game, ply }) => game === missed.game && ply === missed.ply) ?? missed;
    });
  }

  /**
   * @param {RecentGame[]} games
   * @param {AbortSignal} signal
   */
  async #ask(games, signal) {
    const { api } = this.#session;
    return { games, language: language.get(), report: await askAbout(api, games, api.report, signal) };
  }
}
