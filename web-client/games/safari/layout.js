/**
 * Where everything goes. The places lie round a rounded box, to use a phone's corners. The road
 * runs inside them, and the cards lie on the lawn inside the road.
 */

/** @import { Area } from "../zoo/types.d.ts" */
import { between } from "../zoo/geometry.js";

/** The least room in which three cards abreast are each a finger wide. */
const LEAST_LAWN = 146;
/** The verge on either side of the road. */
export const KERB = 2.5;
/** A car's width, as a share of its length. */
export const CAR_WIDTH = 0.58;

/** @param {number} width @param {number} height @param {boolean} upright @param {number} tiles */
export function layOut(width, height, upright, tiles) {
  const edge = upright ? width : width - Math.max(140, Math.min(176, width * 0.26));
  const park = between(0, 0, edge, upright ? height - 86 : height);
  const narrow = Math.min(park.width, park.height), roadWidth = Math.min(36, narrow * 0.087);
  // As large as the way round allows, though the way gets shorter as they grow.
  const size = Math.min(
    78,
    (2 * (park.width + park.height) - 165) / (tiles * 1.03 + 4),
    (narrow - LEAST_LAWN) / 2 - roadWidth - 2 * KERB,
  );
  /** @type {(by: number) => Area} */
  const inset = (by) => ({ ...park, width: park.width - 2 * by, height: park.height - 2 * by });
  const lane = size / 2 + KERB + roadWidth / 2, bend = roadWidth * 1.12;
  const ring = inset(size / 2 + 1), road = inset(size / 2 + 1 + lane);
  const lawn = inset(size + roadWidth + 2 * KERB);
  const [left, right] = [lawn.x - lawn.width / 2, lawn.x + lawn.width / 2];
  const [top, bottom] = [lawn.y - lawn.height / 2, lawn.y + lawn.height / 2];
  const middle = width / 2, rise = Math.min(60, (height - 312) / 3);
  return {
    park,
    lawn,
    size,
    road,
    roadWidth,
    bend,
    /** The point `inwards` of a tile's centre. `tile` may lie between two. @param {number} tile */
    at: (tile, inwards = 0) => along(ring, bend + lane, tile / tiles, inwards),
    /**
     * The point `ahead` of a tile's stop on the road, and `inwards` of it. Stops are evenly spaced,
     * so that cars have room on a bend.
     * @param {number} tile
     */
    stop(tile, inwards = 0, ahead = 0) {
      /** @param {number} by */
      const further = (by) => along(road, bend, tile / tiles + by / lap(road, bend), inwards);
      const here = further(0), guess = further(ahead);
      // On a bend the inner lane is shorter than the middle of the road, and the outer one longer.
      const gone = Math.hypot(guess.x - here.x, guess.y - here.y);
      return gone ? further(ahead * Math.abs(ahead) / gone) : here;
    },
    ...upright
      ? {
        yard: between(-20, height - 87, width + 20, height + 20),
        cards: between(left, top + 5, right, bottom - 46),
        supplies: between(left + 2, bottom - 44, right - 2, bottom - 1),
        panel: between(middle - 174, height - 79, middle + 23, height - 9),
        car: between(middle + 28, height - 86, middle + 178, height),
      }
      : {
        yard: between(edge + 1, -20, width + 20, height + 20),
        cards: between(left, top + 5, right, bottom - 5),
        supplies: between(edge + 5, 6 + rise / 3, width - 8, 56 + rise / 3),
        panel: between(edge + 9, 68 + rise, width - 9, height - 104 - rise),
        car: between(edge + 1, height - 96 - rise / 3, width - 1, height - 4 - rise / 3),
      },
  };
}

/** @typedef {ReturnType<typeof layOut>} Layout */

/**
 * How a seat's car stands at its stop. Cars that share a tile are smaller, and stand two abreast.
 * @param {Layout} layout @param {(number | undefined)[]} tiles Each seat's tile.
 * @param {number} seat @param {number} count How many tiles there are.
 */
export function parking({ roadWidth }, tiles, seat, count) {
  const tile = tiles[seat] ?? 0;
  const together = [...tiles.keys()].filter((other) => tiles[other] === tile);
  if (together.length === 1) return { length: roadWidth * 1.3, inwards: 0, ahead: 0 };
  const length = roadWidth * 0.96, nth = together.indexOf(seat);
  const alone = nth === 2 && together.length === 3;
  // Three cars reach beyond their stop, so they make way for a fourth at the next.
  const room = Number(tiles.includes((tile + count - 1) % count)) -
    Number(tiles.includes((tile + 1) % count));
  return {
    length,
    inwards: alone ? 0 : (nth % 2 ? 0.52 : -0.52) * length * CAR_WIDTH,
    ahead: together.length === 2 ? 0 : ((nth < 2 ? 0.52 : -0.52) + 0.45 * room) * length,
  };
}

/** The length of the way round a rounded box. @type {(box: Area, corner: number) => number} */
const lap = ({ width, height }, corner) => 2 * (width + height) + (2 * Math.PI - 8) * corner;

/**
 * The point a fraction of the way round a rounded box, clockwise from the middle of its top, and
 * the heading there.
 * @param {Area} box @param {number} corner @param {number} fraction @param {number} inwards
 */
function along(box, corner, fraction, inwards) {
  const sides = [box.width - 2 * corner, box.height - 2 * corner], bend = corner * Math.PI / 2;
  const around = lap(box, corner);
  let left = ((fraction + 1) * around + sides[0] / 2) % around;
  let side = 0;
  for (; side < 3 && left > sides[side % 2] + bend; side++) left -= sides[side % 2] + bend;
  const straight = sides[side % 2], facing = side * Math.PI / 2;
  const heading = facing + Math.max(0, left - straight) / corner;
  const forward = Math.min(left, straight) - straight / 2, out = sides[1 - side % 2] / 2;
  const radius = corner - inwards;
  return {
    x: box.x + forward * Math.cos(facing) + out * Math.sin(facing) + radius * Math.sin(heading),
    y: box.y + forward * Math.sin(facing) - out * Math.cos(facing) - radius * Math.cos(heading),
    heading,
  };
}
