/** The replay of a finished match, and the look back through a running one. */

/** @import { View } from "../kit/board.d.ts" */
/** @import { Viewer } from "../net/viewer.js" */
/** @import { MatchScreen } from "../screens/match.js" */
/** @import { IconName } from "../ui/icons.js" */
/** @import { Moment } from "./moments.js" */
import { fill, h, stylesheet } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { clamp } from "../kit/motion.js";
import { sound } from "../kit/sound.js";
import { insist } from "../net/api.js";
import { eventsIn, TableLayout } from "../table/layout.js";
import { namesAt } from "../ui/avatar.js";
import { button, select } from "../ui/controls.js";
import { sheetIsOpen } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { rename } from "../ui/router.js";
import { scoreChart } from "./chart.js";
import { openExtras } from "./extras.js";
import { indexAt, nextTurn, unfold } from "./moments.js";

const BEAT = 900;
const SPEEDS = [0.5, 1, 2, 4, 8];

/** @typedef {number | "all" | "table"} Eyes A seat's, every seat's, or a spectator's. */

export class Replay {
  index = 0;
  #speed = 1;
  #timer = 0;
  #renaming = 0;

  /**
   * @param {MatchScreen} screen
   * @param {Viewer | null} viewer Whose past to show of a running match; null for a spectator's.
   * @param {URLSearchParams} [link]
   */
  static async load(screen, viewer, link) {
    const { client, bundle } = screen, over = !!client.lead.table.result;
    const token = over ? client.lead.token : viewer?.token;
    const [history] = await Promise.all([
      insist("GET", `matches/${client.match}/history${over ? "?seat=all" : ""}`, { token }),
      stylesheet(new URL("../style/replay.css", import.meta.url)),
      stylesheet(new URL("../style/sheets.css", import.meta.url)),
    ]);
    const moments = unfold(history, over ? undefined : bundle.game.fleeting);
    const asked = link?.get("seat") ?? "all";
    const seat = asked in client.lead.table.seats && /^\d$/.test(asked) ? Number(asked) : null;
    const eyes = over ? seat ?? (asked === "table" ? asked : "all") : viewer?.seat ?? "table";
    const seq = link ? Number(link.get("at")) || 0 : over ? 0 : Infinity;
    return new Replay(screen, moments, eyes, over, indexAt(moments, seq));
  }

  /**
   * @param {MatchScreen} screen
   * @param {Moment[]} moments
   * @param {Eyes} eyes
   * @param {boolean} over
   * @param {number} index
   */
  constructor(screen, moments, eyes, over, index) {
    this.screen = screen;
    this.moments = moments;
    this.eyes = eyes;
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
      ...this.over && { seat: this.eyes },
    };
  }

  /** @param {AbortSignal} signal */
  mount(signal) {
    const { layout, screen, moments } = this;
    /** @type {(key: string, name: IconName, work: () => unknown) => HTMLElement} */
    const control = (key, name, work) =>
      button(t(`replay.${key}`), work, { icon: name, bare: true, key });
    const leave = button(t(this.over ? "replay.leave" : "replay.live"), () => {
      rename({ m: screen.client.match, ...screen.client.lead.seat === null && { watch: 1 } });
      screen.showTable();
    }, { key: "leave", primary: !this.over });
    const names = namesAt(moments[moments.length - 1].table);
    /** @type {[Eyes, string][]} */
    const eyes = [
      ["all", t("replay.all_hands")],
      ["table", t("replay.no_hands")],
      ...names.map((name, seat) => /** @type {[Eyes, string]} */ ([seat, name])),
    ];
    layout.element.classList.add("replay");
    layout.log.element.prepend(this.chart.element);
    layout.tools.append(
      leave,
      this.over
        ? select(
          { "aria-label": t("replay.eyes"), "data-key": "eyes" },
          eyes,
          this.eyes,
          (chosen) => {
            this.eyes = chosen;
            this.#show(true);
          },
        )
        : h("span", "grow"),
      control("more", "menu", () => {
        this.#play(false);
        openExtras(this);
      }),
    );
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
    addEventListener("keydown", (event) => this.#press(event), { signal });
    screen.client.listen((viewer, news) => {
      const mine = news.type === "update" &&
        news.events.some(({ type, seat }) => type === "turn" && seat === viewer.seat);
      if (!mine) return;
      sound("turn");
      fill(leave, t("replay.your_turn"));
    }, signal);
    signal.addEventListener("abort", () => [this.#timer, this.#renaming].forEach(clearTimeout));
    this.#show(true);
    this.toggle.focus();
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
  #play(on) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const label = t(on ? "replay.pause" : "replay.play");
    this.toggle.setAttribute("aria-label", this.toggle.title = label);
    fill(this.toggle, icon(on ? "pause" : "play"));
    if (!on) return;
    const end = this.moments.length - 1;
    const advance = () => {
      this.#goTo(this.index === end ? 0 : this.index + 1, this.#speed < 8);
      if (this.index === end) this.#play(false);
      else this.#timer = setTimeout(advance, BEAT / this.#speed);
    };
    advance();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const target = /** @type {Element} */ (event.target);
    const taken = target.matches(event.key === " " ? "button, select" : "select, [data-target]");
    if (taken || sheetIsOpen() || event.altKey || event.metaKey || event.ctrlKey) return;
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
    const { eyes, index, layout, moment: { seq, table, hands, events } } = this;
    const seat = typeof eyes === "number" ? eyes : null;
    /** @type {View} */
    const view = {
      mode: this.over ? "replay" : "review",
      seq,
      table,
      game: table.game,
      seat,
      mine: seat === null ? null : hands[seat] ?? {},
      hands: eyes === "all" ? hands : null,
      legal: [],
      advice: null,
      advised: false,
      hint: null,
      helpers: [],
      events: eventsIn(this.moments.slice(0, index + 1)),
      guided: false,
    };
    layout.log.mark(seq);
    layout.show(view, jumped ? [] : events, jumped);
    this.chart.mark(index);
    this.slider.value = String(index);
    this.counter.textContent = `${index + 1} / ${this.moments.length}`;
    this.slider.setAttribute("aria-valuetext", `${this.counter.textContent} ${layout.log.latest}`);
    // Safari throws once a page changes its address too often.
    clearTimeout(this.#renaming);
    if (this.over) this.#renaming = setTimeout(() => rename(this.link), 400);
  }
}
