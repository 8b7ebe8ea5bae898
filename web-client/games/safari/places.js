/** Each kind of tile as a place: an orchard, a pond, a straw shelter, a lookout and a gate. */

/** @import { Figure } from "../zoo/figure.js" */
/** @import { Ctx } from "../zoo/types.d.ts" */
import { at, oval as disc, paint } from "../../kit/paint.js";
import { box, cloud, cord, flat, line, oval, solid } from "../zoo/figure.js";
import { drawHuddle } from "../zoo/pieces.js";
import { GROUNDS, PAPER } from "../zoo/props.js";
import { sprite } from "../zoo/sprites.js";

const [WOOD, BARK, LEAF, RED, SAND] = ["#d9a066", "#96602f", "#57ad4b", "#ee5443", "#f6e3ae"];
const EDGE = 2.2;

/** @type {(...places: number[][]) => string} */
const dots = (...places) => places.map(([x, y, radius]) => oval(x, y, radius)).join("");

/** @type {Record<string, Figure>} */
const PLACES = {
  food: [
    solid(
      GROUNDS.food[0],
      "M-48 0Q-48-33-16-34H16Q48-33 48 0V16Q48 46 20 46H-20Q-48 46-48 16Z",
      EDGE,
    ),
    line("#a9d36c", "M-30 4l2-7l3 7M22 14l2-7l3 7M-6 24l2-7l3 7M-2-8l2-7l3 7"),
    cord(BARK, "M27-8V-26", 5),
    solid(LEAF, cloud(22, -33, 22, 12, 9), EDGE),
    flat("#7ccb62", cloud(17, -38, 12, 4, 6)),
    solid(RED, dots([9, -30, 4.4], [24, -39, 4.4], [36, -29, 4.4], [39, 2, 4], [-36, 17, 4]), 1.4),
    cord(PAPER, "M-36 41H36", 2),
    solid(PAPER, [-32, -16, 0, 16, 32].map((x) => `M${x - 4} 49V35l4-5l4 5V49Z`).join(""), 1.8),
  ],
  water: [
    solid(
      SAND,
      "M-49 4C-52-30-22-46 2-41C22-48 52-30 48 0C54 30 30 52 2 47C-24 53-52 36-49 4Z",
      EDGE,
    ),
    flat(
      "#4aa8dd",
      "M-43 4C-45-25-20-39 2-34C20-41 45-26 41 0C47 26 27 45 2 40C-21 46-45 32-43 4Z",
    ),
    flat(
      "#8fd8f7",
      "M-42 8C-42-19-20-32 2-28C20-34 42-21 40 3C45 27 27 45 2 40C-21 46-44 32-42 8Z",
    ),
    line("#ffffffd0", "M-24-6q4-4 8 0t8 0M10 12q4-4 8 0t8 0M-8 31q4-4 8 0t8 0", 2.4),
    line("#3c8a3a", "M30-18Q30-34 25-46M37-15V-42M42-13Q44-26 49-33M23-22Q20-30 14-35", 3),
    cord(BARK, "M27-38L25-46M37-33V-43", 3),
    solid(LEAF, "M-27 30L-16 23A14 9 0 1 0-13 31Z", 1.6),
    solid("#ffc2d1", cloud(-32, 26, 5, 4, 6), 1.4),
    solid("#cfc8c4", oval(36, 39, 9, 6.5) + oval(23, 45, 6, 4), 1.8),
  ],
  nest: [
    solid("#b9773c", "M-38 10V-22L0-42L38-22V10Z", EDGE),
    line(BARK, "M-20-28V0M0-38V0M20-28V0", 2),
    solid("#e2683f", "M0-50L49-25L44-15L0-37L-44-15L-49-25Z", EDGE),
    solid("#e5a94f", cloud(0, 18, 45, 27, 13), EDGE),
    flat(GROUNDS.nest[0], oval(0, 14, 39, 22)),
    line("#e5a94f", "M-24 8l11 3M12 22l12-4M-8 26l9 2M14 4l10 3", 2.2),
    line(BARK, "M-42 27q9 12 22 11M-14 43q14 3 26-2M20 39q15-1 23-14M-26 43l-8 4M32 40l9 5", 2.2),
  ],
  binoculars: [
    solid("#b4dd84", "M-46 40C-40 14 40 14 46 40Q0 54-46 40Z", EDGE),
    cord(WOOD, "M-20 10L26 36M20 10L-26 36", 2.6),
    cord(WOOD, "M-27-24V8L-31 39M27-24V8L31 39", 4.4),
    solid(GROUNDS.binoculars[0], box(0, -8, 54, 36, 2), EDGE),
    solid(WOOD, box(0, 12, 74, 9, 3), EDGE),
    solid("#9c7fe0", "M-44-23Q-18-32 0-49Q18-32 44-23Q0-17-44-23Z", EDGE),
    line("#ffffff80", "M-22-27Q-10-33-2-41", 2.4),
  ],
  start: [
    solid(SAND, oval(0, 36, 48, 13), EDGE),
    solid("#fffaf0", box(0, 25, 64, 36, 3), EDGE),
    solid("#fffaf0", "M-42 10L-30-8H30L42 10Z", EDGE),
    flat(RED, "M-40 9L-29-7H-18L-25 9ZM-8 9L-6-7H6L8 9ZM25 9L18-7H29L40 9Z"),
    ...[-2, -1, 0, 1, 2].map((n) =>
      solid(n % 2 ? "#fffaf0" : RED, `M${n * 16.8 - 8.4} 10h16.8a8.4 7 0 0 1-16.8 0Z`, 1.6)
    ),
  ],
};

/** What stands in a place: a sprite's name, its x, y and size. @type {Record<string, [string, number, number, number][]>} */
const FIXTURES = {
  binoculars: [["binoculars", 0, -5, 50]],
  start: [["token", 0, 31, 25], ["start", 4, -27, 54]],
};

/**
 * A tile and its animals, `size` wide around (x, y). A habitat shows the sign that its cards have.
 * @param {Ctx} ctx @param {string} kind @param {string[]} animals
 * @param {number} x @param {number} y @param {number} size
 * @param {{ hop?: number, blink?: boolean }} [pose]
 */
export const drawPlace = (ctx, kind, animals, x, y, size, { hop = 0, blink = false } = {}) =>
  at(ctx, x, y, size / 105, () => {
    sprite(ctx, `place ${kind}`, 0, 0, 100, PLACES[kind]);
    if (kind in FIXTURES) return FIXTURES[kind].forEach((fixture) => sprite(ctx, ...fixture));
    if (!animals.length) return sprite(ctx, kind, 0, 8, 42);
    drawHuddle(ctx, animals, 1, 8 - 9 * hop, 94, blink);
    paint(ctx, disc(-33, -32, 18), PAPER, 2.2, GROUNDS[kind][1]);
    sprite(ctx, kind, -33, -32.5, 29);
  });
