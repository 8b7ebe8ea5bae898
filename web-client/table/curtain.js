/** What covers the table while a device changes hands, or when a player asks. */

/** @import { Seat } from "../kit/board.d.ts" */
import { fill, h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { DOUBLE_TAP } from "../kit/presses.js";
import { speak } from "../kit/sound.js";
import { avatar, nameOf } from "../ui/avatar.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { go } from "../ui/router.js";

/**
 * @typedef {object} Drawn
 * @property {"pass" | "private" | "covered"} why A turn begins; it has come to a secret; or on request.
 * @property {[number, Seat][]} seats Who may lift it to see their own view.
 */

export class Curtain {
  element = h("div", { class: "curtain", hidden: true });
  #drawn = /** @type {Drawn | null} */ (null);
  #timer = 0;

  /** @param {(seat: number | null) => void} lift Called with null by someone who names no seat. */
  constructor(lift) {
    this.lift = lift;
  }

  /** @param {number | null} seat */
  isPrivateTo(seat) {
    return this.#drawn?.why === "private" && this.#drawn.seats[0][0] === seat;
  }

  /** @param {Drawn | null} drawn */
  show(drawn) {
    const { element } = this;
    if (JSON.stringify(drawn) === JSON.stringify(this.#drawn)) return;
    this.#drawn = drawn;
    element.hidden = !drawn;
    element.parentElement?.classList.toggle("veiled", !!drawn);
    if (!drawn) return fill(element);
    const { why, seats } = drawn, owner = why === "covered" ? null : seats[0][1];
    const heading = t(`table.curtain.${why}`, { name: owner && nameOf(owner) });
    const lifts = seats.map(([seat, player]) =>
      button(t("table.its_me", { name: nameOf(player) }), () => this.lift(seat), {
        icon: "eye",
        primary: !!owner,
        key: owner ? "lift" : `lift.${seat}`,
      })
    );
    if (!owner) {
      seats.forEach(([, player], n) => lifts[n].firstChild?.replaceWith(avatar(player, 36)));
    }
    const first = owner
      ? lifts[0]
      : button(t("table.uncover"), () => this.lift(null), { primary: true, key: "uncover" });
    fill(
      element,
      owner ? avatar(owner, 128) : icon("eye"),
      h("h2", { id: "curtain-heading" }, heading),
      first,
      !owner && lifts.length > 0 && h("div", "curtain-seats", lifts),
      button(t("ui.home"), () => go({}), { quiet: true }),
    );
    first.setAttribute("aria-describedby", "curtain-heading");
    first.focus();
    speak(heading);
    // A finger that was on its way to the board must not lift it.
    element.classList.add("closing");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => element.classList.remove("closing"), DOUBLE_TAP);
  }
}
