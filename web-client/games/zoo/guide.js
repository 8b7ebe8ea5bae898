/**
 * The hand that shows a child who cannot read where to tap. It points at a hint's move. Against
 * easy robots it points at the move that the server suggests. At any other table it visits every
 * choice, so that it advises none.
 */

/** @import { Action } from "../../kit/board.d.ts" */
/** @import { Mat, Offer } from "./mat.js" */
/** @import { ZooView } from "./types.d.ts" */
import { clamp, ease } from "../../kit/motion.js";
import { at, pointingHand } from "../../kit/paint.js";
import { sprite } from "./sprites.js";

/** The time spent at each choice, in ms. */
const VISIT = 900;

export class Guide {
  /** Set while the board shows a hand of its own. A hint still shows. */
  hidden = false;
  /** The move of the latest hint, until the player turns to another. @type {Action | undefined} */
  hinted;
  /** The ids of the offers that the hand visits. */
  #tour = "";

  /** @param {Mat} mat */
  constructor(mat) {
    this.mat = mat;
  }

  /** @param {Offer[]} offers */
  draw(offers) {
    const { ctx, motion, stage, width, height } = this.mat;
    const hinted = this.hinted && towards(offers, this.hinted);
    const stops = hinted ? [hinted] : this.#stops(offers);
    const tour = stops.map((stop) => stop.id).join();
    if (tour !== this.#tour) {
      if (tour) motion.play("tour", VISIT * (stops.length + 1));
      else motion.tweens.delete("tour");
      for (const key of ["hand.x", "hand.y", "hand.turn"]) motion.followed.delete(key);
      stage.element.dataset.pointing = this.#tour = tour;
    }
    if (!tour) return;
    const visits = motion.progress("tour") * (stops.length + 1);
    const stop = stops[Math.floor(visits)] ?? stops[0];
    const [across, down] = [stop.width / 2, (stop.height ?? stop.width) / 2];
    const side = stop.x + across * 0.62 + 42 > width ? -1 : 1;
    const low = stop.y + down * 0.55 + 42 > height;
    const x = motion.follow("hand.x", stop.x + side * across * 0.62, 300);
    const y = motion.follow("hand.y", stop.y + down * (low ? -0.25 : 0.55), 300);
    const turn = motion.follow("hand.turn", side * (low ? -2.2 : -0.6), 300);
    if (hinted) {
      sprite(ctx, "bulb", stop.x - side * (across - 6), Math.max(15, stop.y - down + 2), 28);
    }
    const lift = 9 * ease.arc(clamp(visits % 1 * 1.6 - 0.6, 0, 1));
    at(ctx, x, y, 0.85, () => pointingHand(ctx, 0, lift), turn);
  }

  /** @param {Offer[]} offers The hand comes to rest at the first of those returned. */
  #stops(offers) {
    const { mat } = this, { view } = mat;
    const busy = ["peek", "verdict", "reveal", "roll"].some((key) => mat.held(key) < 1);
    if (this.hidden || busy || !mat.shell.preference("hand")) return [];
    if (!isPractice(view)) return choices(offers);
    if (!view.advised) return [];
    const suggested = view.advice?.suggestion && towards(offers, view.advice.suggestion);
    return suggested ? [suggested] : choices(offers);
  }
}

/** @param {ZooView} view Whether hints are allowed, and every rival is an easy robot. */
const isPractice = ({ table, seat }) =>
  table.settings.hints &&
  Object.values(table.seats).every((rival, n) => n === seat || rival.bot === "easy" && !rival.away);

/** @param {Offer[]} offers @param {Action} move The offer that plays it, or else leads to it. */
const towards = (offers, move) =>
  offers.find((offer) => String(offer.action) === String(move)) ??
    offers.find((offer) => offer.leads?.map(String).includes(String(move)));

/** @param {Offer[]} offers */
function choices(offers) {
  const favoured = offers.filter((offer) => offer.favoured);
  const open = offers.filter((offer) => !offer.minor && !offer.pressed);
  return [...favoured.length ? favoured : open.length ? open : offers]
    .sort((a, b) => Number(b.main ?? false) - Number(a.main ?? false)).slice(0, 5);
}
