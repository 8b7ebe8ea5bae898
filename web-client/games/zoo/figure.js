/** Pictures as data: a list of painted shapes in a box from −50 to 50. */

export const INK = "#4a3324";

/**
 * A solid shape is outlined and shaded, a flat one is only filled, and a line is only stroked.
 * A cord is a line with an outline, for tails and legs.
 * @typedef {{ kind: "solid" | "flat" | "line" | "cord", colour: string, path: string, width: number }} Shape
 * @typedef {Shape[]} Figure
 */

/** @param {Shape["kind"]} kind @param {number} usual */
const maker = (kind, usual) =>
/** @param {string} colour @param {string} path @returns {Shape} */
(colour, path, width = usual) => ({ kind, colour, path, width });

export const solid = maker("solid", 3);
export const flat = maker("flat", 0);
export const line = maker("line", 2.6);
export const cord = maker("cord", 4);

/** @param {number} x @param {number} y @param {number} rx */
export function oval(x, y, rx, ry = rx, degrees = 0) {
  const dx = rx * Math.cos(degrees * Math.PI / 180);
  const dy = rx * Math.sin(degrees * Math.PI / 180);
  const arc = `A${rx} ${ry} ${degrees} 1 1`;
  return `M${x - dx} ${y - dy}${arc} ${x + dx} ${y + dy}${arc} ${x - dx} ${y - dy}Z`;
}

/** A rounded box around its centre. @type {(x: number, y: number, w: number, h: number, r: number) => string} */
export const box = (x, y, w, h, r) => {
  const [arc, across, down] = [`a${r} ${r} 0 0 1`, w - 2 * r, h - 2 * r];
  return `M${x - across / 2} ${y - h / 2}h${across}${arc} ${r} ${r}v${down}${arc} ${-r} ${r}` +
    `h${-across}${arc} ${-r} ${-r}v${-down}${arc} ${r} ${-r}Z`;
};

/** An oval with a scalloped edge. @type {(x: number, y: number, rx: number, ry: number, bumps: number) => string} */
export const cloud = (x, y, rx, ry, bumps) => {
  const radius = (rx + ry) * 1.75 / bumps;
  let path = "";
  for (let bump = 0; bump <= bumps; bump++) {
    const angle = (bump + 0.5) / bumps * 2 * Math.PI;
    path += bump ? `A${radius} ${radius} 0 0 1 ` : "M";
    path += `${x + rx * Math.sin(angle)} ${y - ry * Math.cos(angle)}`;
  }
  return path + "Z";
};

/** @type {WeakMap<Shape, Path2D>} */
const paths = new WeakMap();

/**
 * Paint a figure `size` wide around (x, y). `bold` thickens outlines, for small copies.
 * @param {CanvasRenderingContext2D} ctx @param {Figure} figure
 * @param {number} x @param {number} y @param {number} size
 */
export function paint(ctx, figure, x, y, size, bold = 1) {
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(size / 100, size / 100);
  ctx.lineCap = ctx.lineJoin = "round";
  for (const shape of figure) {
    const path = paths.get(shape) ?? new Path2D(shape.path);
    paths.set(shape, path);
    ctx.fillStyle = shape.colour;
    if (shape.kind === "cord") stroke(ctx, path, INK, shape.width + 5 * bold);
    if (shape.kind === "cord" || shape.kind === "line") {
      stroke(ctx, path, shape.colour, shape.width);
    } else ctx.fill(path);
    if (shape.kind !== "solid") continue;
    ctx.save();
    ctx.clip(path);
    ctx.translate(-2.5, -4.5);
    const beyond = new Path2D("M-99-99H99V99H-99Z");
    beyond.addPath(path);
    ctx.fillStyle = "rgba(140,70,30,.16)";
    ctx.fill(beyond, "evenodd");
    ctx.restore();
    stroke(ctx, path, INK, shape.width * bold);
  }
  ctx.restore();
}

/** @type {(ctx: CanvasRenderingContext2D, path: Path2D, colour: string, width: number) => void} */
const stroke = (ctx, path, colour, width) => {
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.stroke(path);
};
