/** @import { RulesPage } from "../../kit/board.d.ts" */
/** @import { TouchCatalogue } from "../../types/touch.d.ts" */
import { h } from "../../kit/dom.js";
import { language, list, t } from "../../kit/i18n.js";
import { at, paint } from "../../kit/paint.js";
import { rulebook } from "../rulebook.js";
import { INK } from "../zoo/figure.js";
import { captioned } from "../zoo/captions.js";
import { example, icon, missionReference, scene } from "../zoo/reference.js";
import { sprite } from "../zoo/sprites.js";
import { curve } from "./outline.js";

/** @type {RulesPage<TouchCatalogue>} */
export default async (catalogue) => {
  const text = await import(`./rules.${language}.js`);
  /** @type {(ctx: CanvasRenderingContext2D, index: number, x: number, y: number, size: number) => void} */
  const drawShape = (ctx, index, x, y, size) => {
    const shape = curve(catalogue.outlines[catalogue.animals[index]] ?? [], catalogue.box);
    at(ctx, x, y, size / 96, () => paint(ctx, shape, "#e9cfa3", 2.4, INK));
  };
  const shapes = scene(t("rules.shapes"), (ctx) =>
    catalogue.animals.forEach((animal, index) => {
      sprite(ctx, animal, 30 + index * 60, 25, 46);
      drawShape(ctx, index, 30 + index * 60, 77, 54);
    }));
  const parts = catalogue.animals.map((animal, index) => {
    const feel = list((catalogue.feel[animal] ?? []).map((word) => t(`feel.${word}`)));
    return captioned(
      t("rules.feel", { animal: t(`animal.${animal}`), feel }),
      (ctx, ...place) => drawShape(ctx, index, ...place),
      1,
    );
  });
  /** @type {Record<string, Node>} */
  const scenes = { shapes, contains: example(false) };
  return {
    rules: rulebook(text.default, (name) => scenes[name] ?? icon(name)),
    cards: h(
      "div",
      null,
      h("h3", null, t("rules.shapes")),
      h("div", "card-grid", parts),
      missionReference(catalogue),
    ),
  };
};
