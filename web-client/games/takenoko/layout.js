/** How the stage is shared out. Boxes are in units of `unit` pixels, so big screens scale up. */

/** @import { Box, View } from "./terms.d.ts" */
import { clamp } from "../../kit/motion.js";

/**
 * @typedef {object} Layout
 * @property {number} unit
 * @property {Box} garden
 * @property {Box} [tray]
 * @property {Box} [hand]
 * @property {Box} [players]
 * @property {boolean} upright
 */

const GAP = 4;

/** @type {(x: number, y: number, width: number, height: number) => Box} */
const box = (x, y, width, height) => ({ x, y, width, height });

/** @type {(width: number, height: number, view: View) => Layout} */
export const arrange = (width, height, view) => {
  const upright = width < height * 1.15;
  if (view.small) return { unit: 1, upright, garden: box(0, 0, width, height) };
  const fit = upright ? Math.min(width / 360, height / 520) : Math.min(width / 850, height / 560);
  const unit = clamp(fit, 1, 2);
  const place = upright ? stacked : sideBySide;
  const playing = view.mode === "live" && view.mine !== null && view.table.status === "playing";
  const seats = Object.keys(view.game.players).length;
  return { unit, upright, ...place(width / unit, height / unit, playing, seats) };
};

/**
 * @typedef {(width: number, height: number, playing: boolean, seats: number) => Omit<Layout, "unit"
 *   | "upright">} Plan
 */

/** @type {Plan} */
const stacked = (width, height, playing, seats) => {
  const inner = width - 2 * GAP;
  if (!playing) {
    const rows = seats * clamp(height * 0.4 / seats, 46, 88);
    return {
      garden: box(0, 0, width, height - rows - 2 * GAP),
      players: box(GAP, height - rows - GAP, inner, rows),
    };
  }
  const tray = 60, hand = 92, top = height - tray - hand - 2 * GAP;
  return {
    garden: box(0, 0, width, top),
    tray: box(GAP, top + GAP, inner, tray),
    hand: box(GAP, top + GAP + tray, inner, hand),
  };
};

/** @type {Plan} */
const sideBySide = (width, height, playing, seats) => {
  const side = playing ? clamp(width - 340, 164, 244) : Math.min(264, width * 0.46),
    x = width - side - GAP;
  const garden = box(0, 0, x - GAP, height), inner = height - 2 * GAP;
  if (!playing) return { garden, players: box(x, GAP, side, inner) };
  const tray = 120, hand = Math.min(inner - tray, 212), spare = inner - tray - hand;
  const roomy = spare >= seats * 48, top = GAP + (roomy ? spare : spare / 2);
  return {
    garden,
    players: roomy ? box(x, GAP, side, spare - GAP) : undefined,
    tray: box(x, top, side, tray),
    hand: box(x, top + tray, side, hand),
  };
};

/**
 * One of `count` equal parts of a box, with a margin.
 * @type {(area: Box, count: number, columns: number, index: number) => Box}
 */
export const gridCell = (area, count, columns, index) => {
  const width = area.width / columns, height = area.height / Math.ceil(count / columns);
  const x = area.x + index % columns * width, y = area.y + Math.floor(index / columns) * height;
  return box(x + 2, y + 2, width - 4, height - 4);
};
