/** Everything in the box that is not an animal or a card, and the signs that stand in for words. */

import { BAG } from "./bag.js";
import { box, cloud, cord, flat, INK, line, oval, solid } from "./figure.js";

/** @typedef {import("./figure.js").Figure} Figure */

export const PAPER = "#fff6e0";
export const GOLD = "#ffc933";
export const GREEN = "#3fa856";
const [WHITE, LEAF, RED, SKY, STRAW] = ["#ffffff", "#6cbf4f", "#ee5443", "#4db5ee", "#d9a04e"];

/** The ground of each kind of tile, and a deeper shade of it. @type {Record<string, [string, string]>} */
export const GROUNDS = {
  food: ["#d5f0a0", "#7fb944"],
  water: ["#b4e4fa", "#4aa8dd"],
  nest: ["#fbd596", "#dd9440"],
  start: ["#fffaf0", "#e9806f"],
  binoculars: ["#e4d6fa", "#a487d8"],
};

const STAR = "M0-38L12-14L38-10L19 9L24 35L0 23L-24 35L-19 9L-38-10L-12-14Z";
const SMALL_STAR = "M0-27L8-10L27-7L13 6L17 25L0 16L-17 25L-13 6L-27-7L-8-10Z";

/** Which cells of a three by three grid have a pip, on each face of a die. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/** @type {(cells: string) => Figure} */
const die = (cells) => {
  const one = cells.length === 1;
  const pips = [...cells].map(Number).map((cell) =>
    oval((cell % 3 - 1) * 22, (Math.floor(cell / 3) - 1) * 23, one ? 14 : 9)
  );
  return [solid(WHITE, box(0, 0, 90, 90, 20), 5), flat(one ? RED : INK, pips.join(""))];
};

/** @type {Record<string, Figure>} */
export const PROPS = {
  food: [
    line(INK, "M0-20Q-1-34-8-41", 6),
    solid(LEAF, "M1-28Q6-48 30-43Q25-23 1-28Z", 4),
    solid(RED, "M0-19C28-36 50-8 36 22C28 40 14 46 0 40C-14 46-28 40-36 22C-50-8-28-36 0-19Z", 4),
    line("#ffffffb0", "M-27 3Q-27-9-17-12", 6),
  ],
  water: [
    solid(SKY, "M0-45C12-24 34-7 34 13C34 55-34 55-34 13C-34-7-12-24 0-45Z", 4),
    line("#ffffffd0", "M-20 12Q-20 26-8 30", 6),
  ],
  nest: [
    solid("#96602f", oval(0, -2, 42, 14), 4),
    solid(WHITE, oval(-15, -14, 15, 21, -14), 4),
    solid(PAPER, oval(15, -12, 15, 20, 14), 4),
    solid(STRAW, "M-45-3Q0 14 45-3C46 48-46 48-45-3Z", 4),
    line("#96602f", "M-33 12Q-16 22 2 16M12 17Q26 16 34 9M-18 26Q2 32 20 25", 3.5),
  ],
  start: [
    cord(STRAW, "M-28 44V-40", 5),
    solid(WHITE, "M-26-39H40V10H-26Z", 4),
    flat(
      INK,
      [0, 2, 5, 7, 8, 10].map((n) => `M${n % 4 * 16 - 25} ${(n >> 2) * 16 - 38}h16v16h-16Z`).join(
        "",
      ),
    ),
  ],
  binoculars: [
    solid("#6f5aa8", box(-19, -28, 19, 16, 5) + box(19, -28, 19, 16, 5) + box(0, -4, 20, 18, 4), 4),
    solid("#8f76cf", "M-32-23H-7L-3 16H-45ZM32-23H7L3 16H45Z", 4),
    solid("#8f76cf", oval(-24, 16, 22) + oval(24, 16, 22), 4),
    solid("#c8f0ff", oval(-24, 16, 14) + oval(24, 16, 14)),
    line(WHITE, "M-31 15q1-6 7-7M17 15q1-6 7-7", 4),
  ],
  token: [solid("#3f92e0", oval(0, 0, 44), 5), flat(WHITE, SMALL_STAR)],
  star: [solid(GOLD, STAR, 5)],
  /** The mark of a friend. It is like no seat's mark. */
  bow: [
    solid("#e0559f", "M-3 0L-26 38L-12 35L-6 46ZM3 0L26 38L12 35L6 46Z", 5),
    solid(
      "#ff8cc6",
      "M0-2C-24-40-47-34-47-4C-47 26-24 28 0-2C24-40 47-34 47-4C47 26 24 28 0-2Z",
      5,
    ),
    solid("#ffd3ea", oval(0, -2, 11), 5),
  ],
  ...Object.fromEntries(PIPS.map((cells) => [`die${cells.length}`, die(cells)])),
  bag: BAG,
  card: [
    solid("#e9785a", box(0, 0, 66, 90, 10), 4),
    line(PAPER, "M-13-14C-13-31 14-31 14-14C14-3 0-4 0 9M0 24V24.5", 8),
  ],
  paw: [
    flat("#fff6e0d9", "M0 0C16 0 30 22 20 31C13 37 7 31 0 31C-7 31-13 37-20 31C-30 22-16 0 0 0Z"),
    flat("#fff6e0d9", oval(-30, -3, 8, 11, -25) + oval(-12, -21, 9, 13, -8)),
    flat("#fff6e0d9", oval(30, -3, 8, 11, 25) + oval(12, -21, 9, 13, 8)),
  ],
  /** An open hand, for feeling and grabbing. */
  hand: [
    solid(
      WHITE,
      "M-20 42C-24 30-40 18-45 4C-47-6-35-8-31-1L-24 8V-33C-24-43-10-43-10-33V-40C-10-50 5-50 5-40" +
        "V-35C5-45 19-45 19-35V-23C19-32 33-32 33-23V10Q33 30 24 42Z",
      4,
    ),
    line(INK, "M-10-33V-6M5-35V-7M19-23V-5", 3),
  ],
  eye: [
    solid(WHITE, "M-45 0Q0-52 45 0Q0 52-45 0Z", 6),
    flat("#6f5aa8", oval(0, 0, 19)),
    flat(WHITE, oval(6, -6, 6)),
  ],
  yes: [solid(GREEN, oval(0, 0, 44), 5), line(WHITE, "M-22 2L-7 18L23-17", 13)],
  no: [solid("#f08a3c", oval(0, 0, 44), 5), line(WHITE, "M-17-17L17 17M17-17L-17 17", 13)],
  skip: [solid(LEAF, "M-38-28L0 0L-38 28ZM2-28L40 0L2 28Z", 5)],
  back: [solid(SKY, "M-42 0L-4-36V-15H40V15H-4V36Z", 5)],
  up: [solid(GREEN, oval(0, 0, 44), 5), line(WHITE, "M0 23V-22M-19-4L0-23L19-4", 12)],
  down: [solid("#3f92e0", oval(0, 0, 44), 5), line(WHITE, "M0-23V22M-19 4L0 23L19 4", 12)],
  swap: [
    solid(LEAF, "M-36-28H12V-43L42-20L12 3V-12H-36Z", 5),
    solid(SKY, "M36 28H-12V43L-42 20L-12-3V12H36Z", 5),
  ],
  warning: [
    solid(GOLD, "M-8-38Q0-50 8-38L45 28Q50 40 36 40H-36Q-50 40-45 28Z", 6),
    line(INK, "M0-16V8M0 25V25.5", 11),
  ],
  bulb: [
    solid("#d8d0c0", box(0, 32, 28, 24, 8), 5),
    solid(GOLD, "M-14 25C-14 12-32 6-32-14C-32-55 32-55 32-14C32 6 14 12 14 25Z", 5),
  ],
  bush: [
    flat("#4c9143", cloud(0, 0, 38, 22, 9)),
    flat("#63ab50", cloud(-5, -7, 25, 11, 7)),
    flat(PAPER, oval(-16, -4, 4) + oval(6, -12, 4) + oval(20, 4, 4)),
  ],
  lily: [
    flat("#63ab50", "M0 8L40-4A44 26 0 1 0 43 14Z"),
    flat("#ffb3c1", cloud(-12, -4, 12, 10, 6)),
    flat(GOLD, oval(-12, -4, 5)),
  ],
  twigs: [line("#a86f36", "M-42 22L38-4M8 6L22-22M-30-10L36 26", 8)],
  grass: [line("#4c9143a0", "M-20 20Q-22 0-36-12M0 20V-24M20 20Q22 0 36-12", 10)],
};
