/** Where everything goes: on the table, and inside the bag. */

/** @import { Area } from "../zoo/types.d.ts" */
import { between } from "../zoo/geometry.js";

/** How far above a finger the window on a lump is drawn, where the finger does not hide it. */
export const LIFT = 52;

/** `reminder` is the table in small, beside the bag's `inside`. @param {{ width: number, height: number, upright: boolean }} mat */
export function layOut({ width, height, upright }) {
  if (upright) {
    const row = 16 + height * 0.23,
      floor = height - Math.min(170, height * 0.3),
      middle = width / 2;
    return {
      cards: between(10, 10, width - 10, row),
      habitats: between(10, row + 16, width - 10, floor - 6),
      bag: between(middle - 72, floor, middle + 72, height),
      prizes: between(10, floor + 16, middle - 72, height - 14),
      corner: between(
        middle + 80,
        (floor + height) / 2 - 36,
        width - 12,
        (floor + height) / 2 + 36,
      ),
      reminder: {
        cards: between(5, 6, width * 0.5, 66),
        habitats: between(width * 0.535, 6, width - 4, 66),
      },
      inside: between(3, 74, width - 3, height - 6),
    };
  }
  const edge = width - Math.min(190, width * 0.3), row = height * 0.36, middle = height / 2;
  const margin = Math.min(156, width * 0.25);
  return {
    cards: between(12, 12, edge, row),
    habitats: between(12, row + 18, edge, height - 14),
    bag: between(edge + 8, middle - 88, width, middle + 80),
    prizes: between(edge + 12, middle / 2 - 68, width - 8, middle / 2 - 4),
    corner: between(edge + 22, middle * 1.5, width - 14, middle * 1.5 + 64),
    reminder: {
      cards: between(5, middle - 146, margin - 5, middle + 46),
      habitats: between(3, middle + 56, margin - 3, middle + 146),
    },
    inside: between(margin + 2, 4, width - 4, height - 7),
  };
}

/** @param {Area} area The inside of the bag. */
export function layOutBag({ x, y, width, height }) {
  const [left, right] = [x - width / 2 + 12, x + width / 2 - 12];
  const [top, bottom] = [y - height / 2 + 12, y + height / 2 - 14];
  const wide = width > height * 1.4, side = width < 400 ? 48 : 56;
  const floor = wide ? bottom : bottom - 62, edge = wide ? right - 122 : right;
  const middle = (left + edge) / 2, row = left + side + 10, split = (row + right) / 2 - 8;
  const size = Math.min(edge - left - 2 * side, floor - top - LIFT + 12);
  return {
    lump: { x: middle, y: (top + floor + LIFT) / 2 - 4, size },
    tabs: between(left, top + 2, left + side, bottom - 2),
    shapes: between(edge - side, top + 2, edge, floor - 2),
    words: between(middle - 95, top + 2, middle + 95, top + 46),
    grab: wide
      ? between(edge + 10, y - 10, right - 6, y + 66)
      : between(split + 7, bottom - 56, right - 6, bottom - 4),
    any: wide
      ? between(edge + 10, y - 90, right - 6, y - 30)
      : between(row, bottom - 56, split - 7, bottom - 4),
  };
}
