/** @typedef {number[][]} Outline */

/** @type {WeakMap<Outline, Path2D>} */
const curves = new WeakMap();

/**
 * A smooth closed curve through an outline, in a box from −50 to 50.
 * @param {Outline} outline @param {number} box The side of the server's box.
 */
export function curve(outline, box) {
  let path = curves.get(outline);
  if (path) return path;
  const points = outline.map((point) => point.map((length) => length / box * 100 - 50));
  const steps = points.map(([x, y], index) => {
    const [nextX, nextY] = points[(index + 1) % points.length];
    return [`${x} ${y}`, `${(x + nextX) / 2} ${(y + nextY) / 2}`];
  });
  path = new Path2D(`M${steps[steps.length - 1][1]}Q${steps.flat().join(" ")}Z`);
  curves.set(outline, path);
  return path;
}
