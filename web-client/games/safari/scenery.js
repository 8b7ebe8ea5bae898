/** The grass, the road and the trees. They never move, so they are painted once and then copied. */

/** @import { Figure } from "../zoo/figure.js" */
/** @import { Ctx } from "../zoo/types.d.ts" */
/** @import { Layout } from "./layout.js" */
/** @import { SafariMat } from "./types.d.ts" */
import { h } from "../../kit/dom.js";
import { at, oval, paint } from "../../kit/paint.js";
import { palette } from "../../kit/palette.js";
import * as figure from "../zoo/figure.js";
import { meadow } from "../zoo/meadow.js";
import { rounded } from "../zoo/pieces.js";
import { KERB } from "./layout.js";

const { cloud, flat, line } = figure;

/** @type {(deep: string, leaf: string, light: string) => Figure} */
const tree = (deep, leaf, light) => [
  flat("#00000022", figure.oval(4, 42, 30, 8)),
  line("#8a5d38", "M0 40V0", 11),
  flat(deep, cloud(0, -10, 38, 30, 9)),
  flat(leaf, cloud(-4, -16, 29, 21, 8)),
  flat(light, cloud(-11, -24, 13, 8, 6)),
];

const DAY = {
  road: "#8f8a93",
  kerb: "#f6e3ae",
  yard: "#f3e2b6",
  marks: "#ffffffe0",
  trees: [tree("#3f8f45", "#56ab4f", "#7cc865"), tree("#e98aa5", "#f9b1c4", "#ffd9e2")],
  flowers: ["#ffffff", "#ffe066", "#ffb3c1"],
};
const NIGHT = {
  road: "#4d4a5c",
  kerb: "#8d8168",
  yard: "#453d40",
  marks: "#e8e2c8b0",
  trees: [tree("#1c3a2d", "#28523a", "#3a6b47"), tree("#5d4266", "#7a5680", "#96709a")],
  flowers: ["#ffe98a", "#8fb5a0", "#c9b8f0"],
};

/** The same number from 0 to 1 for the same `n`, so that the park does not change when repainted. @param {number} n */
const scatter = (n) => Math.abs(Math.sin(n * 12.9898) * 43758.5453) % 1;

export class Scenery {
  #canvas = h("canvas");
  /** What the canvas was painted for. */
  #key = "";

  /** @param {SafariMat} mat @param {Layout} layout */
  draw(mat, layout) {
    const canvas = this.#canvas, { width, height } = mat.stage.canvas;
    const kinds = Object.values(mat.view.game.tiles).map((tile) => tile.kind);
    const key = `${width} ${height} ${palette.dark} ${kinds}`;
    if (key !== this.#key) {
      this.#key = key;
      Object.assign(canvas, { width, height });
      const ctx = /** @type {Ctx} */ (canvas.getContext("2d"));
      ctx.scale(width / mat.width, height / mat.height);
      ctx.lineJoin = ctx.lineCap = "round";
      paintGrass(ctx, mat.width, mat.height);
      paintTrees(ctx, layout, kinds.length);
      paintRoad(ctx, layout, kinds);
      paintYard(ctx, layout);
    }
    mat.ctx.drawImage(canvas, 0, 0, mat.width, mat.height);
  }

  /** iOS counts a canvas against its limit until the canvas is emptied. */
  destroy() {
    this.#canvas.width = 0;
  }
}

const colours = () => palette.dark ? NIGHT : DAY;

/** @param {Ctx} ctx @param {number} width @param {number} height */
function paintGrass(ctx, width, height) {
  const { grass, lawn } = meadow();
  ctx.fillStyle = grass;
  ctx.fillRect(0, 0, width, height);
  for (let n = 1; n < width * height / 1100; n++) {
    at(ctx, scatter(n) * width, scatter(n + 0.5) * height, 1, () => {
      if (n < 26) paint(ctx, oval(0, 0, 24 + n, 12 + n / 2), `${lawn}70`);
      else paintPlant(ctx, n);
    });
  }
}

/** A tuft or a flower. @param {Ctx} ctx @param {number} n */
function paintPlant(ctx, n) {
  if (n % 2) return paint(ctx, "M-3 2L-4-2M0 2V-3M3 2L4-2", null, 1.2, "#2f7a3560");
  const colour = colours().flowers[n % 3];
  paint(ctx, "M0-2v.1M2-.6v.1M1.2 1.7v.1M-1.2 1.7v.1M-2-.6v.1", null, 2.3, colour);
  paint(ctx, oval(0, 0, 1), "#f0a020");
}

/** A wood in each corner, and a tree behind each gap between two places. @param {Ctx} ctx @param {Layout} layout @param {number} tiles */
function paintTrees(ctx, layout, tiles) {
  const { park, size } = layout, { trees } = colours();
  const spots = Array.from({ length: tiles }, (_, n) => layout.at(n + 0.5, -size * 0.56));
  for (const [x, inX] of [[0, 1], [park.width, -1]]) {
    for (const [y, inY] of [[0, 1], [park.height, -1]]) {
      for (const [across, down] of [[8, 26], [28, 9], [9, 8]]) {
        spots.push({ x: x + inX * across, y: y + inY * down, heading: 0 });
      }
    }
  }
  spots.sort((a, b) => a.y - b.y).forEach(({ x, y }, n) =>
    figure.paint(ctx, trees[n % 5 === 2 ? 1 : 0], x, y, size * (0.38 + 0.16 * scatter(n + 9)))
  );
}

/** @param {Ctx} ctx @param {Layout} layout @param {string[]} kinds */
function paintRoad(ctx, layout, kinds) {
  const { roadWidth, lawn } = layout, { road, kerb, marks } = colours();
  const loop = rounded(layout.road, layout.bend);
  paint(ctx, loop, meadow().lawn);
  for (let n = 1; n < 24; n++) {
    const [x, y] = [(scatter(n + 0.2) - 0.5) * lawn.width, (scatter(n + 0.7) - 0.5) * lawn.height];
    at(ctx, lawn.x + x, lawn.y + y, 1, () => paintPlant(ctx, n));
  }
  kinds.forEach((_, n) => {
    const [from, to] = [layout.at(n), layout.stop(n)];
    paint(ctx, new Path2D(`M${from.x} ${from.y}L${to.x} ${to.y}`), null, layout.size * 0.32, kerb);
  });
  paint(ctx, loop, null, roadWidth + 2 * KERB, kerb);
  paint(ctx, loop, null, roadWidth, road);
  kinds.forEach((kind, n) => {
    const stop = layout.stop(n), gap = layout.stop(n + 0.5), unit = roadWidth / 32;
    at(ctx, gap.x, gap.y, unit, () => paint(ctx, "M-2-4L2 0L-2 4", null, 2.2, marks), gap.heading);
    at(ctx, stop.x, stop.y, unit, () => {
      if (kind !== "start") return paint(ctx, "M-7 0H7", null, 2.6, marks);
      ctx.fillStyle = marks;
      for (let row = 0; row < 6; row++) ctx.fillRect(row % 2 * 5 - 5, row * 5 - 15, 5, 5);
    }, stop.heading);
  });
}

/** Bare ground under the buttons, and a picnic cloth under the supplies. @param {Ctx} ctx @param {Layout} layout */
function paintYard(ctx, { yard, supplies }) {
  paint(ctx, rounded(yard, 0), colours().yard, 3, colours().trees[0][2].colour);
  const cloth = rounded({ ...supplies, y: supplies.y - 1, height: supplies.height - 8 }, 7);
  paint(ctx, cloth, palette.dark ? "#b5a999" : palette.cream);
  ctx.clip(cloth);
  ctx.fillStyle = "#ee544322";
  const left = supplies.x - supplies.width / 2, top = supplies.y - supplies.height / 2;
  for (let offset = 3; offset < supplies.width; offset += 14) {
    ctx.fillRect(left + offset, top, 7, supplies.height);
    ctx.fillRect(left, top + offset, supplies.width, 7);
  }
}
