/** The replay of a finished match, and the look back through a running one. */

/** @import { GameEvent } from "../kit/board.d.ts" */
/** @import { ReviewSheet } from "../review/review.js" */
/** @import { MatchScreen } from "../screens/match.js" */
/** @import { IconName } from "../ui/icons.js" */
/** @import { Moment, Viewpoint } from "./moments.js" */
import { fill, h, stylesheet } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { clamp } from "../kit/motion.js";
import { sound } from "../kit/sound.js";
import { Alerts } from "../table/alerts.js";
import { TableLayout } from "../table/layout.js";
import { canMove } from "../table/views.js";
import { namesAt } from "../ui/avatar.js";
import { button, select } from "../ui/controls.js";
import { sheetIsOpen } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { rename } from "../ui/router.js";
import { scoreChart } from "./chart.js";
import { openExtras } from "./extras.js";
import { loadMoments } from "./history.js";
import { indexAt, nextTurn, viewAt } from "./moments.js";

const MOVE_MS = 900;
const SPEEDS = [0.5, 1, 2, 4, 8];

export class Replay {
  index = 0;
  /** Whether the review is open, or is to open at once. The address says so, for a reload. */
  reviewing = false;
  #speed = 1;
  #timer = 0;
  #addressTimer = 0;
  #signal = new AbortController().signal;
  #review = /** @type {Promise<ReviewSheet> | null} */ (null);
  /** Whether a practice turn has the screen. */
  #covered = false;

  /**
   * @param {MatchScreen} screen
   * @param {URLSearchParams} [link]
   */
  static async load(screen, link) {
    const { client } = screen;
    const [{ moments, seat: own, over }] = await Promise.all([
      loadMoments(screen, true),
      stylesheet(new URL("../style/replay.css", import.meta.url)),
      stylesheet(new URL("../style/sheets.css", import.meta.url)),
    ]);
    const asked = link?.get("seat") ?? "all";
    const seat = asked in client.lead.table.seats && /^\d$/.test(asked) ? Number(asked) : null;
    const viewpoint = over ? seat ?? (asked === "table" ? asked : "all") : own ?? "table";
    const seq = link ? Number(link.get("at")) || 0 : over ? 0 : Infinity;
    const replay = new Replay(screen, moments, viewpoint, over, indexAt(moments, seq));
    replay.reviewing = over && !!link?.has("review");
    return replay;
  }

  /**
   * @param {MatchScreen} screen
   * @param {Moment[]} moments
   * @param {Viewpoint} viewpoint
   * @param {boolean} over
   * @param {number} index
   */
  constructor(screen, moments, viewpoint, over, index) {
    this.screen = screen;
    this.moments = moments;
    this.viewpoint = viewpoint;
    this.over = over;
    this.index = index;
    this.layout = new TableLayout(screen.bundle, {
      seek: (seq) => this.seek(indexAt(moments, seq)),
    });
    this.chart = scoreChart(moments, (to) => this.seek(to));
    this.slider = h("input", {
      type: "range",
      max: moments.length - 1,
      "aria-label": t("replay.moment"),
      "data-key": "slider",
      oninput: () => this.seek(this.slider.valueAsNumber),
    });
    this.counter = h("span", { class: "counter", "aria-hidden": true });
    this.toggle = button(t("replay.play"), () => this.#play(!this.#timer), {
      icon: "play",
      bare: true,
      primary: true,
      key: "play",
    });
  }

  get moment() {
    return this.moments[this.index];
  }

  /** The query of a link to this moment. */
  get link() {
    return {
      m: this.screen.client.match,
      at: this.moment.seq,
      ...this.over && { seat: this.viewpoint },
    };
  }

  /** @param {AbortSignal} signal */
  mount(signal) {
    const { layout, screen, moments } = this;
    this.#signal = signal;
    /** @type {(key: string, name: IconName, work: () => unknown) => HTMLElement} */
    const control = (key, name, work) =>
      button(t(`replay.${key}`), work, { icon: name, bare: true, key });
    const leave = button(t(this.over ? "replay.leave" : "replay.live"), () => this.leave(), {
      key: "leave",
      primary: !this.over,
    });
    const names = namesAt(moments[moments.length - 1].table);
    /** @type {[Viewpoint, string][]} */
    const viewpoints = [
      ["all", t("replay.all_hands")],
      ["table", t("replay.no_hands")],
      ...names.map((name, seat) => /** @type {[Viewpoint, string]} */ ([seat, name])),
    ];
    layout.element.classList.add("replay");
    layout.log.element.prepend(this.chart.element);
    layout.tools.append(
      leave,
      this.over
        ? select(
          { "aria-label": t("replay.eyes"), "data-key": "eyes" },
          viewpoints,
          this.viewpoint,
          (chosen) => {
            this.viewpoint = chosen;
            this.#show(true);
          },
        )
        : h("span", "grow"),
      ...this.over
        ? [button(t("table.review"), () => this.#coach("open"), { icon: "chart", key: "review" })]
        : [],
      control("more", "menu", () => {
        this.#play(false);
        openExtras(this);
      }),
    );
    if (this.over) layout.badges.append(control("hint", "bulb", () => this.#coach("hint")));
    const speeds = SPEEDS.map((speed) => /** @type {[number, string]} */ ([speed, `${speed}×`]));
    layout.element.append(h(
      "div",
      "transport",
      h("div", "scrubber", this.slider, this.counter),
      h(
        "div",
        "keys",
        control("turn_back", "first", () => this.#stepTurn(-1)),
        control("move_back", "back", () => this.#stepMove(-1)),
        this.toggle,
        control("move_on", "next", () => this.#stepMove(1)),
        control("turn_on", "last", () => this.#stepTurn(1)),
        select(
          { "aria-label": t("replay.speed"), "data-key": "speed" },
          speeds,
          1,
          (speed) => this.#speed = speed,
        ),
      ),
    ));
    layout.mount(screen.root, signal);
    layout.log.replace(moments, names);
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    if (!this.over) this.#followTable(leave, signal);
    layout.log.dock(matchMedia("(min-width: 1300px)").matches);
    signal.addEventListener("abort", () => [this.#timer, this.#addressTimer].forEach(clearTimeout));
    this.#show(true);
    this.toggle.focus();
    if (this.reviewing) this.#coach("open");
  }

  leave() {
    const { screen } = this, { match, lead } = screen.client;
    renameOutsideClub({ m: match, ...lead.seat === null && { watch: 1 } });
    screen.showTable();
  }

  /** @param {"open" | "hint"} work */
  async #coach(work) {
    this.#play(false);
    this.#review ??= import("../review/review.js").then(({ ReviewSheet }) =>
      ReviewSheet.load(this)
    );
    const review = await this.#review.catch((error) => {
      this.#review = null;
      throw error;
    });
    if (!this.#signal.aborted) await review[work]();
  }

  /**
   * Show another table in this one's place until `lifetime` ends. False if that cannot be now.
   * @param {TableLayout} layout
   * @param {AbortController} lifetime
   */
  cover(layout, lifetime) {
    if (this.#covered || this.#signal.aborted) return false;
    this.#play(false);
    this.#covered = true;
    layout.mount(this.screen.root, lifetime.signal);
    this.#signal.addEventListener("abort", () => lifetime.abort(), { signal: lifetime.signal });
    lifetime.signal.addEventListener("abort", () => {
      this.#covered = false;
      if (this.#signal.aborted) return;
      fill(this.screen.root, this.layout.element);
      this.#show(true);
      this.toggle.focus();
    });
    return true;
  }

  /** @type {(from: number, to: number) => void} Play the moves between these entries. */
  watch = (from, to) => {
    this.seek(indexAt(this.moments, from));
    this.#timer = setTimeout(() => this.#play(true, indexAt(this.moments, to)), MOVE_MS);
  };

  /**
   * The match goes on behind a look back: tell of what cannot wait, and return when it ends.
   * @param {HTMLElement} leave The button back to the table.
   * @param {AbortSignal} signal
   */
  #followTable(leave, signal) {
    const { layout, screen } = this, { client } = screen;
    const alerts = new Alerts({
      screen,
      layout,
      signal,
      get viewer() {
        return client.lead;
      },
    });
    layout.element.append(alerts.element);
    let wasDue = client.viewers.some(canMove);
    const follow = () => {
      if (client.lead.table.result) return this.leave();
      alerts.show();
      const due = client.viewers.some(canMove);
      if (due === wasDue) return;
      if ((wasDue = due)) sound("turn");
      fill(leave, t(due ? "replay.your_turn" : "replay.live"));
    };
    client.listen((viewer, event) => {
      follow();
      if (viewer !== client.lead || event.type !== "update" || signal.aborted) return;
      alerts.announce(/** @type {GameEvent[]} */ (event.events));
    }, signal);
    queueMicrotask(follow);
  }

  /** @param {number} index */
  seek(index) {
    this.#play(false);
    this.#goTo(index, false);
  }

  /** @param {1 | -1} way */
  #stepMove(way) {
    this.#play(false);
    this.#goTo(this.index + way, true);
  }

  /** @param {1 | -1} way */
  #stepTurn(way) {
    this.seek(nextTurn(this.moments, this.index, way));
  }

  /** @type {(index: number, animate: boolean) => void} */
  #goTo = (index, animate) => {
    const from = this.index;
    this.index = clamp(index, 0, this.moments.length - 1);
    if (this.index === from) return;
    this.#show(!animate || this.index !== from + 1 || this.moment.undone);
  };

  /** @param {boolean} on */
  #play(on, end = this.moments.length - 1) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const label = t(on ? "replay.pause" : "replay.play");
    this.toggle.setAttribute("aria-label", this.toggle.title = label);
    fill(this.toggle, icon(on ? "pause" : "play"));
    if (!on) return;
    const advance = () => {
      this.#goTo(this.index === end ? 0 : this.index + 1, this.#speed < 8);
      if (this.index === end) this.#play(false);
      else this.#timer = setTimeout(advance, MOVE_MS / this.#speed);
    };
    advance();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const target = /** @type {Element} */ (event.target);
    const taken = target.matches(event.key === " " ? "button, select" : "select, [data-target]");
    if (taken || this.#covered || sheetIsOpen() || event.altKey || event.metaKey || event.ctrlKey) {
      return;
    }
    const step = (/** @type {1 | -1} */ way) =>
      event.shiftKey ? this.#stepTurn(way) : this.#stepMove(way);
    const work = {
      " ": () => this.#play(!this.#timer),
      ArrowLeft: () => step(-1),
      ArrowRight: () => step(1),
      PageUp: () => this.#stepTurn(-1),
      PageDown: () => this.#stepTurn(1),
      Home: () => this.seek(0),
      End: () => this.seek(Infinity),
    }[event.key];
    if (!work) return;
    event.preventDefault();
    work();
  }

  /** @param {boolean} jumped */
  #show(jumped) {
    const { index, layout, moment: { seq, events } } = this;
    const view = viewAt(this.moments, index, this.viewpoint, this.over ? "replay" : "review");
    layout.log.mark(seq);
    layout.show(view, jumped ? [] : events, jumped);
    this.chart.mark(index);
    this.slider.value = String(index);
    this.counter.textContent = `${index + 1} / ${this.moments.length}`;
    this.slider.setAttribute("aria-valuetext", `${this.counter.textContent} ${layout.log.latest}`);
    this.updateAddress();
  }

  /** Safari throws once a page changes its address too often, so this waits a moment. */
  updateAddress(reviewing = this.reviewing) {
    this.reviewing = reviewing;
    clearTimeout(this.#addressTimer);
    if (!this.over || this.#signal.aborted) return;
    const query = { ...this.link, ...reviewing && { review: 1 } };
    this.#addressTimer = setTimeout(() => renameOutsideClub(query), 400);
  }
}

/** @type {typeof rename} A club's page keeps its address, which leads on to the next round. */
const renameOutsideClub = (query) => {
  if (!new URLSearchParams(location.search).has("club")) rename(query);
};
