/** The land around the garden, and the weather that passes over it. */

/** @import { Box, Ctx, Point, Weather } from "../terms.d.ts" */
import { ease } from "../../../kit/motion.js";
import { at } from "../../../kit/paint.js";
import { palette } from "../../../kit/palette.js";
import { leaf } from "./bamboo.js";
import { line, oval, shading, shape } from "./brush.js";
import { star, weather } from "./tokens.js";

const DAY = {
  sky: "#d7eedc",
  lawn: "#b5dba5",
  grove: "#5fa56b30",
  sand: "#f8efd6",
  rake: "#e7d9b4",
};
const NIGHT = {
  sky: "#1d3038",
  lawn: "#24423a",
  grove: "#8fd6a418",
  sand: "#4b4a44",
  rake: "#3a3e3a",
};

/** A fixed scatter from 0 to 1, the same in every frame. @param {number} index */
const scatter = (index) => Math.abs(Math.sin(index * 12.9898) * 437.585) % 1;

/** @type {(ctx: Ctx, area: Box) => void} */
export const backdrop = (ctx, { width, height }) => {
  const land = palette.dark ? NIGHT : DAY;
  ctx.fillStyle = shading(ctx, 0, height, land.sky, land.lawn);
  ctx.fillRect(0, 0, width, height);
  [10, 34, 62, width - 14, width - 42].forEach((x, index) =>
    at(ctx, x, height + 30 * scatter(index), index % 3 ? 0.8 : 1.15, () => {
      for (let y = 0; y < height * 1.4; y += 62) {
        at(ctx, 0, -y, 1, () => {
          shape(ctx, "M-7 0q2-30 0-59q7-3 14 0q-2 30 0 59q-7 2-14 0Z", land.grove, 0);
          if (scatter(y + index) < 0.6) return;
          if (x > width / 2) ctx.scale(-1, 1);
          shape(ctx, "M8-59q16-20 42-17q-18 17-42 17ZM8-57q22-3 38 14q-24 2-38-14Z", land.grove, 0);
        });
      }
    }, (scatter(index + 7) - 0.5) * 0.08)
  );
};

/** Gravel, raked in rings around every tile. @type {(ctx: Ctx, tiles: Point[]) => void} */
export const gravel = (ctx, tiles) => {
  const { sand, rake } = palette.dark ? NIGHT : DAY;
  [96, 93, 83, 80.5, 70, 67.5, 54].forEach((radius, ring) => {
    ctx.beginPath();
    for (const { x, y } of tiles) {
      ctx.moveTo(x + radius, y + 5);
      ctx.ellipse(x, y + 5, radius, radius * 0.9, 0, 0, 2 * Math.PI);
    }
    ctx.fillStyle = ring % 2 ? sand : rake;
    ctx.fill();
  });
};

/** @type {(ctx: Ctx, area: Box, face: Weather, t: number) => void} */
export const passingWeather = (ctx, { width, height }, face, t) => {
  ctx.globalAlpha = Math.min(1, 2 * ease.arc(t));
  ctx.fillStyle = face === "sun" ? "#ffe27a24" : face === "storm" ? "#2c285544" : "#6f93b81c";
  ctx.fillRect(0, 0, width, height);
  const count = { sun: 7, rain: 60, storm: 40, wind: 16, clouds: 5, any: 12 }[face];
  for (let index = 0; index < count; index++) {
    const x = scatter(index + 1) * width, y = scatter(index + 90) * height;
    if (face === "sun") {
      const turn = -0.2 * index - 0.15 * t;
      at(ctx, 0, 0, height / 60, () => shape(ctx, "M0 0L-4 110H4Z", "#fff6c040", 0), turn);
    } else if (face === "wind") {
      const sway = 14 * Math.sin(t * 9 + index);
      leaf(ctx, index % 3 ? "green" : "pink", x + (t - 0.5) * width, y + sway, 1, t * 9 + index);
    } else if (face === "clouds") {
      at(ctx, (index + t) / count * width * 1.1 - 20, 30 + y * 0.3, 2.4, () => weather(ctx, face));
    } else if (face === "any") {
      at(ctx, x, y, 0.8 * ease.arc((t * 2 + index / 5) % 1), () => star(ctx));
    } else {
      const fallen = (y + t * height * 2.5) % height;
      at(ctx, x - fallen / 5 + 40, fallen, 1, () => line(ctx, "M0 0l-3 14", "#3d9be0b0", 2));
    }
  }
};

/** Stars flying outwards. @type {(ctx: Ctx, reach: number, t: number) => void} */
export const sparkle = (ctx, reach, t) => {
  for (let index = 0; index < 10; index++) {
    const far = reach * ease.out(t) * (index % 2 ? 1 : 0.75), turn = index * 0.628;
    at(ctx, far * Math.sin(turn), far * Math.cos(turn), 0.9 * (1 - t * t), () => star(ctx), t * 3);
  }
};

/** @type {(ctx: Ctx, radius: number) => void} */
export const shadow = (ctx, radius) => oval(ctx, 0, 0, radius, radius * 0.3, "#3a261433");
