/** Boxes and grids. Nothing here draws, so layouts can be tested without a browser. */

/** @import { Area, Spot } from "./types.d.ts" */

/** A card's height, as a multiple of its width. */
export const TALL = 1.36;

/**
 * The largest grid of `count` pieces that fits an area, each `tall` times as high as wide.
 * @param {Area} area @param {number} count
 * @returns {Spot[]}
 */
export function arrange(area, count, { tall = 1, gap = 4, most = Infinity } = {}) {
  let size = 0, across = 1;
  for (let columns = 1; columns <= count; columns++) {
    const rows = Math.ceil(count / columns);
    const fits = Math.min(
      most,
      (area.width + gap) / columns - gap,
      ((area.height + gap) / rows - gap) / tall,
    );
    if (fits >= size) [size, across] = [fits, columns];
  }
  const rows = Math.ceil(count / across);
  across = Math.ceil(count / rows);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / across), inRow = Math.min(across, count - row * across);
    return {
      x: area.x + (index % across - (inRow - 1) / 2) * (size + gap),
      y: area.y + (row - (rows - 1) / 2) * (size * tall + gap),
      size,
    };
  });
}

/** @type {(left: number, top: number, right: number, bottom: number) => Area} */
export const between = (left, top, right, bottom) => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
  width: right - left,
  height: bottom - top,
});
