/** What nobody at a table must miss: the clock, the last round, a pause, and who wants a seat. */

/** @import { GameEvent } from "../kit/board.d.ts" */
/** @import { Child } from "../kit/dom.js" */
/** @import { Viewer } from "../net/viewer.js" */
/** @import { MatchScreen } from "../screens/match.js" */
/** @import { TableLayout } from "./layout.js" */
import { fill, h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { nameOf, namesAt } from "../ui/avatar.js";
import { button } from "../ui/controls.js";
import { notice } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { narrate } from "./log.js";
import { Requests } from "./requests.js";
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

/** A box that is filled again only when its subject changes, so that its buttons stay put. */
class Banner {
  #subject = "";

  /** @param {string} kind */
  constructor(kind) {
    this.element = h("div", { class: kind, role: "status", "data-guarded": true });
  }

  /** @type {(subject: string, content: () => Child[]) => void} No subject empties it. */
  show = (subject, content) => {
    if (this.#subject === (this.#subject = subject)) return;
    fill(this.element, ...subject ? content() : []);
  };
}

export class Alerts {
  #requests = new Requests();
  #away = new Banner("alert");
  #idle = new Banner("alert");
  #pause = new Banner("paused");
  element = h("div", "alerts", this.#requests.element, this.#away.element, this.#idle.element);
  /** Lies over the board. */
  paused = this.#pause.element;
  #clock = h("span", { class: "badge clock", role: "timer" });
  #lastRound = h("span", "badge last-round", t("table.last_round"));
  #watchers = h("span", "badge");
  #timer = 0;
  /** The idle seat that this device has chosen to wait for. */
  #excused = /** @type {number | undefined} */ (undefined);

  /** @param {{ screen: MatchScreen, layout: TableLayout, viewer: Viewer, signal: AbortSignal }} table */
  constructor(table) {
    this.table = table;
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
    this.#requests.show(viewer);
    this.#offerSeatBack();
    this.#offerRobot();
    this.#offerResume();
  }

  /** @param {GameEvent[]} events */
  announce(events) {
    const { screen, viewer } = this.table;
    for (const event of events.filter(({ type }) => NOTABLE.includes(type))) {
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

  #offerSeatBack() {
    const { viewer: { table }, screen: { client } } = this.table;
    const away = client.viewers.find(({ seat }) =>
      !table.result && seat !== null && table.seats[seat].away
    );
    const takeBack = () => away?.call("POST", `/seats/${away.seat}/hand-over?seq=${away.seq}`, {});
    this.#away.show(String(away?.seat ?? ""), () => [
      h("p", null, t("table.bot_plays", { name: table.seats[String(away?.seat)].name })),
      button(t("table.take_back"), takeBack, { key: "take-back", primary: true }),
    ]);
  }

  #offerRobot() {
    const { viewer: { table, presence, seq }, screen: { client } } = this.table;
    const { idle } = presence;
    if (idle !== this.#excused) this.#excused = undefined;
    const offered = idle !== undefined && idle === table.turn && idle !== this.#excused &&
      client.leader && !client.at(idle) && !table.seats[idle].bot && !isPaused(table);
    const standIn = () =>
      client.leader?.call("POST", `/seats/${idle}/hand-over?seq=${seq}`, { bot: "normal" });
    const wait = () => {
      this.#excused = idle;
      this.show();
    };
    this.#idle.show(offered ? String(idle) : "", () => [
      h("p", null, t("table.idle", { name: nameOf(table.seats[String(idle)]) })),
      h(
        "div",
        "row",
        button(t("table.wait"), wait, { key: "wait" }),
        button(t("table.stand_in"), standIn, { key: "stand-in", icon: "robot" }),
      ),
    ]);
  }

  #offerResume() {
    const { viewer: { table }, screen: { client } } = this.table;
    const resume = () => client.leader?.call("POST", "/pause", { paused: false });
    const host = nameOf(table.seats[table.host]);
    this.#pause.show(isPaused(table) ? `${!!client.leader} ${host}` : "", () => [
      h(
        "div",
        null,
        icon("pause"),
        h("h2", null, t("table.paused")),
        client.leader
          ? button(t("table.resume"), resume, { icon: "play", key: "resume", primary: true })
          : h("p", null, t("table.paused.about", { name: host })),
      ),
    ]);
  }
}
