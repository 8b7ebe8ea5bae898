/** How much of the world the camera must show. */

/** @import { Box, Point, Scene } from "./terms.d.ts" */
import { FINGER } from "../../kit/targets.js";
import { cornerBoxes } from "./corners.js";
import { ACROSS, cellsOf, centre, middle } from "./hexes.js";
import { pointsInPlay } from "./marks.js";

/** In layout units to one of the world's: a garden of a few tiles stops growing here. */
export const CLOSEST = 1.45;
/** At this scale, neighbouring edges are about a finger apart. */
const EDGE_SCALE = 1;

/** @type {(scene: Scene, box: Box) => number} */
const scaleOf = ({ layout: { garden } }, box) =>
  Math.min(garden.width / box.width, garden.height / box.height);

/** @param {Scene} scene */
const wholeGarden = (scene) =>
  around(scene, pointsInPlay(scene), scene.panels === "all" ? 52 : 44, 42);

/**
 * While a cell is to be chosen, the corners' panels give way until cells are a finger wide. If even
 * that is too little, the zoom button stays.
 * @param {Scene} scene
 * @returns {Scene["panels"]}
 */
export function panelsThatFit(scene) {
  const [move] = scene.choice.gardenMoves(scene.view);
  /** @param {Scene["panels"]} panels */
  const fit = (panels) =>
    scaleOf(scene, wholeGarden({ ...scene, panels })) * ACROSS * scene.layout.unit >= FINGER;
  if (!move || move[0] === "lay_channel" || fit("all")) return "all";
  return scene.camera.zoom === 1 && !fit("zoom") && fit("none") ? "none" : "zoom";
}

/**
 * Every cell in play or, while a channel is laid in a large garden, just the edges that take it.
 * @param {Scene} scene
 * @returns {Box}
 */
export function frame(scene) {
  const { view, choice, stage, layout: { garden } } = scene;
  const whole = wholeGarden(scene);
  const edges = choice.tool === "lay_channel" ? choice.gardenMoves(view) : [];
  const fits = scaleOf(scene, whole) >= EDGE_SCALE;
  if (!edges.length || fits || stage.motion.progress("locate") < 1) return whole;
  const near = around(scene, edges.map((move) => middle(cellsOf(move).map(centre))), 26, 26);
  const spare = Math.max(0, garden.width / EDGE_SCALE - near.width);
  return { ...near, x: near.x - spare / 2, width: near.width + spare };
}

/**
 * The box around some points, with room added until none lies under a corner's controls or a caption.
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
  const { captionRoom: height } = scene;
  const caption = { x: 0, y: area.height - height, width: height && area.width, height };
  for (let tries = 0; tries < 80; tries++) {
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
    const above = [weather, goal, countdown].some(covers);
    const below = [reserve, zoom, caption].some(covers);
    if (!above && !below) break;
    if (above) top -= 10;
    if (below) bottom += 10;
  }
  return { x, y: top, width, height: bottom - top };
}
