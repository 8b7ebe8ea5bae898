/** Cards, moves, places and events, put into words. */

/** @import { Action, Card, Catalogue, Cell, GameEvent, MoveKind, Scene, Plot } from "./terms.d.ts" */
/** @import { Sections, View } from "./terms.d.ts" */
import { has, list, t } from "../../kit/i18n.js";
import { COLOURS, DECKS } from "./art/cards.js";
import { previewOf } from "./choice.js";
import { cellOf, cellsOf, keyOf, placeOf } from "./hexes.js";
import { address, placeName } from "./places.js";

/** @type {(...parts: unknown[]) => string} */
export const sentences = (...parts) => parts.filter(Boolean).join(t("board.space"));

/** @type {(colour?: string) => string} */
export const hue = (colour) => t(`hue.${colour}`);

/** @type {(shoots?: [number, number, number][]) => number} */
const sectionsOf = (shoots = []) => shoots.reduce((sum, shoot) => sum + shoot[2], 0);

/** @param {Sections} sections */
export const describeSections = (sections) =>
  list(
    COLOURS.filter((colour) => sections[colour])
      .map((colour) => t("count.sections", { n: sections[colour], hue: hue(colour) })),
  );

/** What a card asks for. @param {Card} card */
export function describeCardGoal(card) {
  if (card.deck === "panda") return t("card.panda", { sections: describeSections(card.sections) });
  if (card.deck === "gardener") {
    const { ground, stalks, height, colour } = card;
    const key = !ground ? "group" : ground === "plain" ? ground : "improved";
    const chip = key === "improved" ? t(`chip.${ground}.a`) : "";
    return t(`card.${key}`, { n: stalks, height, hue: hue(colour), chip });
  }
  const hues = list([...new Set(card.cells.map((cell) => hue(cell[2])))]);
  return t(`card.${card.id.split("-")[1]}`, { hues });
}

/** @param {Card} card */
export const describeCard = (card) =>
  t("card.worth", { goal: describeCardGoal(card), n: card.points });

/** @param {Plot} plot */
export const describePlot = ({ colour, improvement }) =>
  t(improvement ? "plot.improved" : "plot.plain", {
    hue: hue(colour),
    chip: improvement && t(`chip.${improvement}.a`),
  });

/** @type {(view: View, cell: Cell) => string} */
export const describeTile = ({ game }, cell) => {
  const key = keyOf(cell), plot = game.plots[key];
  if (!plot) return t(key === "0,0" ? "plot.pond" : "plot.empty");
  const state = t(plot.watered ? "plot.watered" : "plot.dry", { n: plot.bamboo ?? 0 });
  return sentences(
    t("board.pair", { title: describePlot(plot), body: state }),
    plot.improvement && t(`about.${plot.improvement}`),
  );
};

/** @type {(view: View, cells: Cell[]) => string} */
export const describePlace = (view, cells) =>
  cells.length > 1
    ? t("board.sentence", { text: placeName(cells) })
    : t("board.pair", { title: address(cells[0]), body: describeTile(view, cells[0]) });

/** The whole table, line by line, for a screen reader. @param {View} view */
export function describeGarden(view) {
  const { panda, gardener, plots, channels, players } = view.game;
  return [
    t("place.figures", { panda: address(panda), gardener: address(gardener) }),
    ...Object.keys(plots).map((key) => describePlace(view, [cellOf(key)])),
    ...channels.map((edge) =>
      t("board.pair", { title: t("action.take_channel"), body: describePlace(view, cellsOf(edge)) })
    ),
    ...Object.keys(players).map((seat) => describeSeat(view, Number(seat))),
  ];
}

/** @type {(view: View, seat: number) => string} */
export const describeSeat = ({ game, table }, seat) => {
  const { hand, eaten, channels, chips, done } = game.players[seat];
  return t("reserve.summary", {
    name: table.seats[seat].name,
    done: done.length,
    goal: game.goal,
    hand: DECKS.reduce((sum, deck) => sum + hand[deck], 0),
    eaten: describeSections(eaten) || "0",
    channels,
    chips: chips.enclosure + chips.fertilizer + chips.watershed,
  });
};

/**
 * What a legal move would do.
 * @type {(scene: Scene, action: Action) => { title: string, body: string }}
 */
export const describeMove = ({ view, shell }, action) => {
  const [name, kind] = action;
  const preview = previewOf(view, action);
  if (name === "weather") {
    return {
      title: t(`weather.${kind}`),
      body: t(`${preview?.useless ? "useless" : "about"}.${kind}`),
    };
  }
  if (name === "take_chip") return { title: t(`chip.${kind}`), body: t(`about.${kind}`) };
  if (name === "claim") {
    return { title: t("move.claim"), body: describeCard(shell.catalogue.cards[kind]) };
  }
  if (name === "draw_card") return { title: t(`deck.${kind}`), body: t(`about.deck.${kind}`) };
  if (name === "skip") return { title: t(`skip.${view.game.pending}`), body: t("about.skip") };
  const title = t(`move.${name}`, { chip: name === "place_chip" && t(`chip.${kind}`) });
  if (name === "end_turn" && view.game.turns_left === 1) {
    return { title, body: t("about.end_game") };
  }
  if (action.length === 1) {
    return { title, body: t(`about.${name}`, { n: Math.min(3, view.game.pile) }) };
  }
  if (!preview) return { title, body: "" };
  const { eats, grows, waters, wasted, useless, completes } = preview;
  const laid = name === "place_plot" && (action[4] ?? view.mine?.drawn?.[Number(kind)].improvement);
  const improvement = name === "place_chip" ? kind : laid;
  const body = sentences(
    eats && t("preview.eats", { hue: hue(eats) }),
    waters && t(name === "place_plot" ? "preview.wet" : "preview.waters", { n: waters.length }),
    grows && t("preview.grows", { n: sectionsOf(grows) }),
    wasted && t(`wasted.${wasted}`),
    useless ? t(`useless.${name}`) : !waters && has(`preview.${name}`) && t(`preview.${name}`),
    improvement && !(waters && name === "place_chip") && t(`about.${improvement}`),
    completes && t("preview.completes", { n: completes.length }),
  );
  return { title, body };
};

/** @type {(view: View, move: MoveKind) => string} */
export const describeObstacle = (view, move) => {
  const guess = view.legal.length ? "unknown" : "not_your_turn";
  return t(`obstacle.${view.advised && view.advice?.closed[move] || guess}`);
};

/** Why this turn's weather came to nothing, if it did. @param {View} view */
export function describeUselessWeather({ game: { weather, pending }, events }) {
  if (weather === "clouds" && pending === "weather") return t("useless.clouds");
  if (weather !== "rain" || pending === "rain") return "";
  // Rain that was used or skipped has an event after the one that brought it.
  const last = events.slice(-40).filter(({ type }) => /^(weather_|rained)/.test(type)).pop();
  return last && "face" in last ? t("useless.rain") : "";
}

/** @param {View} view */
export function describeWeather(view) {
  const { weather = "none", allowance, used } = view.game;
  const about = describeUselessWeather(view) || t(`about.${weather}`);
  const left = t("weather.left", { n: allowance - used.length });
  return { title: t(`weather.${weather}`), body: sentences(about, left) };
}

/** @type {(view: View, catalogue: Catalogue) => { title: string, body: string }} */
export const describeEmperor = ({ game, table }, catalogue) => {
  const { goal, emperor, turns_left: n } = game, points = catalogue.emperor_points;
  const body = emperor === undefined
    ? sentences(t("goal.open", { goal, points }), n && t("goal.stall", { n }))
    : sentences(
      t("goal.taken", { name: table.seats[emperor].name, points }),
      n && t("goal.left", { n }),
    );
  return { title: t("card.emperor"), body };
};

/**
 * @type {(event: GameEvent, names: string[], catalogue: Catalogue) => string | null | undefined}
 */
export const narrate = (event, names, { cards, emperor_points: points }) => {
  const cells = placeOf(event);
  /** @type {(values?: Record<string, unknown>, variant?: string) => string} */
  const say = (values, variant = "") =>
    sentences(
      t(`event.${event.type}${variant}`, {
        name: "seat" in event && names[event.seat],
        place: cells && placeName(cells),
        ...values,
      }),
      "grew" in event && event.grew?.length && t("event.grew", { n: sectionsOf(event.grew) }),
    );
  switch (event.type) {
    case "weather_rolled":
    case "weather_chosen":
      return say({ face: t(`weather.${event.face}`) });
    case "weather_declined":
      return say({}, `.${event.pending}`);
    case "plot_placed":
      return say({ plot: describePlot(event), where: address(event.at) });
    case "plots_returned":
      return null;
    case "chip_taken":
    case "chip_placed":
      return say({ chip: t(`chip.${event.kind}.a`) });
    case "panda_moved":
      return sentences(
        say({}, event.storm ? ".storm" : ""),
        event.ate && t("event.ate", { hue: hue(event.ate) }),
      );
    case "card_drawn":
      return say({}, `.${event.deck}`);
    case "card_kept":
      return event.discarded ? say({ n: event.discarded.length }) : null;
    case "card_claimed":
      return say({ card: describeCard(cards[event.card]) });
    case "emperor_taken":
      return say({ points });
    case "rained":
    case "channel_laid":
    case "gardener_moved":
      return say();
  }
};
