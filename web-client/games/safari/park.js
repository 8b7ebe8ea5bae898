/** The places round the park, their numbered signs, and what marks one out. */

/** @import { Offer } from "../zoo/mat.js" */
/** @import { Layout } from "./layout.js" */
/** @import { SafariMat, SafariView } from "./types.d.ts" */
import { ease } from "../../kit/motion.js";
import { at, box, oval, paint, text } from "../../kit/paint.js";
import { palette, SEAT_COLOURS } from "../../kit/palette.js";
import { INK } from "../zoo/figure.js";
import { drawRipple } from "../zoo/pieces.js";
import { sprite } from "../zoo/sprites.js";
import { KERB } from "./layout.js";
import { tileName } from "./phrases.js";
import { drawPlace } from "./places.js";

/**
 * The tile that each die would reach. Spectators get no advice, so tiles are counted off here.
 * @param {SafariView} view
 */
export const destinations = ({ game }) =>
  (game.dice ?? []).map((pips) => {
    const origin = game.players[game.driver ?? 0].tile ?? 0;
    return { pips, origin, tile: (origin + pips) % Object.keys(game.tiles).length };
  });

/** The idle gestures that the park could make now. @param {SafariView} view */
export const gestures = ({ game }) =>
  Object.entries(game.tiles).flatMap(([n, { kind, animals }]) =>
    animals?.length ? [`hop ${n}`, `blink ${n}`] : kind === "water" ? [`ripple ${n}`] : []
  );

/**
 * @param {SafariMat} mat @param {Layout} layout
 * @param {(tile: number) => Partial<Offer> | undefined} offerFor
 */
export function drawTiles(mat, layout, offerFor) {
  const { ctx, view, idle } = mat, { size } = layout;
  const tiles = Object.values(view.game.tiles)
    .map((tile, n) => ({ ...tile, ...layout.at(n), n, offer: offerFor(n) }));
  // Those that can be chosen come last, so that no neighbour covers their glow.
  tiles.sort((a, b) => Number(!!a.offer) - Number(!!b.offer));
  for (const { kind, animals, x, y, n, offer } of tiles) {
    const name = `tile ${n}`;
    mat.spots.set(name, { x, y, size: size * 0.55 });
    if (offer) {
      mat.offer({ id: `tile:${n}`, label: tileName(view, n), x, y, width: size, ...offer });
    }
    const pose = { hop: ease.arc(idle.progress(`hop ${n}`) * 2 % 1), blink: mat.blinks(n) };
    const swell = (offer ? 0.92 : 1) + 0.14 * ease.arc(mat.motion.progress(`bounce ${n}`));
    at(ctx, x, y, swell, () => {
      drawPlace(ctx, kind, mat.landed(name, animals), 0, 0, size, pose);
      drawRipple(ctx, 0, size * 0.16, size * 0.36, idle.progress(`ripple ${n}`));
    }, 2 * mat.wobble(`refuse ${n}`));
  }
  for (const { n } of tiles) drawSign(mat, layout, n);
}

/** The number that the log calls a place by. @param {SafariMat} mat @param {Layout} layout @param {number} tile */
function drawSign({ ctx }, layout, tile) {
  // It ends at the kerb, so that no car covers it.
  const scale = Math.max(0.85, layout.size / 68);
  const depth = scale * (6 + 2 * Math.abs(Math.sin(layout.at(tile).heading)));
  const { x, y } = layout.at(tile, layout.size / 2 + KERB - depth);
  at(ctx, x, y, scale, () => {
    paint(ctx, box(-8, -6, 16, 12, 3.5), "#7a4e2a", 1, INK);
    text(ctx, tile + 1, 0, 0.4, { size: 10, colour: palette.cream });
  });
}

/** A star on each tile that a helper lights up. @param {SafariMat} mat @param {Layout} layout @param {number[]} lit */
export function drawStars({ ctx, stage }, layout, lit) {
  for (const tile of lit) {
    const { x, y } = layout.at(tile);
    sprite(ctx, "star", x + layout.size * 0.3, y - layout.size * 0.3, layout.size * 0.48);
  }
  stage.element.dataset.lit = lit.join();
}

/** Dots to count along the road, and each die on the tile that it reaches. @param {SafariMat} mat @param {Layout} layout */
export function drawRoutes({ ctx, view, motion }, layout) {
  if (motion.progress("roll") < 1) return;
  for (const { pips, origin, tile } of destinations(view)) {
    const { fill } = SEAT_COLOURS[view.table.seats[view.game.driver ?? 0].colour];
    for (let step = 1; step < pips; step++) {
      const { x, y } = layout.stop(origin + step);
      paint(ctx, oval(x, y, 4.5), fill, 1.3, INK);
    }
    // The die gives way to a car that stands there.
    const taken = Object.values(view.game.players).some((player) => player.tile === tile);
    const { x, y } = taken ? layout.at(tile) : layout.stop(tile),
      aside = taken ? layout.size * 0.34 : 0;
    sprite(ctx, `die${pips}`, x + aside, y + aside, layout.roadWidth * (taken ? 0.7 : 0.82));
  }
}
