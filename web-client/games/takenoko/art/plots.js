/** Plots and the pond, seen a little from above. Each is centred on the origin. */

/** @import { Ctx } from "./brush.js" */
/** @import { Colour } from "../terms.d.ts" */
import { at } from "../../../kit/paint.js";
import { INK, line, oval, shading, shape, WATER } from "./brush.js";

/**
 * A hexagon with rounded corners.
 * @param {number} radius
 * @param {number} squash
 */
export function hexagon(radius, squash) {
  /**
   * @param {number} index
   * @param {number} toward
   * @param {number} part
   */
  const point = (index, toward, part) => {
    const [from, to] = [index, index + toward].map((corner) => corner * Math.PI / 3);
    const x = Math.sin(from) * (1 - part) + Math.sin(to) * part;
    const y = Math.cos(from) * (1 - part) + Math.cos(to) * part;
    return `${(x * radius).toFixed(2)} ${(y * radius * squash).toFixed(2)}`;
  };
  return [0, 1, 2, 3, 4, 5].map((corner) =>
    `${corner ? "L" : "M"}${point(corner, -1, 0.14)}Q${point(corner, 0, 0)} ${
      point(corner, 1, 0.14)
    }`
  ).join("") + "Z";
}

export const RADIUS = 50;
export const SQUASH = 0.9;
export const TOP = hexagon(48.5, SQUASH);
const INNER = hexagon(43, SQUASH);
const RIM = hexagon(40.5, SQUASH);
const FLAT = hexagon(11.6, 1);
/** Where a plot's bamboo is rooted. */
export const ROOT = { x: -16, y: 17 };

export const SOILS = {
  green: { light: "#b9e584", deep: "#8bcd62", mark: "#5fa848", dry: "#e6e8cb", side: "#5e8f3e" },
  yellow: { light: "#ffec88", deep: "#fdd24c", mark: "#e2ac35", dry: "#f3ead0", side: "#bf8f2e" },
  pink: { light: "#ffd3e2", deep: "#fbaac6", mark: "#ea82ab", dry: "#f2e2da", side: "#bd6688" },
};
const SCATTER = [[2, -29], [25, -16], [-33, -6], [8, -8], [29, 7], [12, 15], [-2, 33]];

/** What tells the colours apart without colour: grass, furrows, blossom. */
const MOTIFS = {
  /**
   * @param {Ctx} ctx
   * @param {string} colour
   */
  green: (ctx, colour) => line(ctx, "M-2 3L-4.5-2M0 3V-4.5M2 3L4.5-2", colour, 1.7),
  /**
   * @param {Ctx} ctx
   * @param {string} colour
   */
  yellow: (ctx, colour) => line(ctx, "M-6-2q3-3 6 0t6 0M-6 3q3-3 6 0t6 0", colour, 1.6),
  /**
   * @param {Ctx} ctx
   * @param {string} colour
   */
  pink(ctx, colour) {
    for (let petal = 0; petal < 5; petal++) {
      oval(ctx, 3 * Math.sin(petal * 1.257), -3 * Math.cos(petal * 1.257), 2, 2, colour);
    }
    oval(ctx, 0, 0, 1.4, 1.4, "#fff3c4");
  },
};

/**
 * @param {Ctx} ctx
 * @param {string} side
 */
function slab(ctx, side) {
  at(ctx, 0, 7, 1, () => shape(ctx, TOP, side));
}

/**
 * Lush with a puddle when watered; pale and cracked when dry.
 * @param {Ctx} ctx @param {Colour} colour @param {number} wet 0 to 1, as the water spreads
 * @param {boolean} [rooted] It lies in the garden, so it may have a puddle.
 */
export function plot(ctx, colour, wet, rooted = true) {
  const soil = SOILS[colour];
  slab(ctx, soil.side);
  if (wet < 1) {
    shape(ctx, TOP, soil.dry, 0);
    line(ctx, RIM, `${soil.deep}c0`, 13);
    line(
      ctx,
      "M-31 13l9 2l6-4l8 5l9-3l7 4M-16 11l-2-9l-7-5M-18 2l7-6l-1-8M-8 16l-2 8l-6 3M1 13l4-9l9-2l5-7M14 2l7 6M4-22l5 5l-2 6",
      "#96754f",
      1.6,
    );
    for (const [x, y] of [[-6, -27], [22, -15], [-26, -13], [1, 28]]) {
      at(ctx, x, y, 0.9, () => MOTIFS[colour](ctx, soil.mark));
    }
  }
  if (wet > 0) {
    ctx.save();
    if (wet < 1) {
      ctx.beginPath();
      ctx.arc(ROOT.x, ROOT.y, wet * 75, 0, 2 * Math.PI);
      ctx.clip();
    }
    shape(ctx, TOP, shading(ctx, -44, 44, soil.light, soil.deep), 0);
    line(ctx, INNER, "#ffffff40", 2);
    SCATTER.forEach(([x, y], index) => {
      at(ctx, x, y, index % 2 ? 0.85 : 1, () => MOTIFS[colour](ctx, soil.mark));
    });
    if (rooted) {
      at(ctx, ROOT.x, ROOT.y, 1, () => {
        const puddle = "M-16 0q0-7 12-7.5t17 2q6 3 3 8t-15 5t-17-7.5Z";
        line(ctx, puddle, "#ffffffb0", 3);
        shape(ctx, puddle, WATER, 0);
        line(ctx, "M-11 1q2 3 7 3.5M9-2.5q3 1 3 3", "#dff6ff", 1.3);
      });
    }
    ctx.restore();
  }
  line(ctx, TOP);
}

/** @param {Ctx} ctx */
export function pond(ctx) {
  slab(ctx, "#8d8577");
  shape(ctx, TOP, "#d9d0bd");
  shape(ctx, INNER, shading(ctx, -40, 40, "#3fa5dc", "#8adcf3"), 1.2);
  line(
    ctx,
    "M-27-8q4-3 8 0t8 0M8 27q3-2.4 6 0t6 0M-8-27q3-2.4 6 0t6 0M18 4q3-2.4 6 0t6 0",
    "#e3f8ff",
    1.4,
  );
  for (const [x, y, size] of [[21, -16, 1], [-24, 14, 0.8]]) {
    at(ctx, x, y, size, () => shape(ctx, "M0 0L8-4A10 6.5 0 1 0 10 1Z", "#63b85c", 1.1));
  }
  at(ctx, 19, -18, 1, () => {
    shape(ctx, "M0 2Q-7 1-7-4Q-2-4 0 2Q2-4 7-4Q7 1 0 2Z", "#ffb7d0", 0.9);
    shape(ctx, "M0 2Q-5-3 0-8Q5-3 0 2Z", "#ffe3ed", 0.9);
  });
  at(ctx, -4, 28, 0.9, () => {
    shape(ctx, "M-6 0l-6-4q2 4 0 8Z", "#ff9a4d", 0.9);
    shape(ctx, "M-7 0q8-7 15 0q-7 6-15 0Z", "#fff", 0.9);
    oval(ctx, 1, -0.6, 2.8, 2, "#ff7f35");
    oval(ctx, 5.2, -0.3, 0.6, 0.6, INK);
  }, -0.3);
}

/** An enclosure's fence, behind the bamboo. @param {Ctx} ctx */
export function fence(ctx) {
  shape(ctx, "M-37 4q20-9 40 0v3.5q-20-9-40 0Z", "#f3b08a", 1);
  for (const [x, y] of [[-35, 13], [-27, 10], [-7, 10], [1, 13]]) {
    at(ctx, x, y, 1, () => shape(ctx, "M-2.3 0v-13L0-16.5L2.3-13V0Z", "#e4574a", 1.1));
  }
}

/**
 * A plot as cards show it: flat, of radius 12, with one motif.
 * @param {Ctx} ctx
 * @param {Colour} colour
 */
export function swatch(ctx, colour) {
  const soil = SOILS[colour];
  shape(ctx, FLAT, shading(ctx, -12, 12, soil.light, soil.deep), 1.2);
  MOTIFS[colour](ctx, soil.mark);
}
