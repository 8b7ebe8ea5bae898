/** Pictures of cards for the page around a board: a player's sheet, and the reference. */

/** @import { Catalogue } from "./types.d.ts" */
import { h, picture } from "../../kit/dom.js";
import { TALL } from "./geometry.js";
import { cardName } from "./phrases.js";
import { drawCard } from "./pieces.js";

/**
 * @param {string} caption
 * @param {(ctx: CanvasRenderingContext2D, x: number, y: number, width: number) => void} draw
 */
export const captioned = (caption, draw, tall = TALL) =>
  h(
    "figure",
    null,
    picture(80, 74 * tall + 8, (ctx, width, height) => draw(ctx, width / 2, height / 2 - 2, 74)),
    h("figcaption", null, caption),
  );

/** @param {Catalogue} catalogue @param {string[]} cards */
export const missionFigures = (catalogue, cards) =>
  cards.map((card) =>
    captioned(
      cardName(catalogue, card),
      (ctx, ...place) => drawCard(ctx, catalogue.missions[card], ...place),
    )
  );
