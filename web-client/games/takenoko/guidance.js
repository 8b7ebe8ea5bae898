/** What to do now, tips for a first game, and the moves that a player has asked to have made. */

/** @import { Action, Scene, View } from "./terms.d.ts" */
import { t } from "../../kit/i18n.js";
import { movesOf } from "./choice.js";
import { describeUselessWeather, sentences } from "./wording.js";

const ACTIONS = ["draw_plots", "take_channel", "gardener", "panda", "draw_card"];

/** @type {(view: View, ...names: string[]) => boolean} */
const may = (view, ...names) => names.some((name) => movesOf(view, name).length);

/** Empty when it is not this seat's move. @param {Scene} scene */
export function promptFor({ view, choice }) {
  const { pending, allowance, used, weather } = view.game;
  if (!view.legal.length) return "";
  if (view.hint && choice.hint) return t(`hint.${view.hint.reason}`);
  const advice = view.advised ? view.advice : null;
  if (pending === "storm" && advice?.previews.every(({ eats }) => !eats)) {
    return t("prompt.storm.no_food");
  }
  const useless = used.length ? "" : describeUselessWeather(view);
  if (pending) return sentences(useless, t(`prompt.${pending}`));
  if (choice.tool) {
    const [name] = choice.gardenMoves(view)[0] ?? ["draw_card"];
    return t(`prompt.${name}`);
  }
  if (may(view, "claim")) {
    const competes = advice?.cards.some((card) => card.competes);
    return sentences(useless, t(competes ? "prompt.claim.either" : "prompt.claim"));
  }
  if (may(view, ...ACTIONS)) {
    const special = weather === "sun" || weather === "wind" ? `.${weather}` : "";
    return sentences(useless, t(`prompt.act${special}`, { n: allowance - used.length }));
  }
  return t(may(view, "lay_channel", "place_chip") ? "prompt.end_or_lay" : "prompt.end");
}

/** Each tip, and the moment at which it matters. @type {Record<string, (view: View) => unknown>} */
const TIPS = {
  goal: ({ game }) => !game.used.length,
  plot: ({ game }) => game.pending === "plot",
  different: (view) => view.game.used.length === 1 && may(view, ...ACTIONS),
  cards: ({ game }) => game.round > 1 && !game.pending && game.used.length > 1,
  weather: ({ game }) => game.weather,
  dry: ({ game }) => !game.pending && Object.values(game.plots).some(({ watered }) => !watered),
  channel: (view) => may(view, "lay_channel"),
  chip: (view) => may(view, "place_chip"),
  claim: (view) => may(view, "claim"),
  draw: (view) => may(view, "draw_card") && (view.mine?.hand.length ?? 0) < 3,
};

/** @param {Scene} scene */
export function offerTips({ view, shell }) {
  if (!view.legal.length) return;
  for (const [name, apt] of Object.entries(TIPS)) if (apt(view)) shell.tip(`tip.${name}`);
}

/**
 * A claim, or the end of a turn in which nothing else is left to do.
 * @param {Scene} scene
 * @returns {Action | undefined}
 */
export function automaticMove({ view, shell }) {
  if (view.mode !== "live") return;
  const claims = movesOf(view, "claim"), [only] = view.legal;
  // Two panda cards may want the same bamboo, and which to pay for is the player's choice.
  const meals = claims.filter(([, card]) => shell.catalogue.cards[card].deck === "panda");
  const sure = claims.find((claim) => meals.length < 2 || !meals.includes(claim));
  if (sure && shell.preference("auto_claim")) return sure;
  if (view.legal.length === 1 && only[0] === "end_turn" && shell.preference("auto_end")) {
    return only;
  }
}
