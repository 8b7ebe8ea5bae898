/** The big buttons under a thumb: this step's choices. */

/** @import { Area } from "../zoo/types.d.ts" */
/** @import { Panel } from "./cargo.js" */
import { t } from "../../kit/i18n.js";
import { ease } from "../../kit/motion.js";
import { at, paint, seatMark } from "../../kit/paint.js";
import { palette, SEAT_COLOURS } from "../../kit/palette.js";
import { crowned } from "../../kit/winners.js";
import { arrange } from "../zoo/geometry.js";
import { rounded } from "../zoo/pieces.js";
import { sprite } from "../zoo/sprites.js";
import { drawHabitat, drawSwap } from "./cargo.js";
import { drawJeep } from "./jeep.js";
import { destinations } from "./park.js";
import { tileName } from "./phrases.js";
import { drawPlace } from "./places.js";

/** Two buttons' places: side by side, or one over the other. @param {Area} area @returns {Area[]} */
function halves({ x, y, width, height }) {
  const stacked = height > 120;
  return [-1, 1].map((side) =>
    stacked
      ? { x, y: y + side * (height + 16) / 4, width, height: height / 2 - 8 }
      : { x: x + side * (width + 12) / 4, y, width: width / 2 - 6, height }
  );
}

/** Two dice, yet to be rolled. @type {(ctx: CanvasRenderingContext2D, x: number, y: number, size: number) => void} */
const drawPair = (ctx, x, y, size) => {
  at(ctx, x - size * 0.34, y - 2, 1, () => sprite(ctx, "die5", 0, 0, size * 0.68), -0.25);
  at(ctx, x + size * 0.34, y + 2, 1, () => sprite(ctx, "die3", 0, 0, size * 0.68), 0.2);
};

/** What each step looks like while it is someone else's, or needs no button. @type {Record<string, string[]>} */
const SIGNS = {
  park: ["start"],
  move: ["dice", "bag"],
  peek: ["binoculars"],
  swap: ["swap"],
  load: ["up", "down"],
  challenge: ["card"],
  point: ["card"],
};

/** Whose turn it is, and what they are choosing. @type {Panel} */
const drawWaiting = ({ ctx, view: { game, table } }, place) => {
  const area = { ...place, height: Math.min(place.height, 84) };
  const seats = table.result ? crowned(table.result) : [table.turn ?? 0];
  const signs = table.result ? ["star"] : SIGNS[game.pending ?? ""] ?? [];
  paint(ctx, rounded(area, 16), palette.card, 2, palette.line);
  const spots = arrange(
    { ...area, width: area.width - 20, height: area.height - 20 },
    seats.length + signs.length,
    { most: 58, gap: 8 },
  );
  spots.forEach(({ x, y, size }, index) => {
    const sign = signs[index - seats.length];
    if (sign === "dice") return drawPair(ctx, x, y, size * 0.75);
    if (sign) return sprite(ctx, sign, x, y, size * 0.85);
    const { colour } = table.seats[seats[index]];
    drawJeep(ctx, SEAT_COLOURS[colour].fill, game.players[seats[index]].car, x, y - 2, size);
    seatMark(ctx, colour, x, y - 2 + size * 0.12, size / 4, palette.cream);
  });
};

/** @type {Panel} */
const drawMove = (mat, area) => {
  const { ctx } = mat, [first, second] = halves(area), [draw] = mat.legal("draw");
  const size = Math.min(50, first.height - 24);
  mat.button({ ...first, id: "roll", label: t("do.roll"), action: ["roll"] });
  drawPair(ctx, first.x, first.y - 9, size);
  mat.caption(t("short.roll"), first);
  const target = { ...second, id: "draw", label: t("do.draw") };
  if (draw) mat.button({ ...target, action: draw });
  else {
    mat.explain(target, "draw");
    paint(ctx, rounded(second, 14), "#d8cfbf");
    ctx.globalAlpha = 0.5;
  }
  sprite(ctx, "bag", second.x, second.y - 9, size);
  mat.caption(t("short.draw"), second);
  ctx.globalAlpha = 1;
};

/** Each die beside the tile that it reaches. @type {Panel} */
const drawDice = (mat, area) => {
  const { ctx, view } = mat, rolled = mat.motion.progress("roll");
  destinations(view).forEach(({ pips, tile }, index) => {
    const half = halves(area)[index], { x, y } = half, [action] = mat.legal("drive", pips);
    const ends = view.advised && view.advice?.destinations[index]?.ends_game;
    const label = t("do.drive", { pips, tile: tileName(view, tile) }) +
      (ends ? t("do.drive.ends") : "");
    if (action) mat.button({ ...half, id: `die:${index}`, label, action });
    else paint(ctx, rounded(half, 14), palette.card, 2, palette.line);
    const size = Math.min(half.width * 0.54, half.height - 12, 64),
      apart = Math.min(half.width / 2 - 2, size * 1.15);
    const face = rolled < 1 ? 1 + (Math.floor(ease.out(rolled) * 8) * 5 + index * 3) % 6 : pips;
    const hop = 22 * (1 - rolled) * Math.abs(Math.sin(rolled * 9 + index));
    const draw = () => sprite(ctx, `die${face}`, 0, 0, size * 0.74);
    at(ctx, x - apart + size * 0.4, y - hop, 1, draw, (1 - ease.out(rolled)) * (index ? 9 : -7));
    if (rolled < 1) return;
    const { kind, animals = [] } = view.game.tiles[tile];
    drawPlace(ctx, kind, animals, x + apart - size * 0.53, y - 1, size);
    if (ends) sprite(ctx, "warning", x + apart - 12, y - size * 0.45, 24);
  });
};

/** @type {Panel} */
const drawPass = (mat, area, choice) => {
  if (!mat.legal("skip").length) return drawWaiting(mat, area, choice);
  const hopeless = mat.view.game.pending === "point" && mat.helped("light_matches") &&
    !choice.lit().length;
  mat.skipButton(
    { ...area, width: Math.min(area.width, 130), height: Math.min(area.height, 76) },
    hopeless,
  );
};

/** @type {Record<string, Panel>} */
const PANELS = { move: drawMove, load: drawHabitat, swap: drawSwap };

/** @type {Panel} */
export const drawPanel = (mat, area, choice) => {
  const { game, legal } = mat.view;
  const panel = game.dice
    ? drawDice
    : legal.length
    ? PANELS[game.pending ?? ""] ?? drawPass
    : drawWaiting;
  panel(mat, area, choice);
};
