/** The five animals. A face alone stays clear when tiny; a whole animal shows what a hand can feel. */

import { cloud, cord, flat, INK, line, oval, paint, solid } from "./figure.js";

/** @typedef {import("./figure.js").Figure} Figure */

export const ANIMALS = ["chicken", "monkey", "pig", "rabbit", "sheep"];

const [YOLK, COMB, BEAK] = ["#ffd84d", "#ee5443", "#ff9a2e"];
const [FUR, SKIN] = ["#b06e3c", "#ffe0b5"];
const [PINK, ROSE] = ["#ffb3c1", "#f7859f"];
const [SNOW, WOOL, SOOT] = ["#ffffff", "#fff6e0", "#b3a3bd"];

/** @type {(apart: number, y: number) => Figure} */
const openEyes = (apart, y) => [
  flat("#38231a", oval(-apart, y, 4.6, 5.6) + oval(apart, y, 4.6, 5.6)),
  flat(SNOW, oval(1.4 - apart, y - 2, 1.8) + oval(1.4 + apart, y - 2, 1.8)),
];

/** @type {(apart: number, y: number) => import("./figure.js").Shape} */
const cheeks = (apart, y) => flat("#ff6f7d70", oval(-apart, y, 6, 4.4) + oval(apart, y, 6, 4.4));

/** @type {typeof openEyes} */
const shutEyes = (
  apart,
  y,
) => [line(INK, `M${-apart - 5} ${y}q5 5 10 0M${apart - 5} ${y}q5 5 10 0`)];

/** @type {(eyes: typeof openEyes) => Record<string, Figure>} */
const faces = (eyes) => ({
  chicken: [
    solid(
      COMB,
      "M-15-16C-33-31-19-47-10-36C-11-53 11-53 10-36C19-47 33-31 15-16Z",
    ),
    solid(YOLK, oval(0, 10, 38, 34)),
    ...eyes(17, 4),
    cheeks(26, 17),
    solid(COMB, "M0 20C-13 33-5 41 0 37C5 41 13 33 0 20Z", 2.4),
    solid(BEAK, "M-11 14Q0 4 11 14Q5 24 0 27Q-5 24-11 14Z", 2.6),
  ],
  monkey: [
    solid(FUR, oval(-35, 3, 14) + oval(35, 3, 14)),
    flat(SKIN, oval(-37, 3, 7.5) + oval(37, 3, 7.5)),
    solid(
      FUR,
      "M-7-31Q-9-41-1-43Q-1-38 2-36Q6-42 12-40Q8-36 9-31C45-22 47 40 0 40C-47 40-45-24-7-31Z",
    ),
    flat(
      SKIN,
      oval(-11, -3, 14, 15) + oval(11, -3, 14, 15) + oval(0, 18, 25, 17),
    ),
    ...eyes(12, -1),
    cheeks(18, 15),
    flat(INK, oval(-3, 11, 1.7) + oval(3, 11, 1.7)),
    line(INK, "M-10 20Q0 30 10 20"),
  ],
  pig: [
    solid(
      ROSE,
      "M-36-8Q-47-28-39-39Q-22-39-11-24ZM36-8Q47-28 39-39Q22-39 11-24Z",
    ),
    solid(PINK, oval(0, 6, 42, 35)),
    ...eyes(20, -3),
    cheeks(29, 13),
    solid(ROSE, oval(0, 14, 16, 12), 2.6),
    flat(INK, oval(-5.5, 14, 2.5, 4) + oval(5.5, 14, 2.5, 4)),
    line(INK, "M-5 31Q0 35 5 31", 2.2),
  ],
  rabbit: [
    solid(SNOW, oval(-17, -24, 11.5, 28, -10) + oval(17, -24, 11.5, 28, 10)),
    flat(PINK, oval(-17.5, -26, 5.2, 19, -10) + oval(17.5, -26, 5.2, 19, 10)),
    solid(
      SNOW,
      "M0-9C24-9 36 9 36 24C36 41 18 47 0 47C-18 47-36 41-36 24C-36 9-24-9 0-9Z",
    ),
    ...eyes(16, 17),
    cheeks(25, 29),
    flat(ROSE, "M-5 23Q0 20 5 23Q2 29 0 29Q-2 29-5 23Z"),
    line(INK, "M-8 32Q-3 37 0 30Q3 37 8 32", 2.2),
  ],
  sheep: [
    solid(WOOL, cloud(0, 0, 38, 37, 11)),
    solid(SOOT, oval(-35, 8, 15, 7.5, -28) + oval(35, 8, 15, 7.5, 28)),
    solid(SOOT, "M-26-6C-26-23 26-23 26-6C31 22 18 35 0 35C-18 35-31 22-26-6Z"),
    solid(WOOL, cloud(0, -18, 22, 8, 7), 2.4),
    ...eyes(12, 7),
    cheeks(17, 18),
    flat(INK, "M-5 17Q0 14 5 17Q2 22 0 22Q-2 22-5 17Z"),
    line(INK, "M-7 25Q-3 29 0 23Q3 29 7 25", 2),
  ],
});
const FACES = faces(openEyes), BLINKING = faces(shutEyes);

/** Each body, and the x, y and size of the face on it. @type {Record<string, [Figure, number, number, number]>} */
const BODIES = {
  chicken: [
    [
      cord(BEAK, "M-12 30V45M-17 46H-5M5 30V45M0 46H12", 2.6),
      solid(
        BEAK,
        "M-24 18C-50 16-53 0-42-2C-53-14-42-24-34-15C-35-30-18-28-17-2Z",
        2.3,
      ),
      solid(YOLK, oval(-3, 13, 31, 24), 2.3),
      solid("#ffeb99", "M0 13C2 30-20 31-24 12Q-12 7 0 13Z", 2),
    ],
    15,
    -17,
    64,
  ],
  monkey: [
    [
      cord(FUR, "M-6 34C-42 44-50 10-42-4C-34-16-20-6-29 3"),
      cord(FUR, "M18 12Q36 22 42 6M-4 12Q-16 18-15 27", 5),
      solid(FUR, oval(7, 24, 19, 20), 2.3),
      flat(SKIN, oval(8, 27, 11, 12)),
      solid(
        SKIN,
        oval(-5, 43, 9, 5.5) + oval(20, 43, 9, 5.5) + oval(43, 4, 5),
        2.3,
      ),
    ],
    7,
    -19,
    68,
  ],
  pig: [
    [
      cord(ROSE, "M-33 10C-50 10-50-6-43-5C-37-3-42 5-48-1", 1.8),
      cord(PINK, "M-24 28V39M10 28V39", 9),
      solid(PINK, oval(-6, 14, 32, 23), 2.3),
      flat(ROSE, oval(-23, 9, 6, 5) + oval(-14, 20, 3.5)),
    ],
    16,
    -7,
    72,
  ],
  rabbit: [
    [
      solid(SNOW, cloud(-32, 28, 9, 9, 7), 2.3),
      solid(SNOW, oval(-3, 26, 26, 20), 2.3),
      solid(SNOW, oval(-8, 43, 15, 5.5) + oval(18, 42, 8, 6), 2.3),
      line(INK, "M-16 24Q-2 21-2 35", 2),
    ],
    11,
    -13,
    70,
  ],
  sheep: [
    [
      cord(SOOT, "M-26 28V43M-14 30V44M4 30V44M15 28V43", 3.6),
      solid(WOOL, cloud(-9, 11, 34, 22, 11), 2.3),
      line("#dcc49c", "M-31 8q4 6 9 1M-19 20q4 6 9 1", 2),
    ],
    17,
    -12,
    66,
  ],
};

/** @typedef {(ctx: CanvasRenderingContext2D, animal: string, x: number, y: number, size: number, blink?: boolean) => void} Drawing */

/** A face, `size` wide around (x, y). @type {Drawing} */
export const drawFace = (ctx, animal, x, y, size, blink) =>
  paint(ctx, (blink ? BLINKING : FACES)[animal], x, y, size, size < 36 ? 1.4 : 1);

/** A whole animal, `size` wide around (x, y). @type {Drawing} */
export const drawAnimal = (ctx, animal, x, y, size, blink) => {
  const [body, faceX, faceY, faceSize] = BODIES[animal];
  const unit = size / 100;
  paint(ctx, body, x, y, size, 0.9);
  paint(
    ctx,
    (blink ? BLINKING : FACES)[animal],
    x + faceX * unit,
    y + faceY * unit,
    faceSize * unit,
  );
};
