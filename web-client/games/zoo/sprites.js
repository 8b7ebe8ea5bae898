/** Pictures painted once for each size and then copied, so that a frame is cheap on an old tablet. */

/** @import { Figure } from "./figure.js" */
/** @import { Ctx } from "./types.d.ts" */
import { h } from "../../kit/dom.js";
import { drawAnimal, drawFace } from "./animals.js";
import { paint } from "./figure.js";
import { PROPS } from "./props.js";

/** Outlines reach a little beyond a figure's box. */
const BLEED = 1.14;
const MOST = 160;

/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();

/** @type {(name: string, figure: Figure | undefined, side: number, size: number) => HTMLCanvasElement} */
const render = (name, figure, side, size) => {
  const canvas = h("canvas", { width: side, height: side }), middle = side / 2;
  const ctx = /** @type {Ctx} */ (canvas.getContext("2d"));
  const [animal, ...pose] = name.split(":"), draw = pose.includes("face") ? drawFace : drawAnimal;
  if (figure) paint(ctx, figure, middle, middle, size);
  else draw(ctx, animal, middle, middle, size, pose.includes("blink"));
  return canvas;
};

/**
 * Draw a prop (`bag`), an animal (`pig`, `pig:face`, `pig:face:blink`) or a figure under a name of
 * its own, `size` wide around (x, y).
 * @type {(ctx: Ctx, name: string, x: number, y: number, size: number, figure?: Figure) => void}
 */
export const sprite = (ctx, name, x, y, size, figure = PROPS[name]) => {
  const { a, b } = ctx.getTransform();
  const wanted = size * Math.hypot(a, b);
  if (!(wanted > 1)) return;
  // Sizes go up in steps, so that something growing does not need a sprite for every frame.
  const step = 1.25 ** Math.ceil(Math.log(wanted) / Math.log(1.25));
  const key = `${name} ${step}`;
  const side = Math.ceil(step * BLEED);
  const image = sprites.get(key) ?? render(name, figure, side, step);
  sprites.delete(key);
  sprites.set(key, image);
  if (sprites.size > MOST) {
    const [[oldest, canvas]] = sprites;
    canvas.width = 0;
    sprites.delete(oldest);
  }
  const drawn = size * side / step;
  ctx.drawImage(image, x - drawn / 2, y - drawn / 2, drawn, drawn);
};
