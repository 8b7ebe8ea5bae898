/** @import { RulesPage } from "../../kit/board.d.ts" */
/** @import { SafariCatalogue } from "../../types/safari.d.ts" */
import { h } from "../../kit/dom.js";
import { language, t } from "../../kit/i18n.js";
import { rulebook } from "../rulebook.js";
import { captioned } from "../zoo/captions.js";
import { drawFriendCard } from "../zoo/pieces.js";
import { example, icon, missionReference } from "../zoo/reference.js";
import { drawPlace } from "./places.js";

/** @type {RulesPage<SafariCatalogue>} */
export default async (catalogue) => {
  const text = await import(`./rules.${language}.js`);
  const friends = catalogue.animals.map((animal) =>
    captioned(t(`animal.${animal}`), (ctx, ...place) => drawFriendCard(ctx, animal, ...place))
  );
  return {
    rules: rulebook(
      text.default,
      (name) => name === "exact" ? example(true, drawPlace) : icon(name),
    ),
    cards: h(
      "div",
      null,
      missionReference(catalogue),
      h("h3", null, t("rules.friends")),
      h("div", "card-grid", friends),
    ),
  };
};
