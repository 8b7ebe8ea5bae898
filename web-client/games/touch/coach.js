/** The awards, moves and reasons of Touch the Animals, as small pictures. */

/** @import { Coach } from "../../review/coach.d.ts" */
/** @import { TouchCatalogue, TouchPublic } from "../../types/touch.d.ts" */
import { t } from "../../kit/i18n.js";
import { explainer, marked, prop, ROW_EMBLEMS, rowStep } from "../zoo/coach.js";
import { herd } from "../zoo/phrases.js";

const REACH = marked(prop("bag"), "hand");

/** @type {Coach<TouchPublic, unknown, TouchCatalogue>} */
export default {
  emblems: { ...ROW_EMBLEMS, felt: REACH, homes: marked(prop("chicken"), "nest") },

  step(move, catalogue) {
    const { action: [verb, first], game, events } = move;
    if (verb === "reach") return { draw: REACH, caption: t("step.reach") };
    if (verb === "grab") {
      const animal = events.find(({ type }) => type === "grab")?.animal;
      return {
        draw: animal ? marked(prop(animal), "hand") : prop("hand"),
        caption: t("step.grab"),
        detail: animal && herd([animal]),
      };
    }
    if (verb !== "place") return rowStep(move, catalogue);
    return {
      draw: marked(prop(first), `${game.held}:face`),
      caption: t(`step.place.${first}`),
      detail: herd([String(game.held)]),
    };
  },

  explain: explainer({ reach_bag: REACH }),
};
