/** Who is to sit where in the next round: dealt at random, and changed by hand with two taps. */

/** @import { Level, Occupant } from "../types/protocol.d.ts" */
import { fill, h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { deal, tableSizes } from "./dealing.js";

/** @typedef {{ size: number, least: number, most: number, robots: Level | null }} Wish */

export class SeatingPlan {
  element = h("div", "club-plan");
  /** @type {number[][]} */
  tables = [];
  /** @type {Record<string, string>} */
  #members = {};
  #wish = /** @type {Wish} */ ({});
  #chosen = /** @type {number | null} */ (null);
  #byHand = false;

  /**
   * @param {number[][]} earlier Who has sat together before.
   * @param {number[]} absent
   * @param {() => void} changed
   */
  constructor(earlier, absent, changed) {
    this.earlier = earlier;
    this.absent = new Set(absent);
    this.changed = changed;
  }

  /** @type {(members: Record<string, string>, wish: Wish) => void} Work by hand is kept if it can be. */
  update = (members, wish) => {
    const resized = wish.size !== this.#wish.size;
    [this.#members, this.#wish] = [members, wish];
    const misfit = this.tables.some((table) => table.length > wish.most);
    if (!this.#byHand || resized || misfit) return this.shuffle();
    const present = this.#present, seated = this.tables.flat();
    this.tables = this.tables.map((table) => table.filter((one) => present.includes(one)));
    for (const member of present) if (!seated.includes(member)) this.#seatAnywhere(member);
    this.#draw();
  };

  shuffle() {
    const present = this.#present, wish = { ...this.#wish, robots: !!this.#wish.robots };
    this.tables = deal(present, tableSizes(present.length, wish), this.earlier);
    this.#byHand = false;
    this.#draw();
  }

  /** @returns {Occupant[][]} */
  get occupants() {
    const bot = this.#wish.robots ?? "easy";
    return this.tables.map((table) => [
      ...table.map((member) => ({ member })),
      ...Array(this.#robotsAt(table)).fill({ bot }),
    ]);
  }

  get #present() {
    return Object.keys(this.#members).map(Number).filter((one) => !this.absent.has(one));
  }

  /** @param {number[]} table One that is too small for the game gets robots, wished for or not. */
  #robotsAt(table) {
    const { size, least, robots } = this.#wish;
    return Math.max(0, (robots ? size : least) - table.length);
  }

  /** @param {number} member */
  #seatAnywhere(member) {
    const [smallest] = [...this.tables].sort((a, b) => a.length - b.length);
    if (smallest?.length < this.#wish.most) smallest.push(member);
    else this.tables.push([member]);
  }

  /** @param {number} member The first tap chooses; the second swaps the two. */
  #tap(member) {
    const other = this.#chosen;
    if (other === null) return this.#draw(member);
    const swapped = (/** @type {number} */ one) =>
      one === member ? other : one === other ? member : one;
    this.tables = this.tables.map((table) => table.map(swapped));
    this.#byHand ||= other !== member;
    this.#draw();
  }

  /** @param {number} to Maybe one past the last table. */
  #move(to) {
    const member = Number(this.#chosen);
    this.tables = this.tables.map((table) => table.filter((one) => one !== member));
    (this.tables[to] ??= []).push(member);
    this.#byHand = true;
    this.#draw();
  }

  /** @param {number} member Nobody else moves, since the organiser may be reading the names. */
  #markAbsent(member) {
    this.absent.add(member);
    this.tables = this.tables.map((table) => table.filter((one) => one !== member));
    this.#draw();
  }

  /** @param {number} member */
  #markPresent(member) {
    this.absent.delete(member);
    this.#seatAnywhere(member);
    this.#draw();
  }

  /** @param {number | null} [chosen] */
  #draw(chosen = null) {
    this.#chosen = chosen;
    this.tables = this.tables.filter((table) => table.length);
    const absent = [...this.absent].filter((one) => one in this.#members).map((member) =>
      button(this.#members[member], () => this.#markPresent(member), {
        icon: "plus",
        key: `present.${member}`,
      })
    );
    const alone = () => this.#move(this.tables.length);
    fill(
      this.element,
      this.tables.map((table, number) => this.#drawTable(table, number)),
      chosen !== null &&
        button(t("club.plan.new_table"), alone, { icon: "plus", key: "new-table" }),
      absent.length > 0 &&
        h("section", "club-absent", h("h3", null, t("club.plan.absent")), h("div", null, absent)),
    );
    this.changed();
  }

  /** @type {(table: number[], number: number) => HTMLElement} */
  #drawTable = (table, number) => {
    const chosen = this.#chosen;
    const seats = table.map((member) => {
      const name = this.#members[member];
      const choose = button(name, () => this.#tap(member), { key: `member.${member}` });
      choose.setAttribute("aria-pressed", String(member === chosen));
      const away = button(t("club.plan.is_absent", { name }), () => this.#markAbsent(member), {
        icon: "close",
        bare: true,
        key: `absent.${member}`,
      });
      return h("li", null, choose, away);
    });
    const robots = Array.from(
      { length: this.#robotsAt(table) },
      () => h("li", "club-robot", icon("robot"), t("ui.bot")),
    );
    const hasRoom = chosen !== null && !table.includes(chosen) && table.length < this.#wish.most;
    const move = () => this.#move(number);
    return h(
      "section",
      null,
      h(
        "header",
        null,
        h("h3", null, t("club.table", { n: number + 1 })),
        hasRoom && button(t("club.plan.move_here"), move, { quiet: true, key: `move.${number}` }),
      ),
      h("ul", null, seats, robots),
    );
  };
}
