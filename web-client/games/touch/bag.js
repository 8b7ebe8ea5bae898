/** The bag from outside: reaching in, its rustle while someone feels, and the animal that comes out. */

/** @import { Area, Spot } from "../zoo/types.d.ts" */
/** @import { TouchMat } from "./types.d.ts" */
import { t } from "../../kit/i18n.js";
import { clamp, ease, mix } from "../../kit/motion.js";
import { at, box, oval, paint, seatMark, text } from "../../kit/paint.js";
import { palette, SEAT_COLOURS } from "../../kit/palette.js";
import { INK } from "../zoo/figure.js";
import { bagName } from "../zoo/phrases.js";
import { drawCount, drawShadow } from "../zoo/pieces.js";
import { sprite } from "../zoo/sprites.js";
import { drawBurst } from "../zoo/verdict.js";
import { curve } from "./outline.js";
import { paintLump } from "./rubbing.js";

export const REVEAL = 1300;

/** @param {TouchMat} mat @param {Area} area */
export function drawBag(mat, area) {
  const { ctx, view: { game, table, advice } } = mat, [action] = mat.legal("reach");
  const { x, y } = area, size = Math.min(area.width, area.height) - 16;
  const low = Boolean(advice?.bag_low), count = bagName(game.bag, low);
  mat.spots.set("bag", { x, y, size: 36 });
  mat.spots.set("held", { x, y, size: size * 0.9 });
  if (action) {
    mat.offer({ id: "bag", label: `${t("do.reach")} ${count}`, x, y, width: size, action });
  } else mat.explain({ id: "bag", label: count, x, y, width: size }, "reach");
  paint(
    ctx,
    oval(x, y + 1, size / 2),
    action || game.held ? palette.cream : "#fffaf0a0",
  );
  if (game.held) {
    if (mat.motion.progress("reveal") === 1) sprite(ctx, game.held, x, y, size * 0.86);
    return;
  }
  const feeling = game.pending === "grab";
  drawShadow(ctx, x, y + size * 0.39, size * 0.56);
  at(ctx, x, y + size * (feeling ? 0.4 : 0.36), size / (feeling ? 116 : 100), () => {
    if (feeling) drawArm(ctx, table.seats[table.turn ?? 0].colour);
    sprite(ctx, "bag", 0, -36, 80);
    sprite(ctx, action ? "hand" : "paw", 0, -24, 32);
    if (feeling) {
      paint(
        ctx,
        "M-38-48q-8 9-7 20M-46-54q-10 12-9 26M38-48q8 9 7 20M46-54q10 12 9 26",
        null,
        2.4,
        INK,
      );
    }
  }, mat.wobble("rustle", 11) + 0.07 * Math.sin(mat.idle.progress("wriggle") * 4 * Math.PI));
  // On the left, since the pointing hand comes from the right.
  drawCount(ctx, game.bag, x - size * 0.36, y - size * 0.33, low ? "#ffb3a3" : undefined);
  if (low) sprite(ctx, "warning", x - size * 0.42, y + size * 0.02, 28);
}

/** @param {CanvasRenderingContext2D} ctx @param {import("../../kit/board.d.ts").Colour} colour */
function drawArm(ctx, colour) {
  at(ctx, -3, -62, 1, () => {
    paint(ctx, box(-9, -22, 18, 30, 4), "#ffe0b5", 2, INK);
    paint(ctx, "M-12-24L-15-54Q0-62 15-54L12-24Z", SEAT_COLOURS[colour].fill, 2, INK);
    paint(ctx, box(-14, -28, 28, 8, 4), palette.cream, 2, INK);
    seatMark(ctx, colour, 0, -43, 16, palette.cream);
  }, 0.5);
}

/**
 * The grabbed animal, large in the middle of the table. Whoever felt it sees its lump turn into it.
 * @param {TouchMat} mat @param {Spot} centre @param {number[][] | undefined} outline
 */
export function drawReveal(mat, centre, outline) {
  const { ctx, view: { game: { held } } } = mat, time = mat.motion.progress("reveal");
  if (!held || time === 1) return;
  /** @type {(from: number, to: number) => number} */
  const phase = (from, to) => clamp((time - from) / (to - from), 0, 1);
  const home = mat.spot("held"), out = ease.out(phase(0, 0.2)) * (1 - ease.inOut(phase(0.8, 1)));
  const turned = outline ? phase(0.25, 0.42) : phase(0, 0.25);
  at(
    ctx,
    mix(home.x, centre.x, out),
    mix(home.y, centre.y, out),
    mix(home.size / 190, centre.size / 100, out),
    () => {
      drawBurst(ctx, phase(0.2, 0.85));
      paint(ctx, oval(0, 0, 104), turned ? "#ffe58a" : "#2a2244", 3, INK);
      for (let ray = 0; turned && ray < 10; ray++) {
        at(
          ctx,
          0,
          0,
          1,
          () => paint(ctx, "M0 0L100-16Q103 0 100 16Z", "#fff6d0"),
          ray * Math.PI / 5 + time,
        );
      }
      if (outline && !turned) {
        at(ctx, 0, 0, 1.9, () => paintLump(ctx, curve(outline, mat.shell.catalogue.box)));
      }
      at(ctx, 0, -4, ease.back(turned), () => {
        sprite(ctx, held, 0, 0, 160);
        text(ctx, t(`animal.${held}`), 0, 98, {
          size: 26,
          weight: 800,
          colour: palette.cream,
          halo: INK,
        });
      });
    },
  );
}
