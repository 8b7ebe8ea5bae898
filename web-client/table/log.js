/** The match in words. */

/** @import { GameEvent } from "../kit/board.d.ts" */
/** @import { Happening } from "../net/viewer.js" */
/** @import { Bundle } from "../games/registry.js" */
import { fill, h } from "../kit/dom.js";
import { has, list, t } from "../kit/i18n.js";
import { sheet } from "../ui/dialog.js";

export class Log {
  #lines = h("ol", "log-lines");
  #voice = h("div", { class: "sr-only", "aria-live": "polite" });
  #home = h("section", { class: "log", tabindex: 0, "aria-label": t("table.log") }, this.#lines);
  element = h("div", "log-place", this.#home, this.#voice);
  /** The last line that was not just the start of a turn. */
  latest = "";
  #close = () => {};

  /**
   * @param {Bundle} bundle
   * @param {(seq: number) => void} [seek] Makes each line a link to its moment.
   */
  constructor(bundle, seek) {
    this.bundle = bundle;
    this.seek = seek;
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
      happenings.slice(Math.max(0, start)).flatMap((one) => this.#tell(one, names)),
    );
    this.#reveal();
  };

  /** @type {(happening: Happening, names: string[]) => void} */
  add = (happening, names) => {
    const lines = this.#tell(happening, names);
    this.#lines.append(...lines);
    this.announce(lines.map((line) => line.textContent).join(" "));
    this.#reveal();
  };

  /** @param {string} text For screen readers. */
  announce(text) {
    this.#voice.append(h("p", null, text));
    if (this.#voice.children.length > 4) this.#voice.children[0].remove();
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

  open() {
    this.#close = sheet(t("table.log"), this.#lines, {
      closed: () => this.#home.append(this.#lines),
    });
    this.#reveal(this.#lines.querySelector(".now"));
  }

  /** @param {Element | null} [line] */
  #reveal(line) {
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
      const onclick = () => {
        this.#close();
        this.seek?.(seq);
      };
      const content = this.seek ? h("button", { onclick, tabindex: -1 }, text) : text;
      return [h("li", { class: event.type === "turn" && "turn", "data-seq": seq }, content)];
    });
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
    case "handed_over":
    case "reseated":
      return t(`event.${type}`, { name, by: names[event.by] });
    case "joined":
    case "left":
      return t(`event.${type}`, event);
  }
  const told = game.narrate?.(event, names, catalogue);
  if (told !== undefined) return told;
  // A newer server may tell of things that we have no words for.
  return has(`event.${type}`) ? t(`event.${type}`, { ...event, name }) : null;
};
