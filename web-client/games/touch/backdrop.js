/** @import { TouchMat } from "./types.d.ts" */
import { at, oval, paint } from "../../kit/paint.js";
import { meadow } from "../zoo/meadow.js";
import { sprite } from "../zoo/sprites.js";

const CLOUD = "M-26 8a9 9 0 0 1 4-17a13 13 0 0 1 24-3a10 10 0 0 1 15 7a7 7 0 0 1 5 13Z";

/** A sky behind the cards, and a meadow under the habitats. @param {TouchMat} mat @param {number} horizon */
export function drawBackdrop({ ctx, width, height }, horizon) {
  const colours = meadow();
  ctx.fillStyle = colours.sky;
  ctx.fillRect(0, 0, width, height);
  for (let x = 20; x < width + 30; x += 112) {
    at(ctx, x, 22 + x * 7 % 60, 1.2, () => paint(ctx, CLOUD, colours.cloud));
  }
  paint(ctx, oval(width * 0.85, horizon + 30, width * 0.45, 62), colours.lawn);
  paint(ctx, oval(width * 0.2, horizon + 36, width * 0.5, 60), colours.lawn);
  paint(ctx, oval(width / 2, horizon + height, width * 2.2, height - 14), colours.grass);
  for (let x = 18; x < width; x += 53) {
    sprite(ctx, x % 3 ? "grass" : "bush", x, height - 12 - x * 5 % 14, x % 3 ? 16 : 24);
  }
}
