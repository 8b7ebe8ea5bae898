/** The parts of a rules page that both games have. */

/** @import { Catalogue, Ctx } from "./types.d.ts" */
import { h, picture } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { missionFigures } from "./captions.js";
import { drawCard, drawHuddle, slab } from "./pieces.js";
import { GROUNDS } from "./props.js";
import { sprite } from "./sprites.js";

/** @param {string} name A prop or an animal, in a line of text. */
export function icon(name) {
  const canvas = picture(28, 28, (ctx) => sprite(ctx, name, 14, 14, 26));
  Object.assign(canvas.style, { display: "inline-block", verticalAlign: "middle" });
  return canvas;
}

/** @param {string} label @param {(ctx: Ctx) => void} draw A picture 300 by 104, on its own line. */
export function scene(label, draw) {
  const canvas = picture(300, 104, draw, label);
  Object.assign(canvas.style, { display: "block", margin: "auto", maxWidth: "100%" });
  return canvas;
}

/** @type {(ctx: Ctx, kind: string, animals: string[], x: number, y: number, size: number) => void} */
const drawPen = (ctx, kind, animals, x, y, size) => {
  slab(ctx, { x, y, width: size, height: size }, 14, GROUNDS[kind]);
  drawHuddle(ctx, animals, x, y + 2, size * 0.94);
  sprite(ctx, kind, x - size * 0.38, y - size * 0.38, size * 0.35);
};

/**
 * A card beside three habitats, each marked as winning it or not.
 * @param {boolean} exact Whether one animal too many spoils it.
 */
export const example = (exact, drawHabitat = drawPen) =>
  scene(t(exact ? "rules.exact" : "rules.contains"), (ctx) => {
    drawCard(ctx, { habitat: "water", animals: ["pig", "sheep"] }, 34, 50, 62);
    [["pig", "sheep"], ["pig", "rabbit", "sheep"], ["pig"]].forEach((animals, index) => {
      const x = 116 + index * 74;
      drawHabitat(ctx, "water", animals, x, 44, 64);
      sprite(ctx, index < (exact ? 1 : 2) ? "yes" : "no", x, 88, 28);
    });
  });

/** @param {Catalogue & { habitats: string[] }} catalogue Every mission card, by habitat. */
export const missionReference = (catalogue) =>
  catalogue.habitats.flatMap((habitat) => {
    const cards = Object.keys(catalogue.missions).filter((card) =>
      catalogue.missions[card].habitat === habitat
    );
    return [
      h("h3", null, t("rules.missions", { kind: t(`kind.${habitat}`), n: cards.length })),
      h("div", "card-grid", missionFigures(catalogue, cards)),
    ];
  });
