/** Strokes that every board shares, so that all three look drawn by one hand. */

/** @import { Colour } from "./board.d.ts" */
import { FONT, palette, SEAT_COLOURS } from "./palette.js";

/** @typedef {CanvasRenderingContext2D} Ctx */

/** @type {Map<string, Path2D>} */
const paths = new Map();

/**
 * SVG path data as a path, parsed once.
 * @param {string} data
 */
export function path(data) {
  if (!paths.has(data)) paths.set(data, new Path2D(data));
  return /** @type {Path2D} */ (paths.get(data));
}

/**
 * A rounded box. Safari 15 has no `roundRect`.
 * @type {(x: number, y: number, width: number, height: number, radius: number) => Path2D}
 */
export const box = (x, y, width, height, radius) => {
  const r = Math.max(0, Math.min(radius, width / 2, height / 2));
  const shape = new Path2D();
  shape.moveTo(x + r, y);
  shape.arcTo(x + width, y, x + width, y + height, r);
  shape.arcTo(x + width, y + height, x, y + height, r);
  shape.arcTo(x, y + height, x, y, r);
  shape.arcTo(x, y, x + width, y, r);
  shape.closePath();
  return shape;
};

/** @type {(x: number, y: number, rx: number, ry?: number, turn?: number) => Path2D} */
export const oval = (x, y, rx, ry = rx, turn = 0) => {
  const shape = new Path2D();
  shape.ellipse(x, y, Math.max(0, rx), Math.max(0, ry), turn, 0, 2 * Math.PI);
  return shape;
};

/**
 * Fill a shape and, given a line width, outline it.
 * @param {Ctx} ctx
 * @param {Path2D | string} shape
 * @param {string | CanvasGradient | null} fill
 */
export function paint(ctx, shape, fill, lineWidth = 0, line = palette.outline) {
  const outline = typeof shape === "string" ? path(shape) : shape;
  if (fill) {
    ctx.fillStyle = fill;
    ctx.fill(outline);
  }
  if (!lineWidth) return;
  ctx.lineWidth = lineWidth;
  ctx.strokeStyle = line;
  ctx.stroke(outline);
}

/**
 * Draw with the origin at (x, y), scaled and turned.
 * @type {(ctx: Ctx, x: number, y: number, scale: number, draw: () => void, turn?: number) => void}
 */
export const at = (ctx, x, y, scale, draw, turn = 0) => {
  ctx.save();
  ctx.translate(x, y);
  ctx.rotate(turn);
  ctx.scale(scale, scale);
  draw();
  ctx.restore();
};

/**
 * One line of text, centred on (x, y). A `halo` colour keeps it legible over art.
 * @param {Ctx} ctx
 * @param {string | number} words
 * @param {number} x
 * @param {number} y
 * @param {{ size?: number, colour?: string, weight?: number, align?: CanvasTextAlign,
 *   halo?: string, width?: number }} [style]
 */
export function text(ctx, words, x, y, style = {}) {
  const { size = 16, colour = palette.ink, weight = 700, align = "center", halo, width } = style;
  ctx.font = `${weight} ${size}px ${FONT}`;
  ctx.textAlign = align;
  ctx.textBaseline = "middle";
  if (halo) {
    ctx.lineWidth = size / 4;
    ctx.strokeStyle = halo;
    ctx.strokeText(String(words), x, y, width);
  }
  ctx.fillStyle = colour;
  ctx.fillText(String(words), x, y, width);
}

/** @type {Record<Colour, string>} */
const MARKS = {
  red: "M0 9C-15-1-8-13 0-5C8-13 15-1 0 9Z",
  yellow: "M0-10 3-3.6 10-2.8 4.8 2 6.2 9 0 5.5-6.2 9-4.8 2-10-2.8-3-3.6Z",
  blue: "M-8 0A8 8 0 1 0 8 0A8 8 0 1 0-8 0Z",
  green: "M0-9 9.5 8H-9.5Z",
  purple: "M0-10 9 0 0 10-9 0Z",
  orange: "M-7.5-7.5H7.5V7.5H-7.5Z",
};

/**
 * The shape that goes with a seat's colour: heart, star, circle, triangle, diamond or square.
 * @type {(ctx: Ctx, colour: Colour, x: number, y: number, size: number, fill?: string) => void}
 */
export const seatMark = (ctx, colour, x, y, size, fill = SEAT_COLOURS[colour].fill) =>
  at(ctx, x, y, size / 22, () => paint(ctx, MARKS[colour], fill, 2));

const HAND = "M-4 4A4 4 0 0 1 4 4V14C6 11 11 12 11 16C13 13 18 14 18 18C20 16 24 17 24 21V29" +
  "C24 35 21 37 20 41H0C-2 36-8 32-12 25C-14 20-9 18-4 25Z";

/**
 * A gloved hand whose fingertip is at (x, y). With no turn, it points up.
 * @type {(ctx: Ctx, x: number, y: number, turn?: number) => void}
 */
export const pointingHand = (ctx, x, y, turn = 0) =>
  at(ctx, x, y, 0.95, () => {
    at(ctx, 2, 3, 1, () => paint(ctx, HAND, palette.shadow));
    paint(ctx, HAND, palette.cream, 2.2);
    paint(ctx, "M4 14V21M11 16V22M18 18V23", null, 1.6);
    paint(ctx, box(-2, 39, 24, 8, 3), palette.glow, 2.2);
  }, turn);
