/** The few strokes that every picture of this game is made of. */

import { oval as ellipse, paint } from "../../../kit/paint.js";

/** @typedef {CanvasRenderingContext2D} Ctx */
/** @typedef {string | CanvasGradient} Fill */

export const INK = "#4a3324";
export const PAPER = "#fff8e8";
export const WATER = "#4db8e8";
export const GOLD = "#ffcb3d";

/** @type {(ctx: Ctx, data: string | Path2D, fill: Fill, outline?: number) => void} */
export const shape = (ctx, data, fill, outline = 1.6) => paint(ctx, data, fill, outline, INK);

/** @type {(ctx: Ctx, data: string | Path2D, colour?: string, width?: number) => void} */
export const line = (ctx, data, colour = INK, width = 1.6) => paint(ctx, data, null, width, colour);

/**
 * @type {(ctx: Ctx, x: number, y: number, rx: number, ry: number, fill: Fill, outline?: number,
 *   turn?: number) => void}
 */
export const oval = (ctx, x, y, rx, ry, fill, outline = 0, turn = 0) =>
  shape(ctx, ellipse(x, y, rx, ry, turn), fill, outline);

/** @type {(ctx: Ctx, draw: () => void) => void} */
export const mirrored = (ctx, draw) => {
  draw();
  ctx.scale(-1, 1);
  draw();
  ctx.scale(-1, 1);
};

/** @type {(ctx: Ctx, top: number, bottom: number, from: string, to: string) => Fill} */
export const shading = (ctx, top, bottom, from, to) => {
  const gradient = ctx.createLinearGradient(0, top, 0, bottom);
  gradient.addColorStop(0, from);
  gradient.addColorStop(1, to);
  return gradient;
};
