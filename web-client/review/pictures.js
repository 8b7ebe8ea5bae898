/** A game's small pictures, set in the page: an award's medal, a reason, and a row of moves. */

/** @import { Award, Why } from "../types/protocol.d.ts" */
/** @import { Coach, Drawing, Move } from "./coach.d.ts" */
import { h, picture } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { at, oval, paint, seatMark } from "../kit/paint.js";
import { palette, SEAT_COLOURS } from "../kit/palette.js";

/** @type {(draw: Drawing, size: number) => HTMLCanvasElement} */
export const pictogram = (draw, size) =>
  picture(size, size, (ctx) => at(ctx, size / 2, size / 2, size / 50, () => draw(ctx)));

/** @type {Drawing} */
export const STAR = (ctx) => seatMark(ctx, "yellow", 0, 0, 42);

/** @type {(emblem: Drawing) => Drawing} */
const medal = (emblem) => (ctx) => {
  const ribbon = "M-13 6-19 21-12 19.5-8 24-1 10ZM13 6 19 21 12 19.5 8 24 1 10Z";
  paint(ctx, ribbon, SEAT_COLOURS.red.fill, 1.2);
  paint(ctx, oval(0, -3, 20.5), palette.glow, 1.2);
  paint(ctx, oval(0, -3, 17.5), palette.cream);
  at(ctx, 0, -3.5, 0.6, () => emblem(ctx));
};

/** @type {(coach: Coach, award: Award, size: number) => HTMLElement[]} */
export const awardParts = ({ emblems }, { name, count, most }, size) => [
  pictogram(medal(emblems[name] ?? STAR), size),
  h(
    "span",
    null,
    h("b", null, t(`award.${name}`)),
    h(
      "small",
      null,
      t(most ? "award.most" : "award.plain", { deed: t(`award.${name}.deed`, { n: count }) }),
    ),
  ),
];

/** @type {(coach: Coach, why: Why, catalogue: unknown, names: string[]) => { draw: Drawing, text: string }} */
export const explain = (coach, why, catalogue, names) => {
  const { draw, values } = coach.explain(why, catalogue);
  const rival = why.rival === undefined ? "" : names[why.rival];
  return { draw, text: t(`why.${why.name}`, { count: 0, points: 0, ...why, rival, ...values }) };
};

/** @param {ReturnType<typeof explain>} reason */
export const reasonLine = ({ draw, text }) =>
  h("p", "reason", pictogram(draw, 64), h("span", null, text));

/** @type {(coach: Coach, moves: Move[], catalogue: unknown) => HTMLElement[]} */
export const stepItems = (coach, moves, catalogue) =>
  moves.map((move) => coach.step(move, catalogue))
    .filter(({ minor }, index) => !minor || !index)
    .map(({ draw, caption, detail }) =>
      h("li", null, pictogram(draw, 44), caption, detail && h("span", "sr-only", `: ${detail}`))
    );
