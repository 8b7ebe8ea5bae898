/** The parts of a rules page that both games have. */

/** @import { Catalogue, Ctx } from "./types.d.ts" */
import { h, picture } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { missionFigures } from "./holdings.js";
import { drawCard, drawTile } from "./pieces.js";
import { stamp } from "./stamps.js";

/** @param {string} name A prop or an animal, in a line of text. */
export function icon(name) {
  const canvas = picture(28, 28, (ctx) => stamp(ctx, name, 14, 14, 26));
  Object.assign(canvas.style, { display: "inline-block", verticalAlign: "middle" });
  return canvas;
}

/** @param {string} label @param {(ctx: Ctx) => void} draw A picture 300 by 104, on its own line. */
export function scene(label, draw) {
  const canvas = picture(300, 104, draw, label);
  Object.assign(canvas.style, { display: "block", margin: "auto", maxWidth: "100%" });
  return canvas;
}

/**
 * A card beside three habitats, each marked as winning it or not.
 * @param {boolean} exact Whether one animal too many spoils it.
 */
export const example = (exact) =>
  scene(t(exact ? "rules.exact" : "rules.contains"), (ctx) => {
    drawCard(ctx, { habitat: "water", animals: ["pig", "sheep"] }, 34, 50, 62);
    [["pig", "sheep"], ["pig", "rabbit", "sheep"], ["pig"]].forEach((animals, index) => {
      const x = 116 + index * 74;
      drawTile(ctx, "water", animals, x, 44, 64);
      stamp(ctx, index < (exact ? 1 : 2) ? "yes" : "no", x, 88, 28);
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
