/** The cars on the road, seen from above so that they fit it on every side of the ring. */

/** @import { Colour } from "../../kit/board.d.ts" */
/** @import { Layout } from "./layout.js" */
/** @import { SafariMat } from "./types.d.ts" */
import { ease } from "../../kit/motion.js";
import { at, seatMark } from "../../kit/paint.js";
import { palette, SEAT_COLOURS } from "../../kit/palette.js";
import { box, flat, oval, solid } from "../zoo/figure.js";
import { sprite } from "../zoo/sprites.js";
import { parking } from "./layout.js";

/** The time that a car takes from one tile to the next, in ms. */
export const STRIDE = 130;

/** It faces right. @param {Colour} colour */
const body = (colour) => [
  flat("#332b33", box(-27, 0, 23, 62, 6) + box(27, 0, 23, 62, 6)),
  solid(SEAT_COLOURS[colour].fill, box(0, 0, 98, 51, 16), 4),
  solid(SEAT_COLOURS[colour].pale, box(-17, 0, 48, 29, 7), 2.6),
  solid("#d5f1ff", "M10-20Q20-21 21 0Q20 21 10 20Z", 2.6),
  flat("#fff3a8", oval(43, -14, 4, 5.5) + oval(43, 14, 4, 5.5)),
];

/**
 * @param {SafariMat} mat @param {Layout} layout
 * @param {Map<number, number>} trips Each seat's last drive, in tiles.
 */
export function drawCars(mat, layout, trips) {
  const { ctx, view: { game, table }, motion } = mat, players = Object.values(game.players);
  const tiles = players.map((player) => player.tile), count = Object.keys(game.tiles).length;
  const moverLast = [...players.keys()].sort((a, b) => +(a === table.turn) - +(b === table.turn));
  for (const seat of moverLast) {
    const { tile, car } = players[seat], { colour } = table.seats[seat];
    if (tile === undefined) continue;
    const spot = parking(layout, tiles, seat, count);
    const [length, inwards, ahead] = Object.entries(spot)
      .map(([name, value]) => motion.follow(`${name} ${seat}`, value));
    const behind = (trips.get(seat) ?? 0) * (1 - ease.inOut(motion.progress(`drive ${seat}`)));
    const { x, y, heading } = layout.stop(tile - behind, inwards, ahead);
    mat.spots.set(`seat ${seat}`, { x, y, size: 24 });
    at(ctx, x, y, length / 100 * ease.back(motion.progress(`park ${seat}`)), () => {
      at(ctx, 0, 0, 1, () => sprite(ctx, `car ${colour}`, 0, 0, 100, body(colour)), heading);
      // The mark and the faces stay upright, whichever way the car is heading.
      const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
      seatMark(ctx, colour, 33 * cos, 33 * sin, 24, palette.cream);
      const riding = mat.landed(`seat ${seat}`, car);
      riding.forEach((animal, index) => {
        const back = -17 + (index - (riding.length - 1) / 2) * (riding.length > 2 ? 21 : 28);
        sprite(ctx, `${animal}:face`, back * cos, back * sin - 3, 46 - 4 * riding.length);
      });
    });
  }
}
