/** The animals that can change cars: those in my own, in the habitat where I stand, and beside me. */

/** @import { Action } from "../../kit/board.d.ts" */
/** @import { Offer } from "../zoo/mat.js" */
/** @import { Area, Spot } from "../zoo/types.d.ts" */
/** @import { Choice } from "./choice.js" */
/** @import { SafariMat } from "./types.d.ts" */
import { t } from "../../kit/i18n.js";
import { oval, paint, seatMark } from "../../kit/paint.js";
import { palette, SEAT_COLOURS } from "../../kit/palette.js";
import { INK } from "../zoo/figure.js";
import { arrange } from "../zoo/geometry.js";
import { herd } from "../zoo/phrases.js";
import { drawCount, drawShadow, rounded, slab } from "../zoo/pieces.js";
import { GROUNDS, PAPER } from "../zoo/props.js";
import { sprite } from "../zoo/sprites.js";
import { drawJeep } from "./jeep.js";

/** @typedef {(mat: SafariMat, area: Area, choice: Choice) => void} Panel */

/**
 * An animal on a round button, with a sign for what a tap does and any points that it moves.
 * @param {SafariMat} mat @param {Spot} spot @param {string} animal @param {string} sign
 * @param {Omit<Offer, "x" | "y" | "width"> & { points?: number }} offer
 */
function offerAnimal(mat, spot, animal, sign, { points, ...offer }, fill = PAPER) {
  const { ctx } = mat, { x, y, size } = spot;
  mat.roundButton(spot, offer, fill);
  sprite(ctx, `${animal}:face`, x, y, size * 0.8);
  sprite(ctx, offer.favoured ? "star" : sign, x + size * 0.26, y - size * 0.4, 18);
  if (!points) return;
  const words = points > 0 ? `+${points}` : `−${-points}`;
  drawCount(ctx, words, x - size * 0.12, y + size * 0.46, "#ffdbe2");
}

/** What picking or dropping an animal would do. @param {SafariMat} mat @param {Choice} choice @param {Action} action */
function loadOffer(mat, choice, action) {
  const [verb, animal] = action, { advice, advised } = mat.view;
  const preview = advised
    ? advice?.loads.find((one) => one.verb === verb && one.animal === animal)
    : undefined;
  const favoured = mat.helped("light_matches") &&
    preview?.completes.some((slot) => choice.row.face(slot));
  const points = preview?.friend_change ?? 0;
  const label = t(`do.${verb}`, { animal: herd([String(animal)]) }) +
    (points ? t(points > 0 ? "do.gain" : "do.lose", { n: Math.abs(points) }) : "") +
    (favoured ? t("do.completes") : "");
  return { action, label, favoured, points };
}

/** The habitat where I stand, close up. @type {Panel} */
export const drawHabitat = (mat, area, choice) => {
  const { ctx, view: { game, seat } } = mat;
  const { kind, animals = [] } = game.tiles[game.players[seat ?? 0].tile ?? 0];
  slab(ctx, area, 18, GROUNDS[kind]);
  if (animals.length) {
    sprite(ctx, kind, area.x - area.width / 2 + 9, area.y - area.height / 2 + 3, 24);
  } else sprite(ctx, kind, area.x, area.y, 52);
  const inside = { ...area, y: area.y + 2, width: area.width - 6, height: area.height - 12 };
  arrange(inside, animals.length, { gap: 2, most: 64 }).forEach((spot, index) => {
    const animal = animals[index], [action] = mat.legal("pick", animal), id = `pick:${index}`;
    if (action) offerAnimal(mat, spot, animal, "up", { id, ...loadOffer(mat, choice, action) });
    else {
      mat.explain({ ...spot, id, label: herd([animal]), width: spot.size }, "pick");
      sprite(ctx, `${animal}:face`, spot.x, spot.y, spot.size * 0.86);
    }
  });
};

/**
 * The animals of one other car on my tile. Where there are several cars, one is chosen first, so
 * that there are never more than four buttons and each has room for a finger.
 * @type {Panel}
 */
export const drawSwap = (mat, area, choice) => {
  const { ctx, view: { game, table } } = mat;
  const partners = [...new Set(mat.legal("swap").map(([, seat]) => Number(seat)))];
  const partner = partners.length === 1 ? partners[0] : choice.partner;
  /** @param {number} count One more is the way out. */
  const spotsFor = (count) => arrange(area, count + 1, { gap: 3, most: 64 });
  /** @param {Spot[]} spots */
  const wayOut = (spots) => {
    const { x, y, size } = spots[spots.length - 1];
    return { x, y, width: size - 2, height: Math.max(size - 2, area.height < 100 ? 56 : 0) };
  };
  if (partner === undefined) {
    const spots = spotsFor(partners.length);
    partners.forEach((seat, index) => {
      const { name, colour } = table.seats[seat], { car } = game.players[seat];
      const { x, y, size } = spots[index], { fill, pale } = SEAT_COLOURS[colour];
      mat.roundButton(spots[index], {
        id: `car:${seat}`,
        label: t("do.car", { name, animals: herd(car) }),
        leads: mat.legal("swap", seat),
        tap: () => choice.choosePartner(seat),
      }, pale);
      drawJeep(ctx, fill, car, x, y, size * 0.94);
      seatMark(ctx, colour, x, y + size * 0.12, size / 4, palette.cream);
    });
    return mat.skipButton(wayOut(spots));
  }
  const { name, colour } = table.seats[partner], swaps = mat.legal("swap", partner);
  const animals = [...new Set(swaps.map((swap) => String(swap[3])))];
  const spots = spotsFor(animals.length);
  animals.forEach((animal, index) => {
    const { x, y, size } = spots[index], key = `${partner}:${animal}`;
    offerAnimal(mat, spots[index], animal, "swap", {
      ...choice.half("take", key, swaps.filter((swap) => swap[3] === animal)),
      id: `take:${key}`,
      label: t("do.take", { name, animal: herd([animal]) }),
    }, SEAT_COLOURS[colour].pale);
    seatMark(ctx, colour, x - size * 0.3, y + size * 0.36, 17);
  });
  const back = wayOut(spots);
  if (partners.length === 1) return mat.skipButton(back);
  mat.button({
    ...back,
    id: "cars",
    label: t("do.cars"),
    leads: mat.view.legal.filter(([, seat]) => seat !== partner),
    tap: () => choice.choosePartner(undefined),
    minor: true,
  });
  sprite(ctx, "back", back.x, back.y - 9, 28);
  mat.caption(t("short.back"), back);
};

/** My car or, for someone watching, that of whoever is playing. Its friend is on the door. @type {Panel} */
export const drawOwnCar = (mat, area, choice) => {
  const { ctx, view: { game, table } } = mat;
  const seat = mat.view.seat ?? table.turn ?? table.result?.winners[0] ?? 0;
  const { car, friend } = game.players[seat], riding = mat.landed(`seat ${seat}`, car);
  const unit = area.width / 104, x = area.x, y = area.y - unit, size = area.width / 3.06;
  const face = mat.blinks("car") ? "face:blink" : "face";
  /** @param {number} index */
  const seatOf = (index) => ({ x: x + (1 - index) * size, y: y - 15 * unit, size });
  drawShadow(ctx, x, y + 30 * unit, 90 * unit);
  for (let index = riding.length; index < mat.shell.catalogue.car_room; index++) {
    const back = { x: x + (1 - index) * 28 * unit, y: y - 2 * unit, width: 19 * unit };
    paint(ctx, rounded({ ...back, height: 24 * unit }, 7 * unit), "#c9a678", 1.6, INK);
  }
  drawJeep(ctx, SEAT_COLOURS[table.seats[seat].colour].fill, [], x, y - 2 * unit, 100 * unit);
  paint(ctx, oval(x, y + 14 * unit, 14 * unit), "#ffeef4", 1.6, INK);
  sprite(ctx, `${friend}:${face}`, x, y + 14 * unit, 22 * unit);
  sprite(ctx, "bow", x - 11 * unit, y + 23 * unit, 17 * unit);
  riding.forEach((animal, index) => {
    const spot = seatOf(index), [drop] = mat.legal("drop", animal), id = `drop:${index}`;
    const swaps = mat.legal("swap").filter((swap) => swap[2] === animal);
    if (drop) offerAnimal(mat, spot, animal, "down", { id, ...loadOffer(mat, choice, drop) });
    else if (swaps.length) {
      offerAnimal(mat, spot, animal, "swap", {
        ...choice.half("give", animal, swaps),
        id: `give:${index}`,
        label: t("do.give", { animal: herd([animal]) }),
      });
    } else {
      if (game.pending === "load") {
        mat.explain({ ...spot, id, label: herd([animal]), width: size }, "drop");
      }
      sprite(ctx, `${animal}:${face}`, spot.x, spot.y, size * 0.92);
    }
    if (animal === friend) sprite(ctx, "bow", spot.x - size * 0.24, spot.y - size * 0.33, 21);
  });
};
