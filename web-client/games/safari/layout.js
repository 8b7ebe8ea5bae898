/** Where the ring, the cards and the dashboard go. The ring is a rounded box, to use a phone's corners. */

/** @import { Area } from "../zoo/types.d.ts" */
import { between } from "../zoo/pieces.js";

/** @param {number} width @param {number} height @param {boolean} upright @param {number} tiles */
export function layOut(width, height, upright, tiles) {
  const park = upright ? between(0, 0, width, height - 92) : between(0, 0, width - 168, height);
  const corner = Math.min(104, 72 + (park.width + park.height - 740) / 7);
  // Tiles as large as the way round allows, though the way gets shorter as they grow.
  const size = Math.min(
    78,
    (2 * (park.width + park.height) - 1.72 * corner - 48) / (tiles * 1.09 + 4),
  );
  const track = {
    ...park,
    y: park.y - 1,
    width: park.width - size - 12,
    height: park.height - size - 14,
  };
  const jeep = Math.max(46, size * 0.7), lane = size / 2 + jeep * 0.33, inset = size + jeep * 1.5;
  const lawn = { ...track, width: track.width - inset, height: track.height - inset + 6 };
  const [left, right] = [lawn.x - lawn.width / 2, lawn.x + lawn.width / 2];
  const [top, bottom] = [lawn.y - lawn.height / 2, lawn.y + lawn.height / 2];
  const edge = width - 168, middle = width / 2, rise = Math.min(80, (height - 342) / 3);
  return {
    park,
    lawn,
    size,
    corner,
    track,
    lane,
    jeep,
    /**
     * The point `inwards` of a place on the ring, and `ahead` of it. A place is a tile's number, or lies between two.
     * @param {number} place
     */
    at(place, inwards = 0, ahead = 0) {
      const { x, y, heading } = along(track, corner, place / tiles, inwards);
      return { x: x + ahead * Math.cos(heading), y: y + ahead * Math.sin(heading), heading };
    },
    ...upright
      ? {
        cards: between(left + 2, top + 4, right - 2, bottom - 50),
        supplies: between(left + 4, bottom - 46, right - 4, bottom),
        panel: between(middle - 173, height - 85, middle + 21, height - 10),
        car: between(middle + 28, height - 92, middle + 178, height),
      }
      : {
        cards: between(left + 2, top + 4, right - 2, bottom - 4),
        supplies: between(edge + 8, 10 + rise / 3, width - 8, 66 + rise / 3),
        panel: between(edge + 9, 88 + rise, width - 9, height - 116 - rise),
        car: between(edge + 5, height - 104 - rise / 3, width - 5, height - 6 - rise / 3),
      },
  };
}

/** @typedef {ReturnType<typeof layOut>} Layout */

/**
 * The point a fraction of the way round a rounded box, clockwise from the top left, and the heading there.
 * @param {Area} box @param {number} corner @param {number} fraction @param {number} inwards
 */
function along(box, corner, fraction, inwards) {
  const sides = [box.width - 2 * corner, box.height - 2 * corner], bend = corner * Math.PI / 2;
  let left = (fraction % 1 + 1) % 1 * (2 * sides[0] + 2 * sides[1] + 4 * bend);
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
