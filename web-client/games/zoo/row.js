/** The row of mission cards: turning, peeking, and what a helper remembers. */

/** @import { Mat, Offer } from "./mat.js" */
/** @import { Area, Spot, ZooEvent } from "./types.d.ts" */
import { t } from "../../kit/i18n.js";
import { clamp, ease, mix, still } from "../../kit/motion.js";
import { at, paint, seatMark } from "../../kit/paint.js";
import { sound } from "../../kit/sound.js";
import { arrange, TALL } from "./geometry.js";
import { cardName } from "./phrases.js";
import { drawCard, drawTurning, rounded } from "./pieces.js";
import { sprite } from "./sprites.js";
import { VERDICT, Verdict } from "./verdict.js";

/** How long a peeked card shows. */
const PEEK = 3000;

/** The last peek that was held up. It outlives a board, so that a look back does not repeat it. */
let shown = "";

export class Row {
  #showing = false;
  #glancer = 0;

  /** @param {Mat} mat */
  constructor(mat) {
    this.mat = mat;
    this.verdict = new Verdict(mat);
  }

  /** The card that this viewer may see in a slot now, a passing peek aside. @param {number} slot */
  face(slot) {
    const { game, advice, mode, hands, mine } = this.mat.view;
    if (game.row[slot] !== "hidden") return game.row[slot];
    if (this.mat.helped("keep_peeks")) return advice?.remembered[slot];
    if (mode !== "replay") return undefined;
    return [mine, ...Object.values(hands ?? {})].find((hand) => hand?.peek?.slot === slot)?.peek
      ?.card;
  }

  /** @param {ZooEvent[]} events @param {boolean} jumped */
  show(events, jumped) {
    const { mat } = this, { motion, view, shell } = mat;
    for (const event of events) {
      if (event.type === "peek" && event.seat !== view.seat) this.#glance(event);
      if (event.type === "flip") {
        motion.play(`flip ${event.slot}`, 360);
        sound("flip");
      }
      if (event.type === "mission_won") {
        motion.play(`deal ${event.slot}`, 300, { delay: VERDICT - 400 });
      }
      if (event.type === "row_dealt") {
        for (const slot in view.game.row) {
          motion.play(`deal ${slot}`, 300, { delay: 300 + 90 * +slot });
        }
      }
      if (event.type === "mission_won" || event.type === "mission_missed") {
        this.verdict.give(event, events[0].type === "flip");
      }
    }
    const peek = view.mode === "live" ? view.mine?.peek : undefined;
    const key = peek ? `${view.table.seed_hash} ${view.seat} ${peek.slot} ${peek.card}` : "";
    if (!peek) mat.release("peek");
    else if (key !== shown || jumped && this.#showing) {
      mat.release("verdict");
      mat.hold("peek", PEEK);
      sound("flip");
      mat.tellPrivately(
        t("card.up", { slot: peek.slot + 1, card: cardName(shell.catalogue, peek.card) }),
      );
    }
    if (view.mode === "live") shown = key;
  }

  /** @param {{ slot: number, seat: number }} peek Someone else lifts a corner of the card. */
  #glance({ slot, seat }) {
    const { mat } = this;
    mat.motion.play(`shake ${slot}`, 900);
    sound("flip");
    mat.hold(`glance ${slot}`, 1000);
    this.#glancer = seat;
  }

  /** @param {number} slot */
  label(slot) {
    const card = this.face(slot);
    const key = !card
      ? "card.down"
      : this.mat.view.game.row[slot] === card
      ? "card.up"
      : "card.kept";
    return t(key, { slot: slot + 1, card: card && cardName(this.mat.shell.catalogue, card) });
  }

  /**
   * @param {Area} area
   * @param {(slot: number) => Partial<Offer> & { verb: string } | undefined} offerFor
   * @param {(slot: number) => boolean} matches
   */
  draw(area, offerFor, matches, gap = 10) {
    const { mat } = this, { ctx, motion, view, shell } = mat;
    const spots = arrange(area, shell.catalogue.slots, { tall: TALL, gap, most: 104 });
    spots.forEach((spot, slot) => {
      const { x, y, size } = spot, place = { x, y, width: size, height: size * TALL };
      mat.spots.set(`slot ${slot}`, spot);
      paint(ctx, rounded(place, size * 0.13), "#00000018");
      if (!view.game.row[slot]) return;
      const offer = offerFor(slot), card = this.face(slot);
      const target = { ...place, id: `card:${slot}`, label: this.label(slot) };
      if (offer) {
        mat.offer(
          { ...target, label: t(`do.${offer.verb}`, { card: target.label }), ...offer },
          size * 0.13,
        );
      } else mat.explain(target, view.game.pending === "action" ? "peek" : card ? "" : "flip");
      const mission = card ? shell.catalogue.missions[card] : undefined;
      const dealt = motion.progress(`deal ${slot}`);
      if (!dealt) return;
      at(ctx, x, y, ease.back(dealt), () => {
        const here = { x: 0, y: 0, size };
        if (view.game.row[slot] === card) {
          return drawTurning(ctx, mission, here, motion.progress(`flip ${slot}`));
        }
        drawCard(ctx, undefined, 0, 0, size);
        if (mission) drawCard(ctx, mission, 0, 0, size * 0.8);
        if (mission || offer?.verb === "peek") {
          sprite(ctx, "eye", -size * 0.28, -size * 0.58, Math.max(18, size * 0.42));
        }
      }, mat.wobble(`shake ${slot}`, 2));
      if (mat.held(`glance ${slot}`) < 1) {
        sprite(ctx, "eye", x, y, size * 0.95);
        seatMark(ctx, view.table.seats[this.#glancer].colour, x, y - size * 0.45, size * 0.4);
      }
    });
    // After all the cards, so that none covers its neighbour's star.
    spots.forEach(({ x, y, size }, slot) => {
      if (!this.face(slot) || !matches(slot)) return;
      sprite(ctx, "star", x + size * 0.38, y - size * 0.58, Math.max(22, size * 0.5));
    });
  }

  /** @param {Spot} centre Where a peeked or challenged card is held up, over everything else. */
  drawCloseUp(centre) {
    const { mat } = this, { ctx, view, shell, stage } = mat;
    this.verdict.draw(centre);
    const time = mat.held("peek"), peek = time < 1 ? view.mine?.peek : undefined;
    if (this.#showing && !peek) mat.tellPrivately("");
    this.#showing = Boolean(peek);
    stage.element.toggleAttribute("data-peeking", this.#showing);
    if (!peek) return;
    const home = mat.spot(`slot ${peek.slot}`);
    const up = still() ? 1 : ease.inOut(clamp(Math.min(time, 1 - time) * 8, 0, 1));
    // It stays over its own slot, because the place is half of what there is to remember.
    const size = mix(home.size, Math.max(home.size * 1.25, 92), up), half = size * TALL / 2 + 6;
    const spot = {
      x: clamp(home.x, size / 2 + 4, mat.width - size / 2 - 4),
      y: Math.max(home.y, half),
      size,
    };
    mat.cover = { ...spot, width: size, height: size * TALL };
    drawTurning(ctx, shell.catalogue.missions[peek.card], spot, up);
    sprite(ctx, "eye", spot.x - size * 0.32, spot.y - size * 0.58, 34 * up);
  }
}
