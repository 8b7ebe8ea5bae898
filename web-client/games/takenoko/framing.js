/** How much of the world the camera must show. */

/** @import { Box, Point, Scene } from "./terms.d.ts" */
import { cornerBoxes } from "./corners.js";
import { tiles } from "./garden.js";
import { cellsOf, centre, middle } from "./hexes.js";
import { outerCells } from "./marks.js";

/** In layout units to one of the world's: a garden of a few tiles stops growing here. */
export const CLOSEST = 1.45;
/** At this scale, neighbouring edges are about a finger apart. */
const EDGE_SCALE = 1;

/**
 * Every cell in play or, while a channel is laid in a large garden, just the edges that take it.
 * @param {Scene} scene
 * @returns {Box}
 */
export function frame(scene) {
  const { view, choice, stage, layout: { garden } } = scene;
  const whole = around(scene, [...tiles(scene), ...outerCells(scene)].map(centre), 52, 42);
  const edges = choice.tool === "lay_channel" ? choice.gardenMoves(view) : [];
  const fits = Math.min(garden.width / whole.width, garden.height / whole.height) >= EDGE_SCALE;
  if (!edges.length || fits || stage.motion.progress("locate") < 1) return whole;
  const near = around(scene, edges.map((move) => middle(cellsOf(move).map(centre))), 26, 26);
  const spare = Math.max(0, garden.width / EDGE_SCALE - near.width);
  return { ...near, x: near.x - spare / 2, width: near.width + spare };
}

/**
 * The box around some points, with room added until none lies under a corner's controls.
 * @param {Scene} scene
 * @param {Point[]} points
 * @param {number} margin
 * @param {number} clearance How far each point stays from the controls.
 * @returns {Box}
 */
function around(scene, points, margin, clearance) {
  const area = scene.layout.garden;
  const xs = points.map(({ x }) => x), ys = points.map(({ y }) => y);
  const x = Math.min(...xs) - margin, width = Math.max(...xs) + margin - x;
  let top = Math.min(...ys) - margin - 6, bottom = Math.max(...ys) + margin + 6;
  const { weather, goal, countdown, reserve, zoom } = cornerBoxes(scene);
  for (let tries = 0; tries < 40; tries++) {
    const scale = Math.min(area.width / width, area.height / (bottom - top), CLOSEST);
    /** @param {Box} corner */
    const covers = (corner) =>
      corner.width > 0 && points.some((point) => {
        const across = (point.x - x - width / 2) * scale + area.width / 2;
        const down = (point.y - (top + bottom) / 2) * scale + area.height / 2;
        const dx = Math.max(corner.x - across, 0, across - corner.x - corner.width);
        const dy = Math.max(corner.y - down, 0, down - corner.y - corner.height);
        return Math.hypot(dx, dy) < clearance * scale;
      });
    const above = [weather, goal, countdown].some(covers), below = [reserve, zoom].some(covers);
    if (!above && !below) break;
    if (above) top -= 10;
    if (below) bottom += 10;
  }
  return { x, y: top, width, height: bottom - top };
}
