/** Cards and counters, each drawn around (x, y). */

/** @import { Area, Ctx, Spot } from "./types.d.ts" */
/** @import { Mission } from "../../types/safari.d.ts" */
import { at, box, oval, paint, text } from "../../kit/paint.js";
import { palette } from "../../kit/palette.js";
import { INK } from "./figure.js";
import { TALL } from "./geometry.js";
import { GROUNDS, PAPER } from "./props.js";
import { sprite } from "./sprites.js";

/** How one to four animals stand on something 100 wide: their size, then each x and y. */
const HUDDLES = [[74, 1, 1], [52, -20, 9, 20, -5], [46, 3, -20, -21, 17, 22, 17], [
  43,
  -17,
  -17,
  21,
  -17,
  -19,
  21,
  19,
  21,
]];

/** @type {(area: Area, radius: number, down?: number) => Path2D} */
export const rounded = ({ x, y, width, height }, radius, down = 0) =>
  box(x - width / 2, y - height / 2 + down, width, height, radius);

/**
 * A piece of thick cardboard.
 * @type {(ctx: Ctx, area: Area, radius: number, colours: string[], edge?: number) => void}
 */
export const slab = (ctx, area, radius, [top, side], edge = 3) => {
  paint(ctx, rounded(area, radius, edge), side, edge / 2, INK);
  paint(ctx, rounded(area, radius), top, edge / 2, INK);
};

/** @type {(count: number, index: number, x: number, y: number, width: number) => Spot} */
export const huddle = (count, index, x, y, width) => {
  const [size, ...places] = HUDDLES[count - 1].map((length) => length * width / 100);
  return { x: x + places[2 * index], y: y + places[2 * index + 1], size };
};

/** @type {(ctx: Ctx, animals: string[], x: number, y: number, width: number, blink?: boolean) => void} */
export const drawHuddle = (ctx, animals, x, y, width, blink) =>
  animals.forEach((animal, index) => {
    const spot = huddle(animals.length, index, x, y, width);
    const name = animal + (animals.length > 1 ? ":face" : "") + (blink ? ":blink" : "");
    sprite(ctx, name, spot.x, spot.y, spot.size);
  });

/**
 * A mission or, without one, the back of a card.
 * @type {(ctx: Ctx, mission: Mission | undefined, x: number, y: number, width: number) => void}
 */
export const drawCard = (ctx, mission, x, y, width) =>
  at(ctx, x, y, width / 100, () => {
    const card = { x: 0, y: 0, width: 100, height: 100 * TALL };
    slab(ctx, card, 13, mission ? [PAPER, "#d9c197"] : ["#e9785a", "#b5503a"], 5);
    if (!mission) {
      paint(ctx, box(-40, -58, 80, 116, 8), null, 3, "#fff6e090");
      return sprite(ctx, "paw", 0, 0, 66);
    }
    paint(ctx, box(-45, -63, 90, 126, 9), GROUNDS[mission.habitat][0]);
    paint(ctx, oval(0, -42, 25, 23), PAPER);
    sprite(ctx, mission.habitat, 0, -43, 41);
    drawHuddle(ctx, mission.animals, 0, 21, 98);
  });

/**
 * A card part of the way from its back (0) to its face (1).
 * @type {(ctx: Ctx, mission: Mission | undefined, spot: Spot, turned: number) => void}
 */
export const drawTurning = (ctx, mission, { x, y, size }, turned) => {
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(Math.max(0.3, Math.abs(Math.cos(turned * Math.PI))), 1);
  drawCard(ctx, turned > 0.5 ? mission : undefined, 0, 0, size);
  ctx.restore();
};

/** @type {(ctx: Ctx, animal: string, x: number, y: number, width: number) => void} */
export const drawFriendCard = (ctx, animal, x, y, width) =>
  at(ctx, x, y, width / 100, () => {
    slab(ctx, { x: 0, y: 0, width: 100, height: 100 * TALL }, 13, [PAPER, "#d9c197"], 5);
    paint(ctx, box(-45, -63, 90, 126, 9), "#ffdbe2");
    sprite(ctx, "bow", 0, -42, 42);
    sprite(ctx, animal, 0, 19, 78);
  });

/** A number or a word on a pill. @type {(ctx: Ctx, words: string | number, x: number, y: number, fill?: string) => void} */
export const drawCount = (ctx, words, x, y, fill = PAPER) => {
  const width = 11 + 8.5 * String(words).length;
  paint(ctx, box(x - width / 2, y - 10, width, 20, 10), fill, 1.5, INK);
  text(ctx, words, x, y + 0.5, { size: 14.5, colour: palette.outline });
};

/** @type {(ctx: Ctx, x: number, y: number, width: number) => void} */
export const drawShadow = (ctx, x, y, width) =>
  paint(ctx, oval(x, y, width / 2, width / 11), palette.shadow);

/** Rings that spread on water as `t` goes from 0 to 1. @type {(ctx: Ctx, x: number, y: number, radius: number, t: number) => void} */
export const drawRipple = (ctx, x, y, radius, t) => {
  if (t === 1) return;
  for (const ring of [t, t * 0.6]) {
    paint(ctx, oval(x, y, radius * ring, radius * ring / 2), null, 2, `rgba(255,255,255,${1 - t})`);
  }
};
