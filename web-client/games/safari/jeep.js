import { drawFace } from "../zoo/animals.js";
import { flat, INK, line, oval, paint, solid } from "../zoo/figure.js";

/**
 * A jeep from the side, `size` wide around (x, y), with its passengers looking out.
 * @param {CanvasRenderingContext2D} ctx @param {string} colour @param {string[]} passengers
 * @param {number} x @param {number} y @param {number} size
 */
export function drawJeep(ctx, colour, passengers, x, y, size) {
  const unit = size / 100;
  passengers.forEach((animal, index) =>
    drawFace(ctx, animal, x + (22 - 27 * index) * unit, y - 15.5 * unit, 33 * unit)
  );
  const body = [
    line(INK, "M40 1L37-12", 3),
    solid(colour, "M-48 4Q-48-1-43-1H39Q49 1 49 11V19Q49 25 43 25H-43Q-48 25-48 19Z"),
    line("#ffffff80", "M-41 5H-20", 2.5),
    solid("#fff3a8", oval(44, 8, 4), 2),
    solid("#554a52", oval(-29, 24, 10) + oval(29, 24, 10)),
    flat("#fff6e0", oval(-29, 24, 4) + oval(29, 24, 4)),
  ];
  paint(ctx, body, x, y, size, size < 70 ? 1.3 : 0.6);
}
