/** The first-game guide: each tip once, one at a time, and only while it is true of the board. */

/** @import { View } from "../kit/board.d.ts" */
import { fill, h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { recall, remember } from "../kit/storage.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";

export class Tips {
  element = h("div", { class: "tip", role: "status", "data-guarded": true });
  /** The one on show, then those that wait. */
  #queue = /** @type {string[]} */ ([]);
  #position = /** @type {Partial<View>} */ ({});
  /** The one on show has been up long enough to read, and makes way for the next. */
  #read = false;
  #timer = 0;

  /**
   * @param {string} game
   * @param {string} match A new guided game tells everything again.
   * @param {AbortSignal} signal
   */
  constructor(game, match, signal) {
    this.key = `${game}.tips`;
    const last = recall(this.key, { match, seen: /** @type {string[]} */ ([]) });
    this.memory = last.match === match ? last : { match, seen: [] };
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /**
   * Call before a board is shown a view. A tip belongs to the position that it was offered in: one
   * that was not reached there waits until it is offered again.
   * @param {View} view
   */
  moveTo({ game, seat }) {
    if (game !== this.#position.game || seat !== this.#position.seat) this.clear();
    this.#position = { game, seat };
  }

  /** @param {string} key */
  offer(key) {
    if (this.memory.seen.includes(key) || this.#queue.includes(key)) return;
    if (this.#queue.push(key) === 1) this.#show();
    else if (this.#read) this.#next();
  }

  clear() {
    this.#queue = [];
    this.#show();
  }

  #next() {
    this.#queue.shift();
    this.#show();
  }

  #show() {
    const [key] = this.#queue;
    clearTimeout(this.#timer);
    this.#read = false;
    if (!key) return fill(this.element);
    this.memory.seen.push(key);
    remember(this.key, this.memory);
    const done = button(t("table.got_it"), () => this.#next(), {
      icon: "check",
      bare: true,
      key: "tip",
    });
    fill(this.element, icon("sprout"), h("p", null, t(key)), done);
    this.#timer = setTimeout(() => {
      this.#read = true;
      if (this.#queue.length > 1) this.#next();
    }, 7000);
  }
}
