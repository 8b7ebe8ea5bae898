/** What surrounds a board, live or in a replay: the players, the prompt and the log. */

/** @import { Action, Cover, GameEvent, Shell, View } from "../kit/board.d.ts" */
/** @import { Bundle } from "../games/registry.js" */
/** @import { Presence } from "../types/protocol.d.ts" */
import { fill, h } from "../kit/dom.js";
import { breadth, list, t } from "../kit/i18n.js";
import { canSpeak, speak } from "../kit/sound.js";
import { recall } from "../kit/storage.js";
import { nameOf, namesAt } from "../ui/avatar.js";
import { button } from "../ui/controls.js";
import { notice, sheet } from "../ui/dialog.js";
import { Log } from "./log.js";
import { Strip } from "./strip.js";

export class TableLayout {
  root = h("div", "board");
  tools = h("div", "tools");
  /** Between the prompt and the log's button: the clock and the like. */
  badges = h("div", "badges");
  /** @type {View | null} */
  view = null;

  #line = h("p", { class: "prompt-line", "aria-live": "polite" });
  #aside = h("p", "prompt-aside");
  #asked = /** @type {string | null} */ (null);
  #showing = false;

  /**
   * @param {Bundle} bundle
   * @param {{ act?: (action: Action) => Promise<boolean>, tip?: (key: string) => void,
   *   seek?: (seq: number) => void }} hands What this screen can do.
   */
  constructor(bundle, { act = () => Promise.resolve(false), tip = () => {}, seek }) {
    this.bundle = bundle;
    this.strip = new Strip(bundle);
    this.log = new Log(bundle, seek);
    const sayAgain = canSpeak && isYoung(bundle.cover) &&
      button(t("table.say"), () => speak(this.#line.textContent ?? "", true), {
        icon: "speaker",
        bare: true,
      });
    this.element = h(
      "main",
      "table",
      h("h1", "sr-only", bundle.title),
      this.strip.element,
      h(
        "div",
        "prompt",
        sayAgain,
        h("div", "prompt-text", this.#line, this.#aside),
        this.badges,
        button(t("table.log"), () => this.log.open(), { icon: "log", bare: true, key: "log" }),
      ),
      this.root,
      this.log.element,
      this.tools,
    );
    /** @type {Shell} */
    this.shell = {
      catalogue: bundle.catalogue,
      act,
      tip,
      prompt: (text) => {
        this.#asked = text;
        if (!this.#showing) this.#prompt();
      },
      notice(text) {
        notice(text);
        speak(text);
      },
      announce: (text) => this.log.announce(text),
      sheet,
      preference: (name) => preference(bundle, name),
    };
  }

  /**
   * @param {HTMLElement} parent
   * @param {AbortSignal} signal
   */
  mount(parent, signal) {
    fill(parent, this.element);
    this.board = this.bundle.game.mount(this.root, this.shell);
    signal.addEventListener("abort", () => this.board?.destroy());
  }

  /**
   * @param {View} given
   * @param {GameEvent[]} events
   * @param {boolean} jumped
   * @param {Presence} [presence]
   */
  show(given, events, jumped, presence) {
    const view = this.view = withNames(given);
    this.#asked = null;
    this.#showing = true;
    this.board?.show(view, events, jumped);
    this.#showing = false;
    this.strip.show(view, jumped, presence);
    this.#prompt();
    const { dataset } = this.element;
    Object.assign(dataset, { seq: view.seq, seat: view.seat ?? "", mode: view.mode });
    this.element.classList.toggle("my-turn", view.legal.length > 0);
  }

  #prompt() {
    const { view } = this;
    if (!view) return;
    const mine = view.legal.length > 0;
    const text = view.hint ? t(`hint.${view.hint.reason}`) : this.#asked ?? standing(view);
    this.#aside.textContent = mine || this.#asked ? "" : this.log.latest;
    if (this.#line.textContent === text) return;
    this.#line.textContent = text;
    this.#line.classList.toggle("long", breadth(text) > 56);
    if (mine) speak(text);
  }
}

/** @type {(view: View) => View} So that a board, too, calls the bots by our names for them. */
const withNames = (view) => {
  const seats = Object.entries(view.table.seats).map((
    [number, seat],
  ) => [number, { ...seat, name: nameOf(seat) }]);
  return { ...view, table: { ...view.table, seats: Object.fromEntries(seats) } };
};

/** @param {View} view Whose turn it is, or who has won. */
export function standing({ table, seat, mode }) {
  const names = namesAt(table);
  if (table.result) {
    const { winners } = table.result;
    return t("table.won", { names: list(winners.map((one) => names[one])), n: winners.length });
  }
  if (table.turn === undefined) return t("table.waiting");
  const mine = mode === "live" && table.turn === seat && !table.seats[seat].bot;
  return mine ? t("table.your_turn") : t("table.turn_of", { name: names[table.turn] });
}

/** @param {Cover} cover Whether its players may not read yet. */
export const isYoung = (cover) => cover.age <= 5;

/** @type {(bundle: Bundle, name: string) => boolean | string} */
export const preference = ({ info, game }, name) =>
  recall(`${info.id}.${name}`, game.preferences?.[name].default ?? false);

/** @param {{ events: GameEvent[] }[]} happenings Their events, since the last fork. */
export function eventsIn(happenings) {
  const events = happenings.flatMap((happening) => happening.events);
  return events.slice(events.map(({ type }) => type).lastIndexOf("forked") + 1);
}
