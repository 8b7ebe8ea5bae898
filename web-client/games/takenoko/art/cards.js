/** Cards, centred on the origin. A face shows its goal as a picture. */

/** @import { Card, Ctx, Deck, GardenerCard, PandaCard, PlotCard } from "../terms.d.ts" */
import { at, box, text } from "../../../kit/paint.js";
import { pandaHead } from "../avatars.js";
import { morsel, stalk } from "./bamboo.js";
import { GOLD, INK, line, oval, PAPER, shading, shape } from "./brush.js";
import { emperor, gardenerHead } from "./figures.js";
import { swatch } from "./plots.js";
import { stamp } from "./stamps.js";
import { chip, drop, noChip } from "./tokens.js";

export const CARD = { width: 60, height: 84 };
export const COLOURS = /** @type {const} */ (["green", "yellow", "pink"]);
export const DECKS = /** @type {const} */ (["plot", "gardener", "panda"]);

/** Frame, then the wash behind the picture. */
const TINTS = {
  plot: ["#3f86cf", "#dceefc"],
  gardener: ["#dc5a48", "#ffe6da"],
  panda: ["#9160c8", "#efe2fb"],
  emperor: ["#3f9d5b", "#e2f5d5"],
};

/** @type {(ctx: Ctx, deck: keyof TINTS) => void} */
const blank = (ctx, deck) => {
  shape(ctx, box(-30, -40, 60, 84, 7), INK, 0);
  shape(ctx, box(-30, -42, 60, 84, 7), TINTS[deck][0], 1.5);
};

/** @type {(ctx: Ctx, deck: keyof TINTS, points: number, draw: () => void) => void} */
const face = (ctx, deck, points, draw) => {
  blank(ctx, deck);
  shape(ctx, box(-26.5, -27, 53, 65.5, 4.5), shading(ctx, -27, 38, PAPER, TINTS[deck][1]), 0);
  if (deck !== "emperor") at(ctx, 18, -33.5, 0.33, () => emblem(ctx, deck));
  draw();
  oval(ctx, -18, -30, 9.5, 9.5, GOLD, 1.4);
  text(ctx, points, -18, -29.4, { size: 14, weight: 800, colour: INK });
};

/** @type {(ctx: Ctx, deck: Deck) => void} */
const emblem = (ctx, deck) => {
  if (deck === "panda") return pandaHead(ctx);
  if (deck === "gardener") return gardenerHead(ctx);
  COLOURS.forEach((colour, index) =>
    at(ctx, [0, -10, 10][index], index ? 8 : -9, 1, () => swatch(ctx, colour))
  );
};

/** @type {(ctx: Ctx, card: PlotCard) => void} */
const pattern = (ctx, { cells }) => {
  const xs = cells.map(([q, r]) => 17.8 * (q + r / 2)), ys = cells.map(([, r]) => 15.4 * r);
  const [dx, dy] = [xs, ys].map((all) => (Math.min(...all) + Math.max(...all)) / 2);
  const size = Math.min(1.2, 49 / (Math.max(...ys) + 20));
  at(
    ctx,
    0,
    4,
    size,
    () =>
      cells.forEach(([, , colour], index) =>
        at(ctx, xs[index] - dx, ys[index] - dy, 0.88, () => swatch(ctx, colour))
      ),
  );
  at(ctx, 20, -19, 0.52, () => drop(ctx));
};

/** @type {(ctx: Ctx, card: GardenerCard) => void} */
const grove = (ctx, { colour, stalks, height, ground }) => {
  oval(ctx, ground ? -6 : 0, 26, ground ? 12 : 24, 3, "#00000018");
  const gap = Math.min(20, 46 / stalks);
  for (let index = 0; index < stalks; index++) {
    const x = ground ? -6 : (index - (stalks - 1) / 2) * gap;
    at(ctx, x, 26, ground ? 0.8 : stalks > 3 ? 0.62 : 0.72, () => stalk(ctx, colour, height));
  }
  if (ground) at(ctx, 14, 17, 0.92, () => ground === "plain" ? noChip(ctx) : chip(ctx, ground));
  text(ctx, height, 19, -17, { size: 12, weight: 800, colour: INK });
  line(ctx, "M12-22v9m-2.4-6.6L12-22l2.4 2.4", INK, 1.2);
};

/** @type {(ctx: Ctx, card: PandaCard) => void} */
const meal = (ctx, { sections }) => {
  at(ctx, 2, -10, 0.62, () => pandaHead(ctx));
  const menu = COLOURS.flatMap((colour) => Array(sections[colour]).fill(colour));
  menu.forEach((colour, index) => {
    const x = (index - (menu.length - 1) / 2) * (menu.length > 2 ? 15.5 : 20);
    at(ctx, x, 16, menu.length > 2 ? 0.92 : 1.02, () => morsel(ctx, colour));
  });
};

/** @type {(ctx: Ctx, card: Card) => void} */
export const cardFace = (ctx, card) =>
  stamp(ctx, card.id, [-32, -44, 64, 90], (ctx) =>
    face(ctx, card.deck, card.points, () => {
      if (card.deck === "plot") pattern(ctx, card);
      else if (card.deck === "gardener") grove(ctx, card);
      else meal(ctx, card);
    }));

/** @type {(ctx: Ctx, points: number) => void} */
export const emperorCard = (ctx, points) =>
  face(ctx, "emperor", points, () => at(ctx, 0, 35, 0.98, () => emperor(ctx)));

/** @type {(ctx: Ctx, deck: Deck) => void} */
export const cardBack = (ctx, deck) =>
  stamp(ctx, `back:${deck}`, [-32, -44, 64, 90], (ctx) => {
    blank(ctx, deck);
    line(ctx, box(-25, -37, 50, 74, 4), "#ffffff90", 1.5);
    oval(ctx, 0, 0, 21, 21, TINTS[deck][1]);
    at(ctx, 0, 1, 0.8, () => emblem(ctx, deck));
  });
