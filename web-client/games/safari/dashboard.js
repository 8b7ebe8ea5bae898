/** The big buttons under a thumb: this step's choices, beside my own car. */

/** @import { Action } from "../../kit/board.d.ts" */
/** @import { Offer } from "../zoo/mat.js" */
/** @import { Area, Spot } from "../zoo/types.d.ts" */
/** @import { Choice } from "./choice.js" */
/** @import { SafariMat } from "./types.d.ts" */
import { t } from "../../kit/i18n.js";
import { ease } from "../../kit/motion.js";
import { at, oval, paint, seatMark } from "../../kit/paint.js";
import { palette, SEAT_COLOURS } from "../../kit/palette.js";
import { INK } from "../zoo/figure.js";
import { herd } from "../zoo/phrases.js";
import { arrange, drawCount, drawShadow, drawTile, rounded, slab } from "../zoo/pieces.js";
import { GROUNDS, PAPER } from "../zoo/props.js";
import { stamp } from "../zoo/stamps.js";
import { drawJeep } from "./jeep.js";
import { stops, tileName } from "./ring.js";

/** @typedef {(mat: SafariMat, area: Area, choice: Choice) => void} Panel */

/** Two buttons' places: side by side, or one over the other. @param {Area} area @returns {Area[]} */
function halves({ x, y, width, height }) {
  const stacked = height > 120;
  return [-1, 1].map((side) =>
    stacked
      ? { x, y: y + side * (height + 16) / 4, width, height: height / 2 - 8 }
      : { x: x + side * (width + 12) / 4, y, width: width / 2 - 6, height }
  );
}

/** Two dice, yet to be rolled. @type {(ctx: CanvasRenderingContext2D, x: number, y: number, size: number) => void} */
const drawPair = (ctx, x, y, size) => {
  at(ctx, x - size * 0.34, y - 2, 1, () => stamp(ctx, "die5", 0, 0, size * 0.68), -0.25);
  at(ctx, x + size * 0.34, y + 2, 1, () => stamp(ctx, "die3", 0, 0, size * 0.68), 0.2);
};

/** What each step looks like while it is someone else's, or needs no button. @type {Record<string, string[]>} */
const SIGNS = {
  park: ["start"],
  move: ["dice", "bag"],
  peek: ["binoculars"],
  swap: ["swap"],
  load: ["up", "down"],
  challenge: ["card"],
  point: ["card"],
};

/** Whose turn it is, and what they are choosing. @type {Panel} */
const drawWaiting = ({ ctx, view: { game, table } }, place) => {
  const area = { ...place, height: Math.min(place.height, 84) };
  const seats = table.result?.winners ?? [table.turn ?? 0];
  const signs = table.result ? ["star"] : SIGNS[game.pending ?? ""] ?? [];
  paint(ctx, rounded(area, 16), palette.card, 2, palette.line);
  const spots = arrange(
    { ...area, width: area.width - 20, height: area.height - 20 },
    seats.length + signs.length,
    { most: 58, gap: 8 },
  );
  spots.forEach(({ x, y, size }, index) => {
    const sign = signs[index - seats.length];
    if (sign === "dice") return drawPair(ctx, x, y, size * 0.75);
    if (sign) return stamp(ctx, sign, x, y, size * 0.85);
    const { colour } = table.seats[seats[index]];
    drawJeep(ctx, SEAT_COLOURS[colour].fill, game.players[seats[index]].car, x, y - 2, size);
    seatMark(ctx, colour, x, y - 2 + size * 0.12, size / 4, palette.cream);
  });
};

/** @type {Panel} */
const drawMove = (mat, area) => {
  const { ctx } = mat, [first, second] = halves(area), [draw] = mat.legal("draw");
  const size = Math.min(50, first.height - 24);
  mat.button({ ...first, id: "roll", label: t("do.roll"), action: ["roll"] });
  drawPair(ctx, first.x, first.y - 9, size);
  mat.caption(t("short.roll"), first);
  const target = { ...second, id: "draw", label: t("do.draw") };
  if (draw) mat.button({ ...target, action: draw });
  else {
    mat.explain(target, "draw");
    paint(ctx, rounded(second, 14), "#d8cfbf");
    ctx.globalAlpha = 0.5;
  }
  stamp(ctx, "bag", second.x, second.y - 9, size);
  mat.caption(t("short.draw"), second);
  ctx.globalAlpha = 1;
};

/** Each die beside the tile that it reaches. @type {Panel} */
const drawDice = (mat, area) => {
  const { ctx, view } = mat, rolled = mat.motion.progress("roll");
  stops(view).forEach(({ pips, tile }, index) => {
    const half = halves(area)[index], { x, y } = half, [action] = mat.legal("drive", pips);
    const ends = view.advised && view.advice?.destinations[index]?.ends_game;
    const label = t("do.drive", { pips, tile: tileName(view, tile) }) +
      (ends ? t("do.drive.ends") : "");
    if (action) mat.button({ ...half, id: `die:${index}`, label, action });
    else paint(ctx, rounded(half, 14), palette.card, 2, palette.line);
    const size = Math.min(half.width * 0.54, half.height - 12, 64),
      apart = Math.min(half.width / 2 - 2, size * 1.15);
    const face = rolled < 1 ? 1 + (Math.floor(ease.out(rolled) * 8) * 5 + index * 3) % 6 : pips;
    const hop = 22 * (1 - rolled) * Math.abs(Math.sin(rolled * 9 + index));
    const draw = () => stamp(ctx, `die${face}`, 0, 0, size * 0.74);
    at(ctx, x - apart + size * 0.4, y - hop, 1, draw, (1 - ease.out(rolled)) * (index ? 9 : -7));
    if (rolled < 1) return;
    const { kind, animals = [] } = view.game.tiles[tile];
    drawTile(ctx, kind, animals, x + apart - size * 0.53, y - 1, size);
    if (ends) stamp(ctx, "warning", x + apart - 12, y - size * 0.45, 24);
  });
};

/**
 * An animal on a round button, with a sign for what a tap does.
 * @type {(mat: SafariMat, spot: Spot, animal: string, sign: string, offer: Omit<Offer, "x" | "y" | "width">, fill?: string) => void}
 */
const offerAnimal = (mat, { x, y, size }, animal, sign, offer, fill = PAPER) => {
  mat.offer({ x, y, width: size - 6, ...offer });
  paint(mat.ctx, oval(x, y, size / 2 - 3), fill);
  stamp(mat.ctx, `${animal}:face`, x, y, size * 0.86);
  stamp(mat.ctx, offer.favoured ? "star" : sign, x + size * 0.24, y - size * 0.44, 19);
};

/** What picking or dropping an animal would do. @param {SafariMat} mat @param {Choice} choice @param {Action} action */
function load(mat, choice, action) {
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
const drawHabitat = (mat, area, choice) => {
  const { ctx, view: { game, seat } } = mat;
  const { kind, animals = [] } = game.tiles[game.players[seat ?? 0].tile ?? 0];
  slab(ctx, area, 18, GROUNDS[kind]);
  if (animals.length) {
    stamp(ctx, kind, area.x - area.width / 2 + 9, area.y - area.height / 2 + 5, 24);
  } else stamp(ctx, kind, area.x, area.y, 52);
  const inside = { ...area, y: area.y + 3, width: area.width - 10, height: area.height - 18 };
  arrange(inside, animals.length, { gap: 3, most: 68 }).forEach((spot, index) => {
    const animal = animals[index], [action] = mat.legal("pick", animal), id = `pick:${index}`;
    if (!action) {
      mat.explain({ ...spot, id, label: herd([animal]), width: spot.size }, "pick");
      return stamp(ctx, `${animal}:face`, spot.x, spot.y, spot.size * 0.86);
    }
    const { points, ...offer } = load(mat, choice, action);
    offerAnimal(mat, spot, animal, "up", { id, ...offer });
    if (points) {
      drawCount(ctx, `+${points}`, spot.x - spot.size * 0.16, spot.y + spot.size * 0.44, "#ffdbe2");
    }
  });
};

/** The animals in the other cars on my tile. @type {Panel} */
const drawSwap = (mat, area, choice) => {
  const theirs = [
    ...new Map(
      mat.legal("swap").map(([, seat, , animal]) => [`${seat}:${animal}`, { seat, animal }]),
    ),
  ];
  const spots = arrange(area, theirs.length + 1, { gap: 5, most: 66 });
  theirs.forEach(([key, { seat, animal }], index) => {
    const { name, colour } = mat.view.table.seats[seat], spot = spots[index];
    const swaps = mat.legal("swap", seat).filter((swap) => swap[3] === animal);
    const label = t("do.take", { name, animal: herd([String(animal)]) });
    offerAnimal(mat, spot, String(animal), "swap", {
      ...choice.half("take", key, swaps),
      id: `take:${key}`,
      label,
    }, SEAT_COLOURS[colour].pale);
    seatMark(mat.ctx, colour, spot.x - spot.size * 0.3, spot.y + spot.size * 0.36, 17);
  });
  const { x, y, size } = spots[theirs.length];
  mat.skipButton({ x, y, width: size - 6, height: Math.max(size - 6, Math.min(56, size * 1.2)) });
};

/** @type {Panel} */
const drawPass = (mat, area, choice) => {
  if (!mat.legal("skip").length) return drawWaiting(mat, area, choice);
  const hopeless = mat.view.game.pending === "point" && mat.helped("light_matches") &&
    !choice.lit().length;
  mat.skipButton(
    { ...area, width: Math.min(area.width, 130), height: Math.min(area.height, 76) },
    hopeless,
  );
};

/** @type {Record<string, Panel>} */
const PANELS = { move: drawMove, load: drawHabitat, swap: drawSwap };

/** @type {Panel} */
export const drawPanel = (mat, area, choice) => {
  const { game, legal } = mat.view;
  const panel = game.dice
    ? drawDice
    : legal.length
    ? PANELS[game.pending ?? ""] ?? drawPass
    : drawWaiting;
  panel(mat, area, choice);
};

/** My car or, for someone watching, that of whoever is playing. Its friend is painted on the door. @type {Panel} */
export const drawOwnCar = (mat, area, choice) => {
  const { ctx, view: { game, table } } = mat;
  const seat = mat.view.seat ?? table.turn ?? table.result?.winners[0] ?? 0;
  const { car, friend } = game.players[seat], riding = mat.landed(`seat ${seat}`, car);
  const unit = area.width / 104, x = area.x, y = area.y - unit;
  /** @param {number} index */
  const seatOf = (index) => ({
    x: x + (24 - 30 * index) * unit,
    y: y - 15 * unit,
    size: 31 * unit,
  });
  drawShadow(ctx, x, y + 30 * unit, 90 * unit);
  for (let index = riding.length; index < mat.shell.catalogue.car_room; index++) {
    const spot = seatOf(index);
    paint(
      ctx,
      rounded({ x: spot.x, y: y - 2 * unit, width: 19 * unit, height: 24 * unit }, 7 * unit),
      "#c9a678",
      1.6,
      INK,
    );
  }
  drawJeep(ctx, SEAT_COLOURS[table.seats[seat].colour].fill, [], x, y - 2 * unit, 100 * unit);
  stamp(ctx, "heart", x, y + 14 * unit, 35 * unit);
  stamp(ctx, `${friend}:face`, x, y + 12 * unit, 20 * unit);
  riding.forEach((animal, index) => {
    const spot = seatOf(index), [drop] = mat.legal("drop", animal);
    const swaps = mat.legal("swap").filter((swap) => swap[2] === animal);
    if (drop) {
      const { points: _, ...offer } = load(mat, choice, drop);
      offerAnimal(mat, spot, animal, "down", { id: `drop:${index}`, ...offer });
    } else if (swaps.length) {
      const label = t("do.give", { animal: herd([animal]) });
      offerAnimal(mat, spot, animal, "swap", {
        ...choice.half("give", animal, swaps),
        id: `give:${index}`,
        label,
      });
    } else {
      if (game.pending === "load") {
        mat.explain(
          { ...spot, id: `drop:${index}`, label: herd([animal]), width: spot.size },
          "drop",
        );
      }
      stamp(ctx, `${animal}:face`, spot.x, spot.y, spot.size);
    }
    if (animal === friend) stamp(ctx, "heart", spot.x - 10 * unit, spot.y - 11 * unit, 15);
  });
};
