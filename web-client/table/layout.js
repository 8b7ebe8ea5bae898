/** What surrounds a board, live or in a replay: the players, the prompt and the log. */

/** @import { Action, Cover, GameEvent, Shell, View } from "../kit/board.d.ts" */
/** @import { Bundle } from "../games/registry.js" */
/** @import { Presence } from "../types/protocol.d.ts" */
import { fill, h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { byKeyboard } from "../kit/input.js";
import { canSpeak, speak, stopSpeaking } from "../kit/sound.js";
import { recall } from "../kit/storage.js";
import { choicesOf } from "../kit/targets.js";
import { nameOf } from "../ui/avatar.js";
import { button } from "../ui/controls.js";
import { clearNotice, closeSheets, notice, sheet } from "../ui/dialog.js";
import { Log } from "./log.js";
import { Prompt } from "./prompt.js";
import { Strip } from "./strip.js";

export { standing } from "./prompt.js";

/**
 * @typedef {object} Callbacks What this screen can do.
 * @property {(action: Action) => Promise<boolean>} [act]
 * @property {(key: string) => void} [tip]
 * @property {(seq: number) => void} [seek]
 * @property {(seat: number) => Node | null} [seatControls] For the end of a player's sheet.
 */

export class TableLayout {
  root = h("div", "board");
  tools = h("div", "tools");
  /** Between the prompt and the log's button: the clock and the like. */
  badges = h("div", "badges");
  prompt = new Prompt();
  /** @type {View | null} */
  view = null;

  #asked = /** @type {string | null} */ (null);
  #showing = false;

  /**
   * @param {Bundle} bundle
   * @param {Callbacks} callbacks
   */
  constructor(bundle, { act = () => Promise.resolve(false), tip = () => {}, seek, seatControls }) {
    const { prompt, root } = this;
    this.bundle = bundle;
    this.strip = new Strip(bundle, seatControls);
    this.log = new Log(bundle, { seek, locate: (events) => this.board?.locate?.(events) });
    const sayAgain = canSpeak && isYoung(bundle.cover) &&
      button(t("table.say"), () => speak(prompt.line.textContent ?? "", true), {
        icon: "speaker",
        bare: true,
      });
    this.element = h(
      "main",
      "table",
      h("h1", "sr-only", bundle.title),
      this.strip.element,
      h("div", "prompt", sayAgain, prompt.element, this.badges, this.log.button),
      root,
      this.log.element,
      this.tools,
    );
    for (const type of ["pointerup", "click", "keydown"]) {
      root.addEventListener(type, () => prompt.noteInput(), true);
    }
    root.addEventListener("choose", (event) => prompt.noteChoice(choicesOf(event.target)));
    /** @type {Shell} */
    this.shell = {
      catalogue: bundle.catalogue,
      act,
      tip,
      prompt: (text) => {
        this.#asked = text;
        if (!this.#showing) prompt.ask(text);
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
    const hinted = given.hint !== this.view?.hint && given.hint;
    const view = this.view = withNames(given);
    this.#asked = null;
    this.#showing = true;
    this.board?.show(view, events, jumped);
    this.#showing = false;
    this.strip.show(view, jumped, presence);
    this.prompt.show(view, this.#asked, this.log.latest);
    this.log.announceTurn(this.prompt.line.textContent);
    const { dataset } = this.element;
    Object.assign(dataset, { seq: view.seq, seat: view.seat ?? "", mode: view.mode });
    this.element.classList.toggle("my-turn", view.legal.length > 0);
    // The board has asked for its frame first, so its targets are there by then.
    if (hinted && byKeyboard) requestAnimationFrame(() => this.#focusOn(hinted.action));
  }

  focusBoard() {
    /** @type {HTMLElement | null} */ (this.root.querySelector(".stage"))?.focus();
  }

  /** Take back all that has been said or opened, since any of it may hold a secret. */
  wipe() {
    closeSheets();
    clearNotice();
    stopSpeaking();
    this.log.silence();
  }

  /** @param {Action} action Focus what plays it, or else a step towards it. */
  #focusOn(action) {
    const steps = [...this.root.querySelectorAll("button")].filter((one) =>
      choicesOf(one).some((choice) => String(choice) === String(action))
    );
    const best = steps.find((one) => one.dataset.action) ??
      steps.find((one) => one.getAttribute("aria-pressed") !== "true") ?? steps[0];
    best?.focus({ preventScroll: true });
  }
}

/** @type {(view: View) => View} So that a board, too, calls the bots by our names for them. */
const withNames = (view) => {
  const seats = Object.entries(view.table.seats).map((
    [number, seat],
  ) => [number, { ...seat, name: nameOf(seat) }]);
  return { ...view, table: { ...view.table, seats: Object.fromEntries(seats) } };
};

/** @param {Cover} cover Whether its players may not read yet. */
export const isYoung = (cover) => cover.age <= 5;

/** @type {(bundle: Bundle, name: string) => boolean | string} */
export const preference = ({ info, game }, name) =>
  recall(`${info.id}.${name}`, game.preferences?.[name].default ?? false);
