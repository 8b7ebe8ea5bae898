/** @import { RulesPage } from "../../kit/board.d.ts" */
/** @import { Catalogue, Colour, Ctx } from "./terms.d.ts" */
import { h, picture, stylesheet } from "../../kit/dom.js";
import { language, t } from "../../kit/i18n.js";
import { at } from "../../kit/paint.js";
import { rulebook } from "../rulebook.js";
import { stalk } from "./art/bamboo.js";
import { cardBack, cardFace, DECKS, emperorCard } from "./art/cards.js";
import { gardener, panda } from "./art/figures.js";
import { plot, pond, ROOT } from "./art/plots.js";
import { chip, weather } from "./art/tokens.js";
import { CHIPS } from "./corners.js";
import { drawRuns, onCell } from "./garden.js";
import { corners } from "./hexes.js";
import { cardFigure } from "./players.js";
import { FACES } from "./animations.js";
import { ICONS } from "./tray.js";
import { describeCard } from "./wording.js";

/** @typedef {[q: number, r: number, colour?: Colour, bamboo?: number][]} Example Bare means dry. */

/** @type {(ctx: Ctx, tiles: Example, edges?: number[][]) => void} */
const example = (ctx, tiles, edges = []) => {
  for (const [q, r, colour, bamboo] of tiles) {
    onCell(ctx, [q, r], () => colour ? plot(ctx, colour, bamboo ? 1 : 0) : pond(ctx));
  }
  drawRuns(ctx, edges.map(corners).map(([from, to]) => ({ from, to, flow: 1 })));
  for (const [q, r, colour, bamboo = 0] of tiles) {
    if (colour) {
      onCell(ctx, [q, r], () => at(ctx, ROOT.x, ROOT.y, 1, () => stalk(ctx, colour, bamboo)));
    }
  }
};

/** @type {Record<string, (ctx: Ctx) => void>} */
const SCENES = {
  garden(ctx) {
    example(ctx, [[0, 0], [1, 0, "green", 4], [2, 0, "pink", 2], [0, 1, "yellow", 3], [
      1,
      1,
      "green",
      2,
    ]], [[0, 1, 1, 0], [1, 0, 1, 1], [1, 0, 2, 0]]);
    onCell(ctx, [0, 1], () => at(ctx, 19, 11, 0.9, () => gardener(ctx)));
    onCell(ctx, [2, 0], () => at(ctx, 19, 11, 0.9, () => panda(ctx)));
  },
  water: (ctx) =>
    example(ctx, [[0, 0], [1, 0, "green", 1], [2, 0, "pink"], [0, 1, "yellow", 1], [
      1,
      1,
      "pink",
      1,
    ]], [[0, 1, 1, 0], [0, 1, 1, 1]]),
};

/** @param {string} name */
function illustrate(name) {
  if (name in SCENES) {
    const scene = picture(270, 172, (ctx) => at(ctx, 48, 48, 1, () => SCENES[name](ctx)));
    return h("span", "garden-scene", scene);
  }
  const face = FACES.find((one) => one === name), kind = CHIPS.find((one) => one === name);
  const deck = DECKS.find((one) => `deck-${one}` === name);
  const icon = picture(36, 36, (ctx) =>
    at(ctx, 18, 18, 1.25, () => {
      if (face) weather(ctx, face);
      else if (kind) chip(ctx, kind);
      else if (deck) at(ctx, 0, 0, 0.31, () => cardBack(ctx, deck));
      else ICONS[/** @type {keyof ICONS} */ (name)](ctx);
    }));
  return h("span", "garden-icon", icon);
}

/** @type {RulesPage<Catalogue>} */
export default async ({ cards, emperor_points }) => {
  const [text] = await Promise.all([
    import(`./rules.${language}.js`),
    stylesheet(new URL("board.css", import.meta.url)),
  ]);
  const decks = DECKS.flatMap((deck) => {
    const figures = Object.values(cards).filter((card) => card.deck === deck).map((card) =>
      cardFigure({
        draw: (ctx) => cardFace(ctx, card),
        name: describeCard(card) + (card.copies > 1 ? ` × ${card.copies}` : ""),
      })
    );
    return [
      h("h3", null, t(`deck.${deck}`)),
      h("p", null, t(`about.deck.${deck}`)),
      h("div", "garden-cards", figures),
    ];
  });
  const name = t("card.worth", { goal: t("card.emperor"), n: emperor_points });
  const crown = cardFigure({ draw: (ctx) => emperorCard(ctx, emperor_points), name });
  return {
    rules: rulebook(text.default, illustrate),
    cards: h("div", null, decks, h("h3", null, t("card.emperor")), h("div", "garden-cards", crown)),
  };
};
