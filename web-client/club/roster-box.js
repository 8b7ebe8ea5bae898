/** A box to paste names into, with what was read from it shown for checking. */

import { fill, h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { select } from "../ui/controls.js";
import { faultOf, readRoster, toldApart } from "./roster.js";

const MAX_MEMBERS = 1000;

export class RosterBox {
  input = h("textarea", {
    rows: 7,
    spellcheck: "false",
    autocomplete: "off",
    placeholder: t("club.roster.example"),
    "data-key": "roster",
    oninput: () => this.#read(),
  });
  #check = h("div", "club-check");
  #names = /** @type {string[]} */ ([]);
  #fault = "";

  /**
   * @param {string} label
   * @param {() => string[]} [taken] The names on the roster already.
   */
  constructor(label, taken = () => []) {
    this.taken = taken;
    const about = h("small", null, t("club.roster.about"));
    this.element = h(
      "div",
      "club-roster",
      h("label", "entry", label, about, this.input),
      this.#check,
    );
  }

  /** The names, or null after saying what has to be mended first. */
  accept(mayBeEmpty = false) {
    if (!this.#fault && (this.#names.length || mayBeEmpty)) return this.#names;
    if (!this.#fault) fill(this.#check, error(t("club.roster.empty")));
    this.input.focus();
    return null;
  }

  #read(chosen = 0) {
    const roster = readRoster(this.input.value), { readings = [], leftOut = [] } = roster ?? {};
    const found = readings[chosen]?.names ?? [], taken = this.taken();
    const tooMany = !roster || found.length + taken.length > MAX_MEMBERS;
    const names = this.#names = tooMany ? [] : toldApart(found, taken);
    const faulty = found.find(faultOf);
    this.#fault = tooMany
      ? t("club.roster.too_many", { n: MAX_MEMBERS })
      : faulty
      ? t(`club.roster.${faultOf(faulty)}`, { name: faulty.slice(0, 60) })
      : "";
    const twins = [...new Set(found.filter((name, n) => names.length && name !== names[n]))];
    /** @type {[number, string][]} */
    const ways = readings.map(({ kind, names }, n) => [
      n,
      t(`club.reading.${kind}`, { names: names.slice(0, 2).join(t("list.comma")) }),
    ]);
    const chip = (/** @type {string} */ name, /** @type {number} */ n) =>
      h("li", faultOf(found[n]) ? "faulty" : name !== found[n] ? "twin" : null, name);
    fill(
      this.#check,
      ways.length > 1 && h(
        "label",
        "entry club-question",
        t("club.reading"),
        select({ "data-key": "reading" }, ways, chosen, (way) => this.#read(way)),
      ),
      this.#fault && error(this.#fault),
      names.length > 0 && h("b", { role: "status" }, t("club.roster.count", { n: names.length })),
      h("ol", "club-names", names.map(chip)),
      twins.length > 0 &&
        h("small", null, t("club.roster.twins", { names: twins.join(t("list.comma")) })),
      leftOut.length > 0 &&
        h("small", null, t("club.roster.left_out", { lines: leftOut.slice(0, 20).join(" / ") })),
    );
  }
}

/** @param {string} text */
const error = (text) => h("p", { class: "error", role: "alert" }, text);
