/** The park: its grass and road, the tiles, and the cars that drive past them. */

/** @import { Offer } from "../zoo/mat.js" */
/** @import { Layout } from "./layout.js" */
/** @import { SafariMat, SafariView } from "./types.d.ts" */
import { t } from "../../kit/i18n.js";
import { ease } from "../../kit/motion.js";
import { at, oval, paint, seatMark } from "../../kit/paint.js";
import { palette, SEAT_COLOURS } from "../../kit/palette.js";
import { INK } from "../zoo/figure.js";
import { meadow } from "../zoo/meadow.js";
import { herd } from "../zoo/phrases.js";
import { drawShadow, drawTile, rounded } from "../zoo/pieces.js";
import { stamp } from "../zoo/stamps.js";
import { drawJeep } from "./jeep.js";

/** The time that a car takes from one tile to the next. */
export const STRIDE = 130;

/** @param {SafariView} view @param {number} tile */
export function tileName({ game }, tile) {
  const { kind, animals } = game.tiles[tile];
  const plain = kind === "start" || kind === "binoculars";
  return t(plain ? "tile.plain" : "tile.habitat", {
    n: tile + 1,
    kind: t(`kind.${kind}`),
    animals: herd(animals),
  });
}

/**
 * The tile that each die would reach. Spectators get no advice, so tiles are counted off here.
 * @param {SafariView} view
 */
export const stops = ({ game }) =>
  (game.dice ?? []).map((pips) => {
    const origin = game.players[game.driver ?? 0].tile ?? 0;
    return { pips, origin, tile: (origin + pips) % Object.keys(game.tiles).length };
  });

/** @param {SafariMat} mat @param {Layout} layout */
export function drawGround({ ctx, view }, layout) {
  const { park, track, lane, corner, jeep } = layout, { grass, lawn, road: sand, verge } = meadow();
  paint(
    ctx,
    rounded({ ...park, width: park.width - 4, height: park.height - 4 }, 44),
    grass,
  );
  const road = rounded(
    { ...track, width: track.width - 2 * lane, height: track.height - 2 * lane },
    corner - lane,
  );
  paint(ctx, road, lawn, jeep * 0.74, verge);
  paint(ctx, road, null, jeep * 0.74 - 4, sand);
  for (const tile in view.game.tiles) {
    const arrow = layout.at(+tile + 0.5, lane - 3),
      tuft = layout.at(+tile + 0.5, -layout.size * 0.42);
    at(
      ctx,
      arrow.x,
      arrow.y,
      1,
      () => paint(ctx, "M-2-4L2 0L-2 4", null, 2.4, verge),
      arrow.heading,
    );
    stamp(ctx, +tile % 3 ? "grass" : "bush", tuft.x, tuft.y, +tile % 3 ? 15 : 22);
  }
}

/**
 * @param {SafariMat} mat @param {Layout} layout
 * @param {(tile: number) => Partial<Offer> | undefined} offerFor
 * @param {number[]} lit The tiles that a helper lights up.
 */
export function drawTiles(mat, layout, offerFor, lit) {
  const { ctx, view } = mat, { size } = layout;
  const tiles = Object.values(view.game.tiles).map((tile, n) => ({ ...tile, ...layout.at(n) }));
  const offers = tiles.map((_, n) => offerFor(n));
  /** @param {number} n */
  const draw = (n) => {
    const { kind, animals, x, y } = tiles[n], offer = offers[n];
    mat.spots.set(`tile ${n}`, { x, y, size: size * 0.55 });
    if (offer) {
      mat.offer({ id: `tile:${n}`, label: tileName(view, n), x, y, width: size, ...offer });
    }
    const rim = Object.entries(view.game.players)
      .filter(([seat, { tile }]) => tile === n && mat.motion.progress(`drive ${seat}`) === 1)
      .map(([seat]) => SEAT_COLOURS[view.table.seats[seat].colour].fill);
    const swell = 1 + 0.14 * ease.arc(mat.motion.progress(`bounce ${n}`));
    at(
      ctx,
      x,
      y,
      swell,
      () => drawTile(ctx, kind, mat.landed(`tile ${n}`, animals), 0, 0, size, rim),
      2 * mat.wobble(`refuse ${n}`),
    );
  };
  // While some tiles can be chosen, the others step back.
  const veil = mat.motion.follow("veil", offers.some(Boolean) ? 0.42 : 0, 200);
  const others = new Path2D();
  tiles.forEach(({ x, y }, n) => {
    if (offers[n]) return;
    draw(n);
    others.addPath(oval(x, y + size * 0.025, size * 0.515, size * 0.54));
  });
  ctx.globalAlpha = veil;
  paint(ctx, others, palette.dark ? meadow().grass : "#f1f7e2");
  ctx.globalAlpha = 1;
  offers.forEach((offer, n) => offer && draw(n));
  for (const n of lit) stamp(ctx, "star", tiles[n].x + size * 0.36, tiles[n].y - size * 0.34, 28);
  mat.stage.element.dataset.lit = lit.join();
}

/** Dots to count along the road, and each die on the tile that it reaches. @param {SafariMat} mat @param {Layout} layout */
export function drawRoutes({ ctx, view, motion }, layout) {
  if (motion.progress("roll") < 1) return;
  for (const { pips, origin, tile } of stops(view)) {
    const { fill } = SEAT_COLOURS[view.table.seats[view.game.driver ?? 0].colour];
    for (let step = 1; step <= pips; step++) {
      const { x, y } = layout.at(origin + step, layout.lane - 3);
      if (step < pips) paint(ctx, oval(x, y, 4), fill, 1.3, INK);
    }
    const { x, y } = layout.at(tile, layout.lane - 5);
    stamp(ctx, `die${pips}`, x, y, 27);
  }
}

/** @param {SafariMat} mat @param {Layout} layout @param {Map<number, number>} trips Each seat's last drive, in tiles. */
export function drawCars(mat, layout, trips) {
  const { ctx, view, motion } = mat, players = Object.values(view.game.players);
  const seats = [...players.keys()].sort((a, b) =>
    +(a === view.table.turn) - +(b === view.table.turn)
  );
  for (const seat of seats) {
    const { tile, car } = players[seat], { colour } = view.table.seats[seat];
    if (tile === undefined) continue;
    const together = [...players.keys()].filter((other) => players[other].tile === tile);
    const spread = (together.indexOf(seat) - (together.length - 1) / 2) *
      layout.jeep * Math.min(0.74, 1.5 / together.length);
    const aside = motion.follow(`queue ${seat}`, spread);
    const driven = motion.progress(`drive ${seat}`), behind = (trips.get(seat) ?? 0) * (1 - driven);
    const { x, y, heading } = layout.at(tile - behind, layout.lane, aside);
    mat.spots.set(`seat ${seat}`, { x, y, size: 24 });
    const { fill } = SEAT_COLOURS[colour];
    drawShadow(ctx, x, y + layout.jeep * 0.28, layout.jeep * 0.9);
    at(ctx, x, y - 3 - 5 * ease.arc(behind % 1), ease.back(motion.progress(`park ${seat}`)), () => {
      if (Math.cos(heading - 0.01) < 0) ctx.scale(-1, 1);
      drawJeep(ctx, fill, mat.landed(`seat ${seat}`, car), 0, 0, layout.jeep);
      seatMark(ctx, colour, 0, layout.jeep * 0.12, layout.jeep / 4, palette.cream);
    });
  }
}
