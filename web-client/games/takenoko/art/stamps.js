/**
 * Pictures that recur in every frame are drawn once and then copied, which spares an old tablet.
 */

/** @import { Ctx } from "./brush.js" */
import { h } from "../../../kit/dom.js";

const MOST = 96;
/** @type {Map<string, HTMLCanvasElement>} */
const stamps = new Map();

/**
 * @param {Ctx} ctx
 * @param {string} name Says all that the picture depends on.
 * @param {[left: number, top: number, width: number, height: number]} bounds
 * @param {(ctx: Ctx) => void} draw
 */
export function stamp(ctx, name, [left, top, width, height], draw) {
  const { c, d } = ctx.getTransform();
  // Sizes go in steps, so that a zoom needs few; and with pixels to spare, so that edges stay sharp.
  const scale = 2 ** (Math.ceil(2 * Math.log2(Math.max(1.5, Math.hypot(c, d)))) / 2);
  const key = `${name}@${scale}`;
  let canvas = stamps.get(key);
  if (!canvas) {
    canvas = h("canvas", { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
    const own = /** @type {Ctx} */ (canvas.getContext("2d"));
    own.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
    own.lineJoin = own.lineCap = "round";
    draw(own);
  }
  stamps.delete(key);
  stamps.set(key, canvas);
  ctx.drawImage(canvas, left, top, canvas.width / scale, canvas.height / scale);
  if (stamps.size <= MOST) return;
  const [[oldest, stale]] = stamps;
  stamps.delete(oldest);
  // iOS counts a canvas against its limit until the canvas is emptied.
  stale.width = 0;
}
