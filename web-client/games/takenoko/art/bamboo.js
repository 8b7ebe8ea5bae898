/** Bamboo. Its three colours also differ by marking: plain, striped and spotted. */

/** @import { Ctx } from "./brush.js" */
/** @import { Colour } from "../terms.d.ts" */
import { at } from "../../../kit/paint.js";
import { line, oval, shape } from "./brush.js";

export const SECTION = 13;

const CANES = {
  green: { cane: "#3fa548", light: "#a9e58a", dark: "#2f7d3a" },
  yellow: { cane: "#fbb917", light: "#fff0a0", dark: "#b06f08" },
  pink: { cane: "#ee5a93", light: "#ffe0ec", dark: "#c23f76" },
};
const LEAF = "M0 0Q7-7 17-2Q9 4 0 0Z";

/**
 * One section, standing on the origin.
 * @param {Ctx} ctx
 * @param {Colour} colour
 */
export function section(ctx, colour) {
  const { cane, light, dark } = CANES[colour];
  shape(ctx, "M-6.5-1q1.8-5.5 0-11q6.5-2.4 13 0q-1.8 5.5 0 11q-6.5 2.6-13 0Z", cane, 1.3);
  if (colour === "green") line(ctx, "M-2.6-9v6", light, 1.8);
  if (colour === "yellow") line(ctx, "M-2.6-9v6.6M0-9v7M2.6-9v6.6", dark, 0.9);
  if (colour === "pink") {
    for (const [x, y] of [[-2.4, -7.6], [2.2, -6], [-1, -3.2]]) oval(ctx, x, y, 1.2, 1.2, light);
  }
  oval(ctx, 0, -12.2, 6.7, 1.9, light, 1.2);
}

/**
 * @param {Ctx} ctx
 * @param {Colour} colour
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {number} tilt
 */
export function leaf(ctx, colour, x, y, size, tilt) {
  at(ctx, x, y, size, () => shape(ctx, LEAF, CANES[colour].cane, 1.1 / size), tilt);
}

/**
 * A stalk standing on the origin. A fraction of a section is one that is still growing.
 * @param {Ctx} ctx @param {Colour} colour @param {number} height
 */
export function stalk(ctx, colour, height) {
  if (height <= 0) return;
  for (let index = 1; index < height; index++) {
    const size = 0.72 * Math.min(1, height - index);
    leaf(ctx, colour, index % 2 ? -5 : 5, -index * SECTION, size, index % 2 ? -2.6 : -0.35);
  }
  for (let index = 0; index < height; index++) {
    ctx.save();
    ctx.translate(0, -index * SECTION + index * 0.4);
    ctx.scale(1, Math.min(1, height - index));
    section(ctx, colour);
    ctx.restore();
  }
  const top = -height * (SECTION - 0.4);
  const size = Math.min(1, height) * 0.7;
  leaf(ctx, colour, 0, top, size, -2.3);
  leaf(ctx, colour, 0, top, size * 1.15, -0.6);
}

/**
 * A cut piece, centred on the origin.
 * @param {Ctx} ctx
 * @param {Colour} colour
 */
export function morsel(ctx, colour) {
  at(ctx, 0, 0, 0.9, () => {
    leaf(ctx, colour, -4, 0, 0.68, -2.3);
    at(ctx, 0, 12.5, 1, () => section(ctx, colour));
    section(ctx, colour);
  }, 0.45);
}
