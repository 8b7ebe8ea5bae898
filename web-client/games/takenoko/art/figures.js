/** The panda, the gardener and the emperor. Each stands on the origin, about 56 units tall. */

/** @import { Mood } from "../avatars.js" */
/** @import { Ctx } from "./brush.js" */
import { at } from "../../../kit/paint.js";
import { CHEEK, FUR, pandaHead } from "../avatars.js";
import { GOLD, INK, line, mirrored, oval, shading, shape } from "./brush.js";

const SKIN = "#ffd9b3";

/**
 * @param {Ctx} ctx
 * @param {{mood?: Mood, chew?: number, holding?: () => void}} [pose] `holding` draws what is in its
 *   paws
 */
export function panda(ctx, { mood = "calm", chew = 0, holding } = {}) {
  oval(ctx, 0, -13, 16, 14, shading(ctx, -16, 0, "#fff", "#eadfce"), 1.6);
  shape(ctx, "M-14-21q14-9 28 0q-14 7-28 0Z", FUR, 0);
  mirrored(ctx, () => {
    oval(ctx, 12, -3.5, 6.6, 6, FUR, 1.4, -0.5);
    oval(ctx, 12.4, -2.4, 2.8, 2.3, "#e9b4ae");
    for (const [x, y] of [[9.4, -6], [12.4, -7], [15.4, -5.8]]) oval(ctx, x, y, 1, 1, "#e9b4ae");
  });
  at(ctx, 0, -36 + chew, 1, () => pandaHead(ctx, mood, chew), mood === "happy" ? 0.08 : -0.05);
  if (holding) at(ctx, 1, -10, 1, holding, 0.12);
  mirrored(ctx, () => {
    if (mood === "startled") oval(ctx, 19, -24, 4.6, 8, FUR, 1.4, 0.7);
    else if (holding) oval(ctx, 9.5, -17, 4.6, 7.6, FUR, 1.4, 1.1);
    else oval(ctx, 13, -16, 4.6, 7.4, FUR, 1.4, 0.25);
  });
}

/** Centred on the origin. @param {Ctx} ctx */
export function gardenerHead(ctx, happy = false) {
  mirrored(ctx, () => oval(ctx, 13, 3, 2.8, 3.2, SKIN, 1.3));
  oval(ctx, 0, 3, 13, 12, SKIN, 1.5);
  shape(ctx, "M-4.5 12q4.5-2 9 0q-.5 6-4.5 8q-4-2-4.5-8Z", "#fff", 1.1);
  mirrored(ctx, () => {
    oval(ctx, 8.8, 6, 2.6, 1.8, CHEEK);
    if (happy) line(ctx, "M3.4 2.6q2-3 4 0", INK, 1.4);
    else oval(ctx, 5.3, 1.9, 1.6, 1.9, "#35251c");
    shape(ctx, "M0 7q5-1.5 8.5 4q-6 1.5-8.5-2Z", "#fff", 1.1);
  });
  if (!happy) { for (const x of [-5.8, 4.8]) oval(ctx, x, 1.2, 0.6, 0.6, "#fff"); }
  oval(ctx, 0, 5.8, 2.3, 1.8, "#f7b48c", 1);
  shape(ctx, "M-23-2Q-9-11-2-18q2-1.6 4 0Q9-11 23-2Q0-5.5-23-2Z", "#c8963f");
  shape(
    ctx,
    "M-23-3Q-9-12-2-19q2-1.6 4 0Q9-12 23-3Q0 .5-23-3Z",
    shading(ctx, -19, 0, "#ffe9a6", "#eebd5c"),
  );
  line(ctx, "M-2-15L-11-3.5M0-15V-3M2-15L11-3.5", "#cf9b43", 0.9);
  line(ctx, "M-9-11.5q9 3 18 0", "#d9574a", 2);
}

/**
 * @param {Ctx} ctx
 * @param {number} pour How far the can is tipped, 0 to 1
 */
export function gardener(ctx, pour = 0) {
  mirrored(ctx, () => oval(ctx, 5.5, -2, 5, 2.8, "#8a5d3b", 1.3));
  shape(
    ctx,
    "M-8-26h16q5 9 5 19q-13 5-26 0q0-10 5-19Z",
    shading(ctx, -26, -4, "#5f93d6", "#3f6cb3"),
  );
  line(ctx, "M-5-25L2-15M5-25L0-18", "#eaf2ff", 1.8);
  shape(ctx, "M-12-14q12 3 24 0l.6 3.6q-12.6 3.4-25.2 0Z", "#f0a23c", 1.1);
  oval(ctx, 12.5, -18, 3.8, 6.4, "#5687cc", 1.4, -0.4);
  oval(ctx, 15, -12, 2.7, 2.7, SKIN, 1.2);
  at(ctx, -16, -13 - 6 * pour, 1, () => {
    shape(ctx, "M-5 5L-13-3l1.6-1.6L-5 0Z", "#9ccfc4", 1.2);
    oval(ctx, -13, -4.4, 1.6, 3, "#d8f0ea", 1.2, 0.8);
    line(ctx, "M-3-2q3-7 7 0", INK, 1.5);
    shape(ctx, "M-5.5-2h11l1 9q-6.5 2.5-13 0Z", "#7fbfb2", 1.3);
    line(ctx, "M-3 .5v4.5", "#d8f0ea", 1.3);
  }, -0.7 * pour);
  oval(ctx, -11.5, -20, 3.6, 5.6, "#5687cc", 1.4, 0.6 + pour * 0.7);
  oval(ctx, -14.5, -17 - 4 * pour, 2.7, 2.7, SKIN, 1.2);
  at(ctx, 0, -38, 1, () => gardenerHead(ctx, pour > 0), 0.05 - 0.15 * pour);
}

/** @param {Ctx} ctx */
export function emperor(ctx) {
  shape(
    ctx,
    "M-9-24h18q11 7 14 22q-23 5-46 0q3-15 14-22Z",
    shading(ctx, -24, 0, "#f58a3c", "#d9572f"),
  );
  line(ctx, "M-7-23q7 7 14 0", "#fff", 2.4);
  mirrored(ctx, () => {
    line(ctx, "M11-15q1 8-3 13", "#a83f22", 1.1);
    oval(ctx, 16, -7, 2.2, 2.2, GOLD);
  });
  shape(ctx, "M0-4L-9-14q9-7 18 0Z", GOLD, 1.2);
  line(ctx, "M0-5L-4-15M0-5L4-15", "#c98f1e", 0.8);
  oval(ctx, 0, -4, 3.6, 2.6, SKIN, 1.1);
  shape(ctx, "M2-51q1-10 9-9q4 1 4 6q-5-5-9 4Z", FUR, 1.2);
  shape(ctx, "M-4.5-44v-8q4.5-4.5 9 0v8Z", FUR, 1.2);
  oval(ctx, 0, -33, 12.5, 11.5, SKIN, 1.5);
  shape(ctx, "M-12.5-37q1-10 12.5-10t12.5 10q-12.5-4-25 0Z", FUR, 1.2);
  oval(ctx, 0, -43, 2.3, 2.3, GOLD);
  mirrored(ctx, () => {
    line(ctx, "M3-32.5q2-2.8 4.2 0", INK, 1.4);
    line(ctx, "M1-28.8q3-.8 5.5 1.2", FUR, 1.3);
    oval(ctx, 8.8, -29.5, 2.3, 1.6, CHEEK);
  });
  line(ctx, "M-2-26q2 2 4 0", "#c2473c", 1.2);
}
