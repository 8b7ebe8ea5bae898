/** Takenoko's awards, moves and reasons, as small pictures. */

/** @import { Coach, Drawing, Move, Step } from "../../review/coach.d.ts" */
/** @import { Catalogue, GameEvent, GamePrivate, GamePublic } from "./terms.d.ts" */
/** @import { Colour, Deck, Improvement, Weather } from "./terms.d.ts" */
import { t } from "../../kit/i18n.js";
import { at } from "../../kit/paint.js";
import { morsel, stalk } from "./art/bamboo.js";
import { cardBack, cardFace } from "./art/cards.js";
import { emperor, gardenerHead } from "./art/figures.js";
import { swatch } from "./art/plots.js";
import { channel, chip, die, drop, star, tick } from "./art/tokens.js";
import { pandaHead } from "./avatars.js";
import { placeName } from "./places.js";
import { ICONS } from "./tray.js";
import { describeCard, describeCardGoal, describePlot, hue, sentences } from "./wording.js";

/** @type {(size: number, draw: Drawing, x?: number, y?: number) => Drawing} */
const sized = (size, draw, x = 0, y = 0) => (ctx) => at(ctx, x, y, size, () => draw(ctx));

/** @type {(...drawings: (Drawing | false | undefined)[]) => Drawing} */
const layers = (...drawings) => (ctx) => drawings.forEach((draw) => draw && draw(ctx));

/** @type {(draw: Drawing, size?: number) => Drawing} */
const corner = (draw, size = 0.85) => sized(size, draw, 14, 13);

/** @type {(deck: unknown) => Drawing} */
const back = (deck) => sized(0.54, (ctx) => cardBack(ctx, /** @type {Deck} */ (deck)));

/** @type {(card: unknown, catalogue: Catalogue) => Drawing} */
const face = (card, { cards }) => sized(0.56, (ctx) => cardFace(ctx, cards[String(card)]));

/** @type {(colour: unknown) => Drawing} */
const section = (colour) => (ctx) => morsel(ctx, /** @type {Colour} */ (colour));

/** @type {(kind: unknown) => Drawing} */
const token = (kind) => (ctx) => chip(ctx, /** @type {Improvement} */ (kind));

/** @type {(weather: unknown) => Drawing} */
const sky = (weather) => sized(1.1, (ctx) => die(ctx, /** @type {Weather} */ (weather)));

const PANDA = sized(0.95, (ctx) => pandaHead(ctx, "happy"), 0, 1);
const GARDENER = sized(0.95, (ctx) => gardenerHead(ctx, true));
const PLOTS = sized(1.35, ICONS.draw_plots), CHANNEL = sized(1.4, channel);
const STAR = sized(1.8, star), BAMBOO = sized(0.95, (ctx) => stalk(ctx, "green", 3), 0, 23);
const MEAL = layers(PANDA, corner(section("green")));

/** @type {Record<string, Drawing>} For reasons that name no card. */
const REASONS = {
  end_later: sized(0.8, emperor, 0, 24),
  new_plot: PLOTS,
  stock_bamboo: MEAL,
  full_turn: sky("sun"),
  stock_reserve: CHANNEL,
  leave_less: sized(0.95, (ctx) => pandaHead(ctx, "startled")),
};

/** @type {Coach<GamePublic, GamePrivate, Catalogue, GameEvent>} */
export default {
  emblems: {
    doubles: layers(sized(0.85, back("plot"), -8, -2), sized(0.85, back("panda"), 7, 2)),
    meals: MEAL,
    grown: BAMBOO,
    channels: layers(CHANNEL, corner(drop, 1)),
    plots: PLOTS,
    plot_cards: layers(back("plot"), corner(tick)),
    gardener_cards: layers(back("gardener"), corner(tick)),
    panda_cards: layers(back("panda"), corner(tick)),
  },

  step,

  explain({ name, card, kind }, catalogue) {
    const draw = card
      ? face(card, catalogue)
      : name === "new_card"
      ? back(kind)
      : REASONS[name] ?? STAR;
    const values = {
      card: card && describeCardGoal(catalogue.cards[card]),
      kind: kind && (name === "new_card" ? t(`step.deck.${kind}`) : hue(kind)),
    };
    return { draw, values };
  },
};

/** @type {(move: Move<GamePublic, GamePrivate, GameEvent>, catalogue: Catalogue) => Step} */
function step({ action, game, mine, events }, catalogue) {
  const [verb, first] = action, numbers = action.filter((part) => typeof part === "number");
  const [q, r, q2, r2] = verb === "place_plot" ? numbers.slice(1) : numbers;
  const place = q === undefined ? "" : placeName(q2 === undefined ? [[q, r]] : [[q, r], [q2, r2]]);
  /** @type {(draw: Drawing, caption?: string, detail?: string) => Step} */
  const shown = (draw, caption = t(`step.${verb}`), detail = place) => ({ draw, caption, detail });
  const colour = game.plots[`${q},${r}`]?.colour;
  switch (verb) {
    case "panda":
    case "storm": {
      const [ate] = events.flatMap((event) => event.type === "panda_moved" && event.ate || []);
      const detail = sentences(place, ate && t("event.ate", { hue: hue(ate) }));
      return shown(layers(PANDA, ate && corner(section(ate))), undefined, detail);
    }
    case "gardener":
      return shown(layers(GARDENER, colour && corner((ctx) => swatch(ctx, colour), 0.7)));
    case "rain":
      return shown(layers(sky("rain"), colour && corner((ctx) => swatch(ctx, colour), 0.7)));
    case "draw_plots":
      return shown(PLOTS);
    case "place_plot": {
      const plot = /** @type {NonNullable<GamePrivate["drawn"]>} */ (mine.drawn)[Number(first)];
      const improvement = action[4] ?? plot.improvement;
      const tile = sized(1.6, (ctx) => swatch(ctx, plot.colour));
      const detail = t("board.pair", { title: describePlot(plot), body: place });
      return shown(layers(tile, !!improvement && corner(token(improvement))), undefined, detail);
    }
    case "take_channel":
      return shown(CHANNEL);
    case "lay_channel":
      return shown(layers(CHANNEL, corner(drop, 1)));
    case "take_chip":
    case "place_chip":
      return shown(sized(1.6, token(first)), undefined, sentences(t(`chip.${first}`), place));
    case "weather":
      return shown(sky(first), t(`weather.${first}`));
    case "draw_card":
      return shown(back(first), undefined, t(`deck.${first}`));
    case "claim":
      return shown(
        layers(face(first, catalogue), corner(tick)),
        undefined,
        describeCard(catalogue.cards[first]),
      );
    case "skip":
      return shown(sky(game.weather));
  }
  return { ...shown(sized(1.5, tick)), minor: true };
}
