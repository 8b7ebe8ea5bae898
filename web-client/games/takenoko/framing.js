/** How much of the world the camera must show. */

/** @import { Box, Play } from "./terms.d.ts" */
import { cornerBoxes } from "./corners.js";
import { tiles } from "./garden.js";
import { centre } from "./hexes.js";
import { outskirts } from "./marks.js";

/** In layout units to one of the world's: a garden of a few tiles stops growing here. */
export const CLOSEST = 1.45;

/**
 * The box around every cell in play, with room added until none lies under a corner's controls.
 * @param {Play} play
 * @returns {Box}
 */
export function frame(play) {
  const points = [...tiles(play), ...outskirts(play)].map(centre), area = play.layout.garden;
  const xs = points.map(({ x }) => x), ys = points.map(({ y }) => y);
  const x = Math.min(...xs) - 52, width = Math.max(...xs) + 52 - x;
  let top = Math.min(...ys) - 58, bottom = Math.max(...ys) + 58;
  const { weather, goal, countdown, reserve, zoom } = cornerBoxes(play);
  for (let tries = 0; tries < 16; tries++) {
    const scale = Math.min(area.width / width, area.height / (bottom - top), CLOSEST);
    /** @param {Box} corner */
    const covers = (corner) =>
      corner.width > 0 && points.some((point) => {
        const across = (point.x - x - width / 2) * scale + area.width / 2;
        const down = (point.y - (top + bottom) / 2) * scale + area.height / 2;
        const dx = Math.max(corner.x - across, 0, across - corner.x - corner.width);
        const dy = Math.max(corner.y - down, 0, down - corner.y - corner.height);
        return Math.hypot(dx, dy) < 42 * scale;
      });
    const above = [weather, goal, countdown].some(covers), below = [reserve, zoom].some(covers);
    if (!above && !below) break;
    if (above) top -= 10;
    if (below) bottom += 10;
  }
  return { x, y: top, width, height: bottom - top };
}
