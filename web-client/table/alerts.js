/** What the table must not miss: the clock, the last round, and people asking for a seat. */

/** @import { GameEvent } from "../kit/board.d.ts" */
/** @import { Viewer } from "../net/viewer.js" */
/** @import { LiveTable } from "./live.js" */
import { fill, h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { namesAt } from "../ui/avatar.js";
import { button } from "../ui/controls.js";
import { notice } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { narrate } from "./log.js";
import { Requests } from "./requests.js";

const PROCLAIMED = ["reseated", "handed_over", "taken_back", "timed_out", "last_round"];

export class Alerts {
  #requests = new Requests();
  #offer = h("div", "alert");
  element = h("div", "alerts", this.#requests.element, this.#offer);
  #clock = h("span", { class: "badge clock", role: "timer" });
  #lastRound = h("span", "badge last-round", t("table.last_round"));
  #watchers = h("span", "badge");
  #timer = 0;
  #away = /** @type {Viewer | undefined} */ (undefined);

  /** @param {LiveTable} live */
  constructor(live) {
    this.live = live;
    live.layout.badges.append(this.#lastRound, this.#clock, this.#watchers);
    live.signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  show() {
    const { viewer: { table, presence }, layout: { view }, screen } = this.live;
    const last = table.last_round || view && screen.bundle.game.lastRound?.(view);
    this.#lastRound.hidden = !last || !!table.result;
    const n = presence.watching;
    this.#watchers.hidden = !n;
    this.#watchers.title = t("table.watching", { n });
    fill(this.#watchers, icon("eye"), n, h("span", "sr-only", t("table.watching", { n: "" })));
    this.#tick();
    this.#requests.show(this.live.viewer);
    this.#offerSeatsBack();
  }

  /** @param {GameEvent[]} events */
  proclaim(events) {
    const { screen, viewer } = this.live;
    for (const event of events.filter(({ type }) => PROCLAIMED.includes(type))) {
      notice(narrate(screen.bundle, event, namesAt(viewer.table)) ?? "");
    }
  }

  #tick() {
    clearTimeout(this.#timer);
    const { deadline, table } = this.live.viewer;
    this.#clock.hidden = deadline === null || !!table.result;
    if (deadline === null) return;
    const left = Math.max(0, deadline - Date.now()), seconds = Math.ceil(left / 1000);
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    fill(this.#clock, icon("clock"), time);
    this.#clock.classList.toggle("urgent", seconds <= 10);
    if (left) this.#timer = setTimeout(() => this.#tick(), left % 1000 + 5);
  }

  #offerSeatsBack() {
    const { viewer: { table }, screen: { client } } = this.live;
    const away = client.viewers.find(({ seat }) =>
      !table.result && seat !== null && table.seats[seat].away
    );
    if (this.#away === (this.#away = away)) return;
    if (!away) return fill(this.#offer);
    const takeBack = () => away.call("POST", `/seats/${away.seat}/hand-over`, {});
    fill(
      this.#offer,
      h("p", null, t("table.bot_plays", { name: table.seats[String(away.seat)].name })),
      button(t("table.take_back"), takeBack, { key: "take-back", primary: true }),
    );
  }
}
