/** The row of players. */

/** @import { Seat, View } from "../kit/board.d.ts" */
/** @import { Presence } from "../types/protocol.d.ts" */
/** @import { Bundle } from "../games/registry.js" */
import { fill, h, stylesheet } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { still } from "../kit/motion.js";
import { crowned } from "../kit/winners.js";
import { avatar, nameOf } from "../ui/avatar.js";
import { icon } from "../ui/icons.js";

export class Strip {
  element = h("ul", { class: "strip", "aria-label": t("table.players") });
  /** @type {Chip[]} */
  chips = [];

  #view = /** @type {View | null} */ (null);

  /**
   * @param {Bundle} bundle
   * @param {(seat: number) => Node | null} [controls] For the end of a player's sheet.
   */
  constructor(bundle, controls) {
    this.bundle = bundle;
    this.controls = controls;
  }

  /**
   * @param {View} view
   * @param {boolean} jumped
   * @param {Presence} [presence]
   */
  show(view, jumped, presence) {
    const { game } = this.bundle;
    const { table } = this.#view = view;
    const seats = Object.values(table.seats);
    this.element.dataset.seats = String(seats.length);
    seats.forEach((seat, number) => {
      if (!this.chips[number]) {
        this.chips[number] = new Chip();
        this.element.append(this.chips[number].element);
      }
      const chip = this.chips[number];
      const gone = !!presence?.online.length && !seat.bot && !presence.online.includes(number);
      const offline = gone && table.status === "playing";
      const score = table.result?.scores[number] ?? game.score(view, number);
      chip.show(seat, score, jumped, offline);
      fill(chip.holdings, game.seatLine?.(view, number));
      chip.button.setAttribute("aria-current", String(table.turn === number));
      chip.button.classList.toggle("me", view.seat === number);
      chip.button.classList.toggle(
        "winner",
        !!table.result && crowned(table.result).includes(number),
      );
      chip.button.onclick = () => this.#open(number, offline);
    });
  }

  /** @type {(seat: number, offline: boolean) => Promise<void>} */
  #open = async (seat, offline) => {
    const [{ openPlayer }] = await Promise.all([
      import("./scores.js"),
      stylesheet(new URL("../style/sheets.css", import.meta.url)),
    ]);
    // The view of this moment, not of the tap: the device may have changed hands since.
    const view = /** @type {View} */ (this.#view);
    openPlayer(this.bundle, view, seat, offline, this.controls?.(seat));
  };
}

class Chip {
  face = h("span", "chip-face");
  name = h("span", "chip-name");
  score = h("b", "chip-score");
  holdings = h("span", "chip-holdings");
  state = h("span", "sr-only");
  button = h("button", "chip", this.face, this.name, this.score, this.state, this.holdings);
  element = h("li", null, this.button);
  #looks = "";
  #shown = 0;
  #timer = 0;

  /** @type {(seat: Seat, score: number, jumped: boolean, offline: boolean) => void} */
  show = (seat, score, jumped, offline) => {
    const looks = JSON.stringify([seat, offline]);
    if (looks !== this.#looks) {
      const badge = seat.away ? "robot" : offline ? "moon" : seat.helpers?.length ? "bulb" : null;
      fill(this.face, avatar(seat, 64), badge && icon(badge));
      this.name.textContent = nameOf(seat);

      this.button.classList.toggle("offline", offline);
      this.#looks = looks;
    }
    this.state.textContent = t("table.points_suffix", { n: score }) +
      (offline ? `, ${t("table.offline")}` : "");
    if (jumped || still()) this.#shown = score;
    this.#count(score);
  };

  /** @param {number} score */
  #count(score) {
    clearTimeout(this.#timer);
    this.score.textContent = String(this.#shown);
    this.score.classList.toggle("counting", this.#shown !== score);
    if (this.#shown === score) return;
    this.#timer = setTimeout(() => {
      this.#shown += Math.sign(score - this.#shown);
      this.#count(score);
    }, 130);
  }
}
