/** The first-game guide: each tip once, one at a time. */

import { fill, h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { recall, remember } from "../kit/storage.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";

export class Tips {
  element = h("div", { class: "tip", role: "status" });
  /** The one on show, then those that wait. */
  #queue = /** @type {string[]} */ ([]);

  /**
   * @param {string} game
   * @param {string} match A new guided game tells everything again.
   */
  constructor(game, match) {
    this.key = `${game}.tips`;
    const last = recall(this.key, { match, seen: /** @type {string[]} */ ([]) });
    this.memory = last.match === match ? last : { match, seen: [] };
  }

  /** @param {string} key */
  offer(key) {
    if (this.memory.seen.includes(key) || this.#queue.includes(key)) return;
    if (this.#queue.push(key) === 1) this.#show();
  }

  next() {
    this.#queue.shift();
    this.#show();
  }

  clear() {
    this.#queue = [];
    this.#show();
  }

  #show() {
    const [key] = this.#queue;
    if (!key) return fill(this.element);
    this.memory.seen.push(key);
    remember(this.key, this.memory);
    const done = button(t("table.got_it"), () => this.next(), {
      icon: "check",
      bare: true,
      key: "tip",
    });
    fill(this.element, icon("sprout"), h("p", null, t(key)), done);
  }
}
