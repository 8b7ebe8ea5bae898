/** What nobody at a table must miss: the clock, the last round, a pause, and who wants a seat. */

/** @import { GameEvent } from "../kit/board.d.ts" */
/** @import { Banners } from "./banners.js" */
/** @import { Viewer } from "../net/viewer.js" */
/** @import { MatchScreen } from "../screens/match.js" */
/** @import { TableLayout } from "./layout.js" */
import { fill, h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { namesAt } from "../ui/avatar.js";
import { notice } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { narrate } from "./log.js";
import { isPaused } from "./views.js";

/** The events that get a notice as well as their line in the log. */
const NOTABLE = [
  "reseated",
  "handed_over",
  "taken_back",
  "timed_out",
  "last_round",
  "resumed",
  "ended",
];

/** @typedef {{ screen: MatchScreen, layout: TableLayout, viewer: Viewer, signal: AbortSignal }} Watched */

export class Alerts {
  element = h("div", { class: "alerts", "aria-live": "polite" });
  /** Lies over the board. */
  overlay = h("div", "overlay");
  /** Most games need none, so they are loaded with the first. */
  #banners = /** @type {Banners | null} */ (null);
  #clock = h("span", { class: "badge clock", role: "timer" });
  #lastRound = h("span", "badge last-round", t("table.last_round"));
  #watchers = h("span", "badge");
  #timer = 0;

  /** @param {Watched} table */
  constructor(table) {
    this.table = table;
    if (table.screen.label) table.layout.badges.append(h("span", "badge", table.screen.label));
    table.layout.badges.append(this.#lastRound, this.#clock, this.#watchers);
    table.signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  show() {
    const { viewer, layout: { view }, screen } = this.table, { table, presence } = viewer;
    const last = table.last_round || view && screen.bundle.game.lastRound?.(view);
    this.#lastRound.hidden = !last || !!table.result;
    const n = presence.watching;
    this.#watchers.hidden = !n;
    this.#watchers.title = t("table.watching", { n });
    fill(this.#watchers, icon("eye"), n, h("span", "sr-only", t("table.watching", { n: "" })));
    this.#tick();
    const away = Object.values(table.seats).some((seat) => seat.away);
    if (this.#banners) this.#banners.show();
    else if (away || table.paused || presence.requests?.length || presence.idle !== undefined) {
      this.#loadBanners();
    }
  }

  async #loadBanners() {
    const { Banners } = await import("./banners.js");
    (this.#banners ??= new Banners(this.table, this.element, this.overlay)).show();
  }

  /** @param {GameEvent[]} events */
  announce(events) {
    const { screen, viewer } = this.table;
    for (const event of events.filter(({ type }) => NOTABLE.includes(type))) {
      // A banner says that, and does not lie over the scores.
      if (event.type === "handed_over" && screen.client.at(event.seat)) continue;
      notice(narrate(screen.bundle, event, namesAt(viewer.table)) ?? "");
    }
  }

  #tick() {
    clearTimeout(this.#timer);
    const { remaining, table } = this.table.viewer;
    this.#clock.hidden = remaining === null || !!table.result || isPaused(table);
    if (remaining === null || this.#clock.hidden) return;
    const seconds = Math.ceil(remaining / 1000);
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    fill(this.#clock, icon("clock"), time);
    this.#clock.classList.toggle("urgent", seconds <= 10);
    if (remaining) this.#timer = setTimeout(() => this.#tick(), remaining % 1000 + 5);
  }
}
