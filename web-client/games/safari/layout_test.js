import assert from "node:assert/strict";
import { arrange, TALL } from "../zoo/geometry.js";
import { CAR_WIDTH, layOut, parking } from "./layout.js";

const TILES = 17;
const BOARDS = [[360, 470, true], [360, 640, true], [436, 312, false], [640, 342, false]];

/** A car as a chain of discs along its middle. */
function discs(layout, tiles, seat) {
  const { length, inwards, ahead } = parking(layout, tiles, seat, TILES);
  const radius = length * CAR_WIDTH / 2;
  const { x, y, heading } = layout.stop(tiles[seat], inwards, ahead);
  return [-1, 0, 1].map((end) => ({
    x: x + end * (length / 2 - radius) * Math.cos(heading),
    y: y + end * (length / 2 - radius) * Math.sin(heading),
    radius,
  }));
}

const gap = (one, other) =>
  Math.hypot(one.x - other.x, one.y - other.y) - one.radius - other.radius;

/** Four cars on one tile and its next, in every way, all round the ring. */
function* crowds() {
  for (let tile = 0; tile < TILES; tile++) {
    for (let stay = 1; stay <= 4; stay++) {
      yield [0, 1, 2, 3].map((seat) => seat < stay ? tile : (tile + 1) % TILES);
    }
  }
}

Deno.test("no car covers another, a card or the middle of a place", () => {
  for (const [width, height, upright] of BOARDS) {
    const layout = layOut(width, height, upright, TILES);
    const cards = arrange(layout.cards, 5, { tall: TALL, gap: 5 });
    // A place's animals and its star lie within this circle.
    const places = Array.from({ length: TILES }, (_, n) => ({
      ...layout.at(n),
      radius: layout.size * 0.45,
    }));
    for (const tiles of crowds()) {
      const cars = tiles.map((_, seat) => discs(layout, tiles, seat));
      const where = `${width}×${height}, cars at ${tiles}`;
      cars.forEach((car, seat) => {
        for (const disc of car) {
          for (const other of [...cars.slice(seat + 1).flat(), ...places]) {
            assert(gap(disc, other) > -1, `${where}: ${gap(disc, other)}`);
          }
          for (const { x, y, size } of cards) {
            const across = Math.max(0, Math.abs(disc.x - x) - size / 2);
            const down = Math.max(0, Math.abs(disc.y - y) - size * TALL / 2);
            assert(Math.hypot(across, down) > disc.radius - 3, `${where}: on a card`);
          }
        }
      });
    }
  }
});

Deno.test("a car's stop is nearer to its own place than to any other", () => {
  for (const [width, height, upright] of BOARDS) {
    const layout = layOut(width, height, upright, TILES);
    for (let tile = 0; tile < TILES; tile++) {
      const { x, y } = layout.stop(tile);
      const away = (n) => Math.hypot(layout.at(n).x - x, layout.at(n).y - y);
      assert(away(tile) < Math.min(away(tile + 1), away(tile - 1)), `${width}×${height}, ${tile}`);
    }
  }
});
