/** Pictures painted once for each size and then copied, so that a frame is cheap on an old tablet. */

/** @import { Ctx } from "./types.d.ts" */
import { h } from "../../kit/dom.js";
import { ANIMALS, drawAnimal, drawFace } from "./animals.js";
import { paint } from "./figure.js";
import { PROPS } from "./props.js";

/** Outlines reach a little beyond a figure's box. */
const BLEED = 1.14;
const MOST = 160;

/** @type {Map<string, HTMLCanvasElement>} */
const stamps = new Map();

/** @type {(name: string, side: number, size: number) => HTMLCanvasElement} */
const carve = (name, side, size) => {
  const canvas = h("canvas", { width: side, height: side }), middle = side / 2;
  const ctx = /** @type {Ctx} */ (canvas.getContext("2d"));
  const [subject, part] = name.split(":");
  if (!ANIMALS.includes(subject)) paint(ctx, PROPS[name], middle, middle, size);
  else (part ? drawFace : drawAnimal)(ctx, subject, middle, middle, size);
  return canvas;
};

/**
 * Draw a prop (`bag`), an animal (`pig`) or its face (`pig:face`), `size` wide around (x, y).
 * @type {(ctx: Ctx, name: string, x: number, y: number, size: number) => void}
 */
export const stamp = (ctx, name, x, y, size) => {
  const { a, b } = ctx.getTransform();
  const wanted = size * Math.hypot(a, b);
  if (!(wanted > 1)) return;
  // Sizes go up in steps, so that something growing does not need a stamp for every frame.
  const step = 1.25 ** Math.ceil(Math.log(wanted) / Math.log(1.25));
  const key = `${name} ${step}`;
  const side = Math.ceil(step * BLEED);
  const image = stamps.get(key) ?? carve(name, side, step);
  stamps.delete(key);
  stamps.set(key, image);
  if (stamps.size > MOST) {
    const [[oldest, canvas]] = stamps;
    canvas.width = 0;
    stamps.delete(oldest);
  }
  const drawn = size * side / step;
  ctx.drawImage(image, x - drawn / 2, y - drawn / 2, drawn, drawn);
};
