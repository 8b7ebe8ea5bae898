/** Improvements, the channel, the weather and small signs. Each fits a circle of radius 12. */

/** @import { Ctx } from "./brush.js" */
/** @import { Improvement, Weather } from "../terms.d.ts" */
import { at } from "../../../kit/paint.js";
import { GOLD, INK, line, oval, PAPER, shading, shape, WATER } from "./brush.js";

import { stamp } from "./stamps.js";

const DROP = "M0-9C3-4 6.5-1 6.5 3A6.5 6.2 0 0 1-6.5 3C-6.5-1-3-4 0-9Z";
const CLOUD = "M-7 5a4.6 4.6 0 0 1-.6-9.1a6.3 6.3 0 0 1 12.2-1.4A5.3 5.3 0 1 1 6.5 5Z";

/** @param {Ctx} ctx */
export function drop(ctx) {
  shape(ctx, DROP, WATER, 1.4);
  line(ctx, "M-3.4 2.5q0 2.7 2.4 3.5", "#fff", 1.4);
}

/** @type {Record<Improvement, {ring: string, draw: (ctx: Ctx) => void}>} */
const IMPROVEMENTS = {
  watershed: {
    ring: "#2f86c9",
    draw(ctx) {
      oval(ctx, 0, 4.2, 6.8, 2.8, "#a6e1f7", 0.9);
      at(ctx, 0, -1.4, 0.68, () => drop(ctx));
    },
  },
  enclosure: {
    ring: "#d9483b",
    draw(ctx) {
      shape(ctx, "M-7.5-1.5h15v2h-15ZM-7 2.5h14v2h-14Z", "#f3b08a", 0.8);
      for (const x of [-4.6, 0, 4.6]) {
        at(ctx, x, 0, 1, () => shape(ctx, "M-1.5 6v-10L0-6.5L1.5-4V6Z", "#e4574a", 0.8));
      }
    },
  },
  fertilizer: {
    ring: "#8f5f34",
    draw(ctx) {
      shape(ctx, "M-2.5-4L-4-7h8L2.5-4Q7-1 6 5q-6 3-12 0Q-7-1-2.5-4Z", "#c9955a", 0.9);
      line(ctx, "M-2.8-3.8h5.6", INK, 1.2);
      line(ctx, "M-2.4 1L0-1.2L2.4 1M-2.4 4.2L0 2L2.4 4.2", "#fff", 1.3);
    },
  },
};

/**
 * @param {Ctx} ctx
 * @param {Improvement} kind
 */
export function chip(ctx, kind) {
  stamp(ctx, kind, [-13, -13, 26, 26], (ctx) => {
    oval(ctx, 0, 0, 11.3, 11.3, IMPROVEMENTS[kind].ring, 1.2);
    oval(ctx, 0, 0, 8.9, 8.9, PAPER);
    IMPROVEMENTS[kind].draw(ctx);
  });
}

/** The sign for a plot with no improvement. @param {Ctx} ctx */
export function noChip(ctx) {
  oval(ctx, 0, 0, 11.3, 11.3, "#a0917f", 1.2);
  oval(ctx, 0, 0, 8.9, 8.9, PAPER);
  line(ctx, "M-6 6L6-6", "#a0917f", 2.6);
}

/** @param {Ctx} ctx */
export function channel(ctx) {
  at(ctx, 0, 0, 1, () => {
    shape(ctx, "M-10-5h20q3 5 0 10h-20q-3-5 0-10Z", "#d9b076", 1.3);
    line(ctx, "M-9 0H9", WATER, 5.6);
    line(ctx, "M-7 0q1.5-1.6 3 0t3 0M2 0q1.5-1.6 3 0t2.5 0", "#fff", 1);
  }, -0.55);
}

/** @type {Record<Weather, (ctx: Ctx) => void>} */
const WEATHER = {
  sun(ctx) {
    for (let ray = 0; ray < 8; ray++) {
      at(ctx, 0, 0, 1, () => line(ctx, "M0-9v-2.4", "#f08a24", 2.2), ray * Math.PI / 4);
    }
    oval(ctx, 0, 0, 6.6, 6.6, GOLD, 1.2);
    line(ctx, "M-2.4-1.4v.6M2.4-1.4v.6M-2 2q2 1.8 4 0", INK, 1.1);
  },
  rain(ctx) {
    at(ctx, 0, -2.5, 0.92, () => shape(ctx, CLOUD, "#cfe6f7", 1.3));
    line(ctx, "M-5 5.5l-1.4 3.5M.3 6l-1.8 5M5.6 5.5L4.2 9", "#2f9be0", 2.2);
  },
  wind(ctx) {
    const gusts =
      "M-10-3H2a3.2 3.2 0 1 0-3-4.4M-11 1.5H7.5a3 3 0 1 0-2.4-4.8M-8 6H1a2.5 2.5 0 1 1-2.2 3.7";
    line(ctx, gusts, "#2c9a8f", 2.1);
  },
  storm(ctx) {
    at(ctx, 0, -3, 0.92, () => shape(ctx, CLOUD, "#7d7a9c", 1.3));
    shape(ctx, "M0-3L-4.5 5H-.5L-2 12L5 2.5H1L3.5-3Z", GOLD, 1.1);
  },
  clouds(ctx) {
    at(ctx, 3, -3.5, 0.72, () => shape(ctx, CLOUD, "#98a3b3", 1.6));
    at(ctx, -1.5, 3, 0.88, () => shape(ctx, CLOUD, "#e3e7ee", 1.3));
  },
  any(ctx) {
    line(ctx, "M-4.8-4.5C-4.5-10.5 5.5-10.5 5.2-4.5C5-1 0-1 0 3.2", "#9655c9", 3.6);
    oval(ctx, 0, 8.6, 2.2, 2.2, "#9655c9");
  },
};

/**
 * @param {Ctx} ctx
 * @param {Weather} face
 */
export function weather(ctx, face) {
  WEATHER[face](ctx);
}

/**
 * The weather die, 36 units wide.
 * @param {Ctx} ctx
 * @param {Weather} face
 */
export function die(ctx, face) {
  const side = "M-10-17h20q7 0 7 7v18q0 7-7 7h-20q-7 0-7-7v-18q0-7 7-7Z";
  at(ctx, 0, 3, 1, () => shape(ctx, side, "#dcc197", 1.4));
  shape(ctx, side, shading(ctx, -17, 15, "#fff", "#fff1d4"), 1.4);
  at(ctx, 0, -1, 1.08, () => weather(ctx, face));
}

/** One action, in a player's colour. @type {(ctx: Ctx, colour: string) => void} */
export const pawn = (ctx, colour) => {
  shape(ctx, "M-2.5-2Q-3 3-6 6q6 3 12 0Q3 3 2.5-2Z", colour, 1.3);
  oval(ctx, 0, -4, 4, 4, colour, 1.3);
  oval(ctx, -1.2, -5.2, 1.1, 1.1, "#ffffffb0");
};

/** @param {Ctx} ctx */
export function star(ctx) {
  shape(ctx, "M0-11L3.4-4L11-3L5.5 2.4L6.8 10L0 6.4L-6.8 10L-5.5 2.4L-11-3L-3.4-4Z", GOLD, 1.4);
}

/** @param {Ctx} ctx */
export function tick(ctx) {
  oval(ctx, 0, 0, 10, 10, "#2e8b4a", 1.4);
  line(ctx, "M-4.6 .4L-1.3 3.8L4.8-3.4", "#fff", 2.8);
}
