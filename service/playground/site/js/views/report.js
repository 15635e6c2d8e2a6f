/** @import { Session } from "../../elements/game/session.js" */
/** @import { Report } from "../../elements/types.js" */
/** @import { Reporter } from "../report.js" */
import { coached } from "../../elements/game/views/coach.js";
import { showCounts } from "../../elements/game/views/score.js";
import { byId, enable, html, onPress, write } from "../dom.js";
import { recentGames } from "../recent.js";
import { words } from "../words/index.js";

/** The card with the report on the player's last games. */
export class ReportCard {
  /** @type {Report | undefined} */
  #listed;
  #session;
  #reporter;
  #replay;

  /**
   * @param {Session} session
   * @param {Reporter} reporter
   * @param {(missed: Report["puzzles"][number]) => void} replay
   */
  constructor(session, reporter, replay) {
    this.#session = session;
    this.#reporter = reporter;
    this.#replay = replay;
    onPress("write-report", () => session.attempt(reporter.write()));
  }

  show() {
    const { shown, busy, current } = this.#reporter;
    byId("report").hidden = recentGames().length === 0;
    write("write-report", words().say(busy ? "writingReport" : shown ? "updateReport" : "showReport"));
    enable("write-report", !busy && !current);
    byId("report-body").hidden = !shown;
    if (shown && shown.report !== this.#listed) this.#list(shown.report);
    this.#listed = shown?.report;
  }

  /** @param {Report} report */
  #list({ wins, draws, losses, accuracy, complete, habits, puzzles }) {
    const own = words();
    showCounts(byId("report-counts"), [
      [own.say("won"), wins],
      [own.say("tied"), draws],
      [own.say("lost"), losses],
      [own.say("accuracy"), accuracy === undefined ? "–" : own.percent(accuracy / 100)],
    ]);
    byId("report-partial").hidden = complete;
    byId("no-habits").hidden = habits.length > 0;
    byId("habits").replaceChildren(...habits.map(({ text }) => html("li", {}, coached(this.#session, text))));
    byId("no-missed").hidden = puzzles.length > 0;
    byId("missed").replaceChildren(...puzzles.map((missed) => this.#missedRow(missed)));
  }

  /** @param {Report["puzzles"][number]} missed */
  #missedRow(missed) {
    const title = words().say("missedAt", { game: missed.game + 1, ply: missed.ply, count: missed.win_in });
    const label = words().say("playAgain");
    const button = html("button", { class: "small", "aria-label": `${label}: ${title}` }, label);
    button.addEventListener("click", () => this.#replay(missed));
    return html("li", {}, html("span", {}, title), button);
  }
}
