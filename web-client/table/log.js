/** The match in words. */

/** @import { GameEvent } from "../kit/board.d.ts" */
/** @import { Happening } from "../net/viewer.js" */
/** @import { Bundle } from "../games/registry.js" */
import { fill, h } from "../kit/dom.js";
import { has, list, t } from "../kit/i18n.js";
import { button } from "../ui/controls.js";
import { sheet } from "../ui/dialog.js";

/** These happen to the table, and have no place on the board. */
const PLACELESS = [
  "joined",
  "left",
  "started",
  "turn",
  "undone",
  "hint_taken",
  "helpers_changed",
  "handed_over",
  "taken_back",
  "reseated",
  "timed_out",
  "last_round",
  "forked",
  "finished",
  "paused",
  "resumed",
  "ended",
];

/** Where table.css has room for the log beside the board. */
const roomy = matchMedia("(min-aspect-ratio: 5/4) and (min-width: 1000px) and (min-height: 600px)");

export class Log {
  #lines = h("ol", {
    class: "log-lines",
    onkeydown: (/** @type {KeyboardEvent} */ event) => this.#step(event),
  });
  #voice = h("div", { class: "sr-only", "aria-live": "polite" });
  #home = h("section", { class: "log", tabindex: 0, "aria-label": t("table.log") }, this.#lines);
  element = h("div", "log-place", this.#home, this.#voice);
  button = button(t("table.log"), () => this.#toggle(), { icon: "log", bare: true, key: "log" });
  /** The last line that was not just the start of a turn. */
  latest = "";
  #unannounced = /** @type {(string | null)[]} */ ([]);
  #close = () => {};

  /**
   * @param {Bundle} bundle
   * @param {object} callbacks What a tap on a line does.
   * @param {(seq: number) => void} [callbacks.seek] Goes to its moment.
   * @param {(events: GameEvent[]) => void} callbacks.locate Points out its place.
   */
  constructor(bundle, { seek, locate }) {
    this.bundle = bundle;
    this.seek = seek;
    this.locate = locate;
  }

  /** @type {(happenings: Happening[], names: string[]) => void} */
  replace = (happenings, names) => {
    this.latest = "";
    // Before the start, a seat's number may have meant someone else.
    const start = happenings.findIndex(({ events }) =>
      events.some(({ type }) => type === "started")
    );
    fill(
      this.#lines,
      withoutReseating(happenings.slice(Math.max(0, start))).flatMap((one) =>
        this.#tell(one, names)
      ),
    );
    this.#reveal();
  };

  /** @type {(happening: Happening, names: string[]) => void} */
  add = (happening, names) => {
    const lines = this.#tell(happening, names);
    this.#lines.append(...lines);
    // What happened is heard before the prompt. Whose turn it is waits, as the prompt may say it.
    const turns = lines.filter((line) => line.classList.contains("turn"));
    const news = lines.filter((line) => !turns.includes(line)).map((line) => line.textContent);
    if (news.length) this.announce(news.join(" "));
    this.#unannounced.push(...turns.map((line) => line.textContent));
    this.#reveal();
  };

  /** @param {string | null} prompt Announce whose turn has begun, unless the prompt says so too. */
  announceTurn(prompt) {
    const lines = this.#unannounced.splice(0).filter((line) => line !== prompt);
    if (lines.length) this.announce(lines.join(" "));
  }

  /** @param {string} text For screen readers. */
  announce(text) {
    this.#voice.append(h("p", null, text));
    if (this.#voice.children.length > 8) this.#voice.children[0].remove();
  }

  /** Remove what was announced. */
  silence() {
    this.#unannounced = [];
    fill(this.#voice);
  }

  /** @param {number} seq Show where a replay has got to. */
  mark(seq) {
    this.latest = "";
    let current;
    for (const line of /** @type {Iterable<HTMLElement>} */ (this.#lines.children)) {
      const at = Number(line.dataset.seq);
      line.classList.toggle("now", at === seq);
      if (at <= seq) current = line;
      if (at <= seq && !line.classList.contains("turn")) this.latest = line.textContent ?? "";
    }
    this.#reveal(current);
  }

  /** @param {boolean} docked Whether it lies beside the board, on a screen with room for that. */
  dock(docked) {
    this.element.classList.toggle("docked", docked);
    this.button.setAttribute("aria-expanded", String(docked && roomy.matches));
    this.#reveal(this.#lines.querySelector(".now"));
  }

  #toggle() {
    if (roomy.matches) return this.dock(!this.element.classList.contains("docked"));
    this.#close = sheet(t("table.log"), this.#lines, {
      closed: () => this.#home.append(this.#lines),
    });
    this.#reveal(this.#lines.querySelector(".now"));
  }

  /** @param {KeyboardEvent} event The lines are one stop for Tab, and arrows move between them. */
  #step(event) {
    const way = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!way) return;
    const buttons = [...this.#lines.querySelectorAll("button")];
    buttons[buttons.findIndex((one) => one === event.target) + way]?.focus();
    event.preventDefault();
  }

  /** @param {Element | null} [line] */
  #reveal(line) {
    const buttons = this.#lines.querySelectorAll("button");
    this.#lines.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    (line?.querySelector("button") ?? buttons[buttons.length - 1])?.setAttribute("tabindex", "0");
    const scroller = this.#lines.parentElement;
    if (!scroller?.clientHeight) return;
    scroller.scrollTop = line instanceof HTMLElement
      ? line.offsetTop - scroller.clientHeight / 2
      : scroller.scrollHeight;
  }

  /** @type {(happening: Happening, names: string[]) => HTMLElement[]} */
  #tell = ({ seq, events }, names) =>
    events.flatMap((event) => {
      const text = narrate(this.bundle, event, names);
      if (!text) return [];
      if (event.type !== "turn") this.latest = text;
      const { game, catalogue } = this.bundle;
      const placed = !PLACELESS.includes(event.type) && game.hasPlace(event, catalogue);
      const onclick = () => {
        this.#close();
        this.seek?.(seq);
        if (placed) this.locate(events);
      };
      const content = this.seek || placed ? h("button", { onclick, tabindex: -1 }, text) : text;
      return [h("li", { class: event.type === "turn" && "turn", "data-seq": seq }, content)];
    });
}

/** @param {Happening[]} happenings A fork seats its players and starts again, which is no news. */
function withoutReseating(happenings) {
  let seating = false;
  /** @param {GameEvent} event */
  const isNews = ({ type }) => {
    const wasSeating = seating;
    seating = type === "forked" || seating && type !== "started";
    return !wasSeating;
  };
  return happenings.map(({ seq, events }) => ({ seq, events: events.filter(isNews) }));
}

/** @type {(bundle: Bundle, event: GameEvent, names: string[]) => string | null} */
export const narrate = ({ game, catalogue }, event, names) => {
  const { type } = event;
  const name = names[event.seat ?? event.first];
  switch (type) {
    case "helpers_changed": {
      const helpers = list(
        (event.helpers ?? []).map((/** @type {string} */ one) => t(`helper.${one}`)),
      );
      return t(helpers ? "event.helpers_changed" : "event.helpers_changed.none", { name, helpers });
    }
    case "reseated":
      // Nobody can let themselves in, so that stands for `zootable reseat`.
      if (event.by === event.seat) return t("event.reseated.operator", { name });
      return t("event.reseated", { name, by: names[event.by] });
    case "paused":
    case "resumed":
    case "ended":
      return t(name ? `event.${type}` : `event.${type}.unnamed`, { name });
    case "last_round":
      if (event.organiser) return t("event.last_round.unnamed");
      break;
    case "joined":
    case "left":
      return t(`event.${type}`, event);
  }
  const told = game.narrate?.(event, names, catalogue);
  if (told !== undefined) return told;
  // A newer server may tell of things that we have no words for.
  return has(`event.${type}`) ? t(`event.${type}`, { ...event, name }) : null;
};
