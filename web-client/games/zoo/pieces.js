/** Cards, tiles and counters, each drawn around (x, y). */

/** @import { Area, Ctx, Spot } from "./types.d.ts" */
/** @import { Mission } from "../../types/safari.d.ts" */
import { at, box, oval, paint, text } from "../../kit/paint.js";
import { palette } from "../../kit/palette.js";
import { INK } from "./figure.js";
import { GROUNDS, PAPER } from "./props.js";
import { stamp } from "./stamps.js";

/** A card's height, as a multiple of its width. */
export const TALL = 1.36;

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

/** @type {(ctx: Ctx, animals: string[], x: number, y: number, width: number) => void} */
const drawHuddle = (ctx, animals, x, y, width) =>
  animals.forEach((animal, index) => {
    const spot = huddle(animals.length, index, x, y, width);
    stamp(
      ctx,
      animals.length === 1 && width > 44 ? animal : `${animal}:face`,
      spot.x,
      spot.y,
      spot.size,
    );
  });

/**
 * @param {Ctx} ctx @param {string} kind @param {string[]} animals
 * @param {number} x @param {number} y @param {number} size
 * @param {string[]} rim Colours that share its rim: those of the cars that stand there.
 */
export const drawTile = (ctx, kind, animals, x, y, size, rim = []) =>
  at(ctx, x, y, size / 100, () => {
    slab(ctx, { x: 0, y: 0, width: 100, height: 100 }, 50, GROUNDS[kind], 5);
    paint(ctx, oval(0, 0, 43), null, 3, "#ffffff80");
    rim.forEach((colour, index) => {
      const arc = new Path2D(), share = 2 * Math.PI / rim.length;
      arc.arc(0, 0, 45, index * share, (index + 1) * share);
      paint(ctx, arc, null, 7.5, colour);
    });
    if (!animals.length) stamp(ctx, kind, 0, 0, 58);
    drawHuddle(ctx, animals, 0, 0, 100);
    if (animals.length) stamp(ctx, kind, -35, -36, 35);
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
      return stamp(ctx, "paw", 0, 0, 66);
    }
    paint(ctx, box(-45, -63, 90, 126, 9), GROUNDS[mission.habitat][0]);
    paint(ctx, oval(0, -42, 25, 23), PAPER);
    stamp(ctx, mission.habitat, 0, -43, 41);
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
    stamp(ctx, "heart", 0, -43, 38);
    stamp(ctx, animal, 0, 19, 78);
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

/**
 * The largest grid of `count` pieces that fits an area, each `tall` times as high as wide.
 * @param {Area} area @param {number} count
 * @returns {Spot[]}
 */
export function arrange(area, count, { tall = 1, gap = 4, most = Infinity } = {}) {
  let size = 0, across = 1;
  for (let columns = 1; columns <= count; columns++) {
    const rows = Math.ceil(count / columns);
    const fits = Math.min(
      most,
      (area.width + gap) / columns - gap,
      ((area.height + gap) / rows - gap) / tall,
    );
    if (fits >= size) [size, across] = [fits, columns];
  }
  const rows = Math.ceil(count / across);
  across = Math.ceil(count / rows);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / across), inRow = Math.min(across, count - row * across);
    return {
      x: area.x + (index % across - (inRow - 1) / 2) * (size + gap),
      y: area.y + (row - (rows - 1) / 2) * (size * tall + gap),
      size,
    };
  });
}

/** @type {(left: number, top: number, right: number, bottom: number) => Area} */
export const between = (left, top, right, bottom) => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
  width: right - left,
  height: bottom - top,
});
