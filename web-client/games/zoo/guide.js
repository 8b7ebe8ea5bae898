/** The hand that shows a child who cannot read where to tap. */

/** @import { Mat, Offer } from "./mat.js" */
import { clamp, ease } from "../../kit/motion.js";
import { at, pointingHand } from "../../kit/paint.js";
import { stamp } from "./stamps.js";

/** The time spent at each choice. The hand visits them all, so that it does not seem to advise one. */
const VISIT = 900;

export class Guide {
  /** Set while a hand of another kind is at work. A hint still shows. */
  resting = false;
  #tour = "";

  /** @param {Mat} mat */
  constructor(mat) {
    this.mat = mat;
  }

  /** @param {Offer[]} offers */
  draw(offers) {
    const { ctx, motion, view, shell, stage, width, height } = this.mat;
    const hinted = view.hint && towards(offers, String(view.hint.action));
    const inTheWay = this.resting ||
      ["peek", "verdict", "reveal", "roll"].some((key) => this.mat.held(key) < 1);
    const stops = hinted ? [hinted] : shell.preference("hand") && !inTheWay ? choices(offers) : [];
    const tour = stops.map((stop) => stop.id).join();
    if (tour !== this.#tour) {
      if (tour) motion.play("tour", VISIT * (stops.length + 1));
      else motion.tweens.delete("tour");
      for (const key of ["hand.x", "hand.y", "hand.turn"]) motion.followed.delete(key);
      stage.element.dataset.pointing = this.#tour = tour;
    }
    if (!tour) return;
    const visits = motion.progress("tour") * (stops.length + 1);
    const stop = stops[Math.floor(visits)] ?? stops.find((one) => one.home) ?? stops[0];
    const [across, down] = [stop.width / 2, (stop.height ?? stop.width) / 2];
    const side = stop.x + across * 0.62 + 42 > width ? -1 : 1;
    const low = stop.y + down * 0.55 + 42 > height;
    const x = motion.follow("hand.x", stop.x + side * across * 0.62, 300);
    const y = motion.follow("hand.y", stop.y + down * (low ? -0.25 : 0.55), 300);
    const turn = motion.follow("hand.turn", side * (low ? -2.2 : -0.6), 300);
    if (hinted) {
      stamp(ctx, "bulb", stop.x - side * (across - 6), Math.max(15, stop.y - down + 2), 28);
    }
    const lift = 9 * ease.arc(clamp(visits % 1 * 1.6 - 0.6, 0, 1));
    at(ctx, x, y, 0.85, () => pointingHand(ctx, 0, lift), turn);
  }
}

/** @param {Offer[]} offers @param {string} move The offer that plays it, or else leads to it. */
const towards = (offers, move) =>
  offers.find((offer) => String(offer.action) === move) ??
    offers.find((offer) => offer.leads?.some((action) => String(action) === move));

/** @param {Offer[]} offers */
function choices(offers) {
  const favoured = offers.filter((offer) => offer.favoured);
  const open = offers.filter((offer) => !offer.aside && !offer.pressed);
  return (favoured.length ? favoured : open.length ? open : offers).slice(0, 5);
}
