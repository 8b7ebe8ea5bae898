/** @import { Avatars } from "../../kit/board.d.ts" */
/** @import { Ctx } from "./art/brush.js" */
import { at } from "../../kit/paint.js";
import { INK, line, mirrored, oval, shading, shape } from "./art/brush.js";

export const FUR = "#3f3538";
export const CHEEK = "#ff9d9d99";

/** @typedef {"calm" | "happy" | "startled"} Mood */

/**
 * Centred on the origin.
 * @param {Ctx} ctx
 * @param {Mood} mood
 * @param {number} chew 0 to 1
 */
export function pandaHead(ctx, mood = "calm", chew = 0) {
  mirrored(ctx, () => {
    oval(ctx, 14, -13, 7, 7, FUR, 1.4);
    oval(ctx, 14.4, -13.4, 3.3, 3.3, "#6d5b5f");
  });
  shape(
    ctx,
    "M0-17C12-17 20.5-8 20.5 3C20.5 12 11 16 0 16S-20.5 12-20.5 3C-20.5-8-12-17 0-17Z",
    shading(ctx, 0, 16, "#fff", "#f3e9dc"),
  );
  line(ctx, "M-1-17q0-3 3-3.5M2-17q1-2 3.5-1.5", INK, 1.1);
  mirrored(ctx, () => {
    oval(ctx, 8.6, 0.4, 5.2, 6.6, FUR, 0, -0.55);
    oval(ctx, 14.3, 8, 3.3, 2.2, CHEEK);
  });
  for (const x of [-7.9, 7.9]) {
    if (mood === "happy") {
      at(ctx, x, 0, 1, () => line(ctx, "M-2.4 1q2.4-3.6 4.8 0", "#fff", 1.5));
      continue;
    }
    const pupil = mood === "startled" ? 1.2 : 2.2;
    oval(ctx, x, -0.3, 2.9, 3.1, "#fff");
    oval(ctx, x * 0.96, -0.1, pupil, pupil * 1.1, "#241b1d");
    oval(ctx, x * 0.96 - 0.7, -1.1, 0.85, 0.85, "#fff");
  }
  shape(ctx, "M-2.7 4.6q2.7-1.4 5.4 0q-.7 2.8-2.7 2.8t-2.7-2.8Z", FUR, 0);
  const open = mood === "startled" ? 1 : chew;
  if (open > 0.1) oval(ctx, 0, 10.6, 2.5, 2.6 * open, "#d9566b", 1);
  else line(ctx, "M-4 9q2 2.4 4-.6q2 3 4 .6M0 7v1.4", FUR, 1.1);
}

/** @type {Avatars} */
export default {
  panda: (ctx, size) => at(ctx, size / 2, size * 0.55, size / 45, () => pandaHead(ctx)),
};
