/** The robots' faces, on a 48 by 48 grid. Their names are the words `robot.1` and so on. */

import { box, oval, paint } from "../kit/paint.js";
import { palette } from "../kit/palette.js";

/** Each differs in shape as well as in colour. */
const ROBOTS = [
  { tin: "#dfe9ee", corner: 7, aerial: "M24 16V10", bulbs: [24], mouth: "M20.5 30Q24 33 27.5 30" },
  {
    tin: "#ffd98a",
    corner: 2,
    aerial: "M19 16 17 10M29 16 31 10",
    bulbs: [17, 31],
    mouth: "M18 31H30M21 29.5V32.5M24 29.5V32.5M27 29.5V32.5",
  },
  {
    tin: "#bfe8c8",
    corner: 11,
    aerial: "M24 16 21 13 27 11 24 7",
    bulbs: [],
    mouth: "M20 31.5Q24 34 28 31.5",
    eyes: [24],
  },
  {
    tin: "#f9c9dc",
    corner: 9,
    aerial: "M17 16V10M24 16V10M31 16V10",
    bulbs: [17, 24, 31],
    mouth: "M22 31A2 1.6 0 1 0 22 30.9",
  },
  {
    tin: "#bcd9ff",
    corner: 4,
    aerial: "M24 16V10M16 10H32",
    bulbs: [],
    mouth: "M18 31.5 21 29.5 24 32 27 29.5 30 31.5",
  },
  {
    tin: "#dcc9f7",
    corner: 6,
    aerial: "M18 16Q24 5 30 16",
    bulbs: [],
    mouth: "M20 31H28",
    eyes: [17, 24, 31],
  },
];

/** @type {(ctx: CanvasRenderingContext2D, number: number) => void} Numbers begin at 1. */
export const drawRobot = (ctx, number) => {
  const { tin, corner, aerial, bulbs, mouth, eyes = [19, 29] } =
    ROBOTS[(number - 1) % ROBOTS.length];
  paint(ctx, `${aerial}M9.5 23V29M38.5 23V29`, null, 2.2);
  for (const x of bulbs) paint(ctx, oval(x, 9.5, 2.4), palette.glow, 1.5);
  paint(ctx, box(11.5, 15.5, 25, 21, corner), tin, 1.8);
  if (eyes.length === 1) paint(ctx, oval(24, 24, 4.6), palette.cream, 1.5);
  for (const x of eyes) paint(ctx, oval(x, 24, 2.1), palette.outline);
  paint(ctx, mouth, null, 1.5);
};
