/** The garden as it stands: tiles, channels, bamboo and the two figures. */

/** @import { Cell, Ctx, Figure, Scene, Plot, Point } from "./terms.d.ts" */
import { clamp, ease, mix } from "../../kit/motion.js";
import { at, oval as ellipse, text } from "../../kit/paint.js";
import { morsel, stalk } from "./art/bamboo.js";
import { INK, line, oval, PAPER, WATER } from "./art/brush.js";
import { gardener, panda } from "./art/figures.js";
import { fence, plot as soil, pond, RADIUS, ROOT } from "./art/plots.js";
import { gravel, shadow } from "./art/scenery.js";
import { stamp } from "./art/stamps.js";
import { chip } from "./art/tokens.js";
import { cellOf, centre, corners, keyOf, middle, steps } from "./hexes.js";

/** @type {[number, number, number, number]} */
const TILE = [-45, -45, 90, 97];
export const FIGURES = /** @type {const} */ (["gardener", "panda"]);
export const CHIP = { x: 17, y: 24 };

/** Numbers and signs shrink less than the garden does. @param {Scene} scene */
export const markScale = ({ camera }) => clamp(0.78 / camera.scale, 1, 1.5);

/** The pond and the plots, from the back row to the front. @param {Scene} scene */
export const tiles = ({ view }) =>
  ["0,0", ...Object.keys(view.game.plots)].map(cellOf).sort((a, b) => a[1] - b[1] || a[0] - b[0]);

/** @type {(ctx: Ctx, cell: Cell, draw: () => void) => void} */
export const onCell = (ctx, cell, draw) => at(ctx, centre(cell).x, centre(cell).y, 1, draw);

/** A plot that is not in the garden yet. @type {(ctx: Ctx, plot: Plot) => void} */
export const unlaidPlot = (ctx, { colour, improvement, watered = true }) => {
  soil(ctx, colour, Number(watered), false);
  if (improvement) at(ctx, 22, 18, 2.2, () => chip(ctx, improvement));
};

/** @param {Scene} scene */
export function drawGround(scene) {
  const { ctx, view, stage: { motion } } = scene;
  gravel(ctx, tiles(scene).map(centre));
  for (const cell of tiles(scene)) {
    const key = keyOf(cell), plot = view.game.plots[key];
    onCell(ctx, cell, () => {
      if (!plot) return drawPond(scene);
      const landed = motion.progress(`land:${key}`);
      ctx.globalAlpha = Math.min(1, landed * 3);
      ctx.translate(0, -60 * (1 - ease.back(landed)));
      const wet = plot.watered ? motion.progress(`water:${key}`) : 0;
      if (wet % 1) soil(ctx, plot.colour, wet);
      else stamp(ctx, `${plot.colour}:${wet}`, TILE, (own) => soil(own, plot.colour, wet));
    });
  }
  drawChannels(scene);
}

/** The idle gestures that suit the garden now. @param {Scene} scene */
export const gestures = ({ view: { game } }) => {
  const stalks = Object.keys(game.plots).filter((key) => game.plots[key].bamboo);
  const sway = stalks.length ? [`sway ${stalks[Math.floor(Math.random() * stalks.length)]}`] : [];
  return ["blink", "nibble", "pour", "ripple", ...sway];
};

/** @param {Scene} scene */
function drawPond({ ctx, idle }) {
  stamp(ctx, "pond", TILE, pond);
  const spread = idle.progress("ripple");
  ctx.globalAlpha = 1 - spread;
  line(ctx, ellipse(0, 0, 8 + 26 * spread, 6 + 20 * spread), "#fff", 2.5);
}

/** @type {(from: Point, to: Point, part?: number) => string} */
export const segment = (from, to, part = 1) =>
  `M${from.x} ${from.y}L${mix(from.x, to.x, part)} ${mix(from.y, to.y, part)}`;

/** Water runs from the end that is nearer to what was laid before. @param {Scene} scene */
function drawChannels({ ctx, view, stage: { motion } }) {
  /** @type {Point[]} */
  const reached = [];
  /** @param {Point} end */
  const distance = (end) =>
    Math.min(...[{ x: 0, y: 0 }, ...reached].map(({ x, y }) => Math.hypot(x - end.x, y - end.y)));
  const runs = view.game.channels.map((edge) => {
    const [from, to] = corners(edge).sort((a, b) => distance(a) - distance(b));
    reached.push(from, to);
    return { from, to, flow: motion.progress(`flow:${edge}`) };
  });
  drawRuns(ctx, runs, motion.progress("stream"));
}

/**
 * Banks first, so that channels that meet run into each other.
 * @param {Ctx} ctx
 * @param {{ from: Point, to: Point, flow: number }[]} runs
 */
export function drawRuns(ctx, runs, stream = 1) {
  const banks = runs.map(({ from, to }) => segment(from, to)).join("");
  line(ctx, new Path2D(banks), INK, 16);
  line(ctx, new Path2D(banks), "#f3dcae", 13);
  const mouths = runs.filter(({ from }) => Math.hypot(from.x, from.y) <= RADIUS + 1).map((
    { from },
  ) => segment(from, { x: 0, y: 0 }, 0.2));
  const water = new Path2D(
    [...runs.map((run) => segment(run.from, run.to, run.flow)), ...mouths].join(""),
  );
  line(ctx, water, "#1f86cc", 10);
  line(ctx, water, "#3fb2ee", 7);
  ctx.save();
  ctx.setLineDash([6, 11]);
  // Each new channel sets the whole stream moving, by a whole number of dashes.
  ctx.lineDashOffset = -85 * ease.out(stream) - 8;
  line(ctx, water, "#effbff", 1.8);
  ctx.restore();
}

/** @param {Scene} scene */
export function drawPieces(scene) {
  const { ctx, view, stage: { motion } } = scene;
  for (const cell of tiles(scene)) {
    const key = keyOf(cell), plot = view.game.plots[key];
    if (!plot || motion.progress(`land:${key}`) < 0.6) continue;
    const { colour, improvement, bamboo = 0 } = plot;
    const grown = motion.progress(`grow:${key}`);
    const height = bamboo - (scene.growth.get(key) ?? 0) * (1 - ease.out(grown));
    onCell(ctx, cell, () => {
      if (improvement === "enclosure") fence(ctx);
      const swayed = Math.min(grown, scene.idle.progress(`sway ${key}`));
      const sway = 0.12 * Math.sin(swayed * 3 * Math.PI) * (1 - swayed);
      at(ctx, ROOT.x, ROOT.y, 1, () => {
        if (height % 1) stalk(ctx, colour, height);
        else if (height) {
          stamp(ctx, colour + height, [-19, -68, 38, 72], (own) => stalk(own, colour, height));
        }
      }, sway);
      const count = Math.round(height);
      if (count > 0) {
        at(ctx, ROOT.x + 5, ROOT.y + 12, markScale(scene), () => {
          oval(ctx, 0, 0, 8.5, 8.5, PAPER, 1.3);
          text(ctx, count, 0, 0.6, { size: 15, weight: 800, colour: INK });
        });
      }
      const size = Math.min(1.25, 1.05 * markScale(scene)) *
        ease.back(motion.progress(`chip:${key}`));
      if (improvement) at(ctx, CHIP.x, CHIP.y, size, () => chip(ctx, improvement));
    });
  }
  for (const figure of FIGURES) drawFigure(scene, figure);
}

/**
 * Where a figure's feet go. The two make room for each other, and for the bamboo.
 * @type {(scene: Scene, figure: Figure, cell: Cell) => Point}
 */
export const figureSpot = ({ view }, figure, cell) => {
  const shared = keyOf(view.game[figure === "panda" ? "gardener" : "panda"]) === keyOf(cell);
  const { x, y } = centre(cell), side = figure === "panda" ? 1 : -1;
  if (keyOf(cell) === "0,0") return { x: x + (shared ? 17 * side + 2 : 0), y: y + 17 };
  return shared ? { x: x + 18 + 10 * side, y: y + 2 + 13 * side } : { x: x + 19, y: y + 11 };
};

/** @type {(scene: Scene, figure: Figure) => void} */
const drawFigure = (scene, figure) => {
  const { ctx, view, idle, stage: { motion } } = scene;
  const cell = view.game[figure], walk = scene.walks[figure];
  const walked = motion.progress(`walk:${figure}`), work = motion.progress(`work:${figure}`);
  const spot = figureSpot(scene, figure, cell), home = centre(cell);
  const to = {
    x: home.x + motion.follow(`${figure}.x`, Math.round(spot.x - home.x)),
    y: home.y + motion.follow(`${figure}.y`, Math.round(spot.y - home.y)),
  };
  const from = walk ? figureSpot(scene, figure, walk.from) : to;
  const meal = walk?.type === "panda_moved" ? walk : null;
  const hops = !walk || meal?.storm ? 1 : steps(walk.from, walk.to) + 1;
  const lift = ease.arc(walked * hops % 1) * (meal?.storm ? 70 : 11);
  const together = keyOf(view.game.panda) === keyOf(view.game.gardener);
  const busy = work > 0 && work < 1, ate = busy && meal?.ate;
  const size = motion.follow(
    `${figure}.size`,
    (scene.choice.tool === figure ? 1.15 : 1) * (together ? 0.76 : 0.9),
    150,
  );
  at(ctx, mix(from.x, to.x, walked), mix(from.y, to.y, walked), size, () => {
    if (keyOf(cell) === "0,0" && walked === 1) oval(ctx, 0, -1, 21, 8, "#7ccb6c", 1.4);
    shadow(ctx, 18);
    ctx.translate(0, -lift);
    if (figure === "gardener") {
      gardener(ctx, clamp(2.5 * ease.arc(work), 0, 1) || 0.3 * ease.arc(idle.progress("pour")));
      if (busy) sprinkle(ctx, work);
    } else if (ate) {
      const holding = () => at(ctx, 0, -8, 1 - work * 0.5, () => morsel(ctx, ate));
      panda(ctx, { mood: "happy", chew: ease.arc(work * 4 % 1), holding });
    } else if (meal?.storm && walked < 1) panda(ctx, { mood: "startled" });
    else {
      const eyesShut = view.table.result || ease.arc(idle.progress("blink")) > 0.9;
      const chew = ease.arc(idle.progress("nibble") * 2 % 1);
      panda(ctx, { mood: eyesShut ? "happy" : "calm", chew });
    }
  });
};

/** @type {(ctx: Ctx, t: number) => void} */
const sprinkle = (ctx, t) => {
  for (let index = 0; index < 6; index++) {
    const fall = (t * 3 + index / 6) % 1;
    oval(ctx, -31 - fall * (6 + index % 3 * 5), -13 + fall * fall * 20, 1.7, 2.4, WATER, 0.6);
  }
};

/** @type {(scene: Scene, cells: Cell[]) => Point} */
export const onStage = (scene, cells) => scene.camera.toStage(middle(cells.map(centre)));
