/** The line that says what to do now: a hint's reason, the board's request, or whose turn it is. */

/** @import { View } from "../kit/board.d.ts" */
import { h } from "../kit/dom.js";
import { breadth, list, t } from "../kit/i18n.js";
import { speak } from "../kit/sound.js";
import { crowned } from "../kit/winners.js";
import { namesAt } from "../ui/avatar.js";
import { isPaused } from "./views.js";

export class Prompt {
  line = h("p", { class: "prompt-line", "aria-live": "polite" });
  #aside = h("p", "prompt-aside");
  element = h("div", "prompt-text", this.line, this.#aside);
  /** The screen's own words, which come before all others. */
  caption = /** @type {string | null} */ (null);

  #view = /** @type {View | null} */ (null);
  #latest = "";
  #asked = /** @type {string | null} */ (null);
  /** The hint whose reason is up, until the player turns to something else. */
  #hint = /** @type {View["hint"]} */ (null);
  /** The player has touched the board since that hint. */
  #touched = false;

  /**
   * @param {View} view
   * @param {string | null} asked What the board asks for.
   * @param {string} latest The log's last line.
   */
  show(view, asked, latest) {
    if (view.hint !== this.#view?.hint) [this.#hint, this.#touched] = [view.hint, false];
    [this.#view, this.#latest] = [view, latest];
    this.ask(asked);
  }

  /** @param {string | null} text */
  ask(text) {
    if (this.#touched && text !== this.#asked) this.#hint = null;
    this.#asked = text;
    this.#write();
  }

  noteInput() {
    this.#touched = true;
  }

  /** @param {unknown[]} actions The player has taken a step towards one of these. */
  noteChoice(actions) {
    const hinted = String(this.#hint?.action);
    if (!actions.length || actions.some((action) => String(action) === hinted)) return;
    this.#hint = null;
    this.#write();
  }

  #write() {
    const view = this.#view;
    if (!view) return;
    const mine = view.legal.length > 0;
    const text = this.caption ??
      (this.#hint ? t(`hint.${this.#hint.reason}`) : this.#asked ?? standing(view));
    this.#aside.textContent = !this.caption && (mine || this.#asked) ? "" : this.#latest;
    if (this.line.textContent === text) return;
    this.line.textContent = text;
    this.line.classList.remove("long");
    // Buttons and badges beside it take room, so only its height tells whether it fits.
    const room = this.element.parentElement?.clientHeight || Infinity;
    this.line.classList.toggle("long", breadth(text) > 56 || this.line.scrollHeight > room);
    if (mine) speak(text);
  }
}

/** @param {View} view Whose turn it is, or who has won. */
export function standing({ table, seat, mode }) {
  const names = namesAt(table);
  if (table.result) {
    const winners = crowned(table.result);
    if (!winners.length) return t("event.finished");
    return t("table.won", { names: list(winners.map((one) => names[one])), n: winners.length });
  }
  if (isPaused(table)) return t("table.paused");
  if (table.turn === undefined) return t("table.waiting");
  const mine = mode === "live" && table.turn === seat && !table.seats[seat].bot;
  return mine ? t("table.your_turn") : t("table.turn_of", { name: names[table.turn] });
}
