/** The park: its grass and road, the tiles, and the cars that drive past them. */

/** @import { Offer } from "../zoo/mat.js" */
/** @import { Layout } from "./layout.js" */
/** @import { SafariMat, SafariView } from "./types.d.ts" */
import { t } from "../../kit/i18n.js";
import { ease } from "../../kit/motion.js";
import { at, oval, paint, seatMark } from "../../kit/paint.js";
import { palette, SEAT_COLOURS } from "../../kit/palette.js";
import { INK } from "../zoo/figure.js";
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
  const { park, track, lane, corner } = layout, { dark } = palette;
  paint(
    ctx,
    rounded({ ...park, width: park.width - 4, height: park.height - 4 }, 44),
    dark ? "#2f4a3a" : "#a9d77f",
  );
  const road = rounded(
    { ...track, width: track.width - 2 * lane, height: track.height - 2 * lane },
    corner - lane + 6,
  );
  paint(ctx, road, dark ? "#38573f" : "#bfe394", 32, dark ? "#5c4f3e" : "#d9b877");
  paint(ctx, road, null, 27, dark ? "#75654c" : "#f5e1b0");
  for (const tile in view.game.tiles) {
    const arrow = layout.at(+tile + 0.5, lane - 3),
      tuft = layout.at(+tile + 0.5, -layout.size * 0.42);
    at(
      ctx,
      arrow.x,
      arrow.y,
      1,
      () => paint(ctx, "M-2-4L2 0L-2 4", null, 2.4, dark ? "#a08d6b" : "#d0a962"),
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
  tiles.forEach(({ x, y }, n) => {
    mat.spots.set(`tile ${n}`, { x, y, size: size * 0.55 });
    const offer = offerFor(n);
    if (offer) {
      mat.offer({ id: `tile:${n}`, label: tileName(view, n), x, y, width: size, ...offer });
    }
  });
  tiles.forEach(({ kind, animals, x, y }, n) => {
    const draw = () => drawTile(ctx, kind, mat.landed(`tile ${n}`, animals), 0, 0, size);
    at(
      ctx,
      x,
      y,
      1 + 0.14 * ease.arc(mat.motion.progress(`bounce ${n}`)),
      draw,
      2 * mat.wobble(`refuse ${n}`),
    );
  });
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
      Math.min(34, 66 / together.length);
    const aside = motion.follow(`queue ${seat}`, spread);
    const driven = motion.progress(`drive ${seat}`), behind = (trips.get(seat) ?? 0) * (1 - driven);
    const { heading, ...point } = layout.at(tile - behind, layout.lane);
    const x = point.x + aside * Math.cos(heading), y = point.y + aside * Math.sin(heading);
    mat.spots.set(`seat ${seat}`, { x, y, size: 24 });
    const { fill } = SEAT_COLOURS[colour];
    if (driven === 1) {
      const rim = layout.at(tile, layout.size / 2 - 1);
      at(
        ctx,
        rim.x,
        rim.y,
        1,
        () => at(ctx, aside / 3, 0, 1, () => paint(ctx, "M-6 5L0-6L6 5Z", fill, 1.4, INK)),
        heading,
      );
    }
    drawShadow(ctx, x, y + 13, 42);
    at(ctx, x, y - 3 - 5 * ease.arc(behind % 1), ease.back(motion.progress(`park ${seat}`)), () => {
      if (Math.cos(heading - 0.01) < 0) ctx.scale(-1, 1);
      drawJeep(ctx, fill, mat.landed(`seat ${seat}`, car), 0, 0, 46);
      seatMark(ctx, colour, 0, 5.5, 11, palette.cream);
    });
  }
}
