/** Cards, moves, places and events, put into words. */

/** @import { Action, Card, Catalogue, Cell, GameEvent, GamePublic, MoveKind, Play, Plot } from "./terms.d.ts" */
/** @import { Progress, Sections, View } from "./terms.d.ts" */
import { has, list, t } from "../../kit/i18n.js";
import { COLOURS, DECKS } from "./art/cards.js";
import { previewOf } from "./choice.js";
import { cellOf, cellsOf, keyOf } from "./hexes.js";

/** @type {(...sentences: unknown[]) => string} */
const prose = (...sentences) => sentences.filter(Boolean).join(t("board.space"));

/** @type {(colour?: string) => string} */
const hue = (colour) => t(`hue.${colour}`);

/** @type {(shoots?: [number, number, number][]) => number} */
const sectionsOf = (shoots = []) => shoots.reduce((sum, shoot) => sum + shoot[2], 0);

/** @param {Sections} sections */
export const describeSections = (sections) =>
  list(
    COLOURS.filter((colour) => sections[colour])
      .map((colour) => t("count.sections", { n: sections[colour], hue: hue(colour) })),
  );

/** What a card asks for. @param {Card} card */
export function describeGoalOf(card) {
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
  t("card.worth", { goal: describeGoalOf(card), n: card.points });

/** @type {(card: Card, progress?: Progress) => string} */
export const describeProgress = (card, progress) => {
  if (!progress) return "";
  const { met, lacks, hungry, dry = [], missing = [], need, have } = progress;
  if (met) return t("card.met");
  const counted = card.deck === "plot" && lacks === "plots";
  const n = counted ? missing.length || need - have : dry.length;
  const sections = hungry && describeSections(hungry);
  return prose(
    t(counted ? "lacks.pattern" : `lacks.${lacks}`, { n, sections }),
    card.deck !== "panda" && lacks !== "impossible" && t(`card.note.${card.deck}`),
  );
};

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
  return prose(
    t("board.pair", { title: describePlot(plot), body: state }),
    plot.improvement && t(`about.${plot.improvement}`),
  );
};

/** A cell's rows and half-steps from the pond, for those who cannot see it. @param {Cell} cell */
function address([q, r]) {
  const across = q + r / 2;
  const row = r && t(r < 0 ? "place.north" : "place.south", { n: Math.abs(r) });
  const column = across && t(across < 0 ? "place.west" : "place.east", { n: Math.abs(across) });
  return [row, column].filter(Boolean).join(t("list.comma")) || t("place.centre");
}

/** @type {(view: View, cells: Cell[]) => string} */
export const describePlace = (view, cells) =>
  cells.length > 1
    ? t("place.between", { one: address(cells[0]), other: address(cells[1]) })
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
 * @type {(play: Play, action: Action) => { title: string, body: string }}
 */
export const describeMove = ({ view }, action) => {
  const [name, kind] = action;
  if (name === "weather") return { title: t(`weather.${kind}`), body: t(`about.${kind}`) };
  if (name === "take_chip") return { title: t(`chip.${kind}`), body: t(`about.${kind}`) };
  if (name === "draw_card") return { title: t(`deck.${kind}`), body: t(`about.deck.${kind}`) };
  const title = t(`move.${name}`, { chip: name === "place_chip" && t(`chip.${kind}`) });
  if (action.length === 1) return { title, body: t(`about.${name}`) };
  const preview = previewOf(view, action);
  if (!preview) return { title, body: "" };
  const { eats, grows, waters, wasted, completes } = preview;
  const laid = name === "place_plot" && (action[4] ?? view.mine?.drawn?.[Number(kind)].improvement);
  const improvement = name === "place_chip" ? kind : laid;
  const body = prose(
    eats && t("preview.eats", { hue: hue(eats) }),
    waters && t(name === "place_plot" ? "preview.wet" : "preview.waters", { n: waters.length }),
    grows && t("preview.grows", { n: sectionsOf(grows) }),
    wasted && t(`wasted.${wasted}`),
    !waters && has(`preview.${name}`) && t(`preview.${name}`),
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

/** @param {GamePublic} game */
export const describeWeather = ({ weather, allowance, used }) => ({
  title: t(`weather.${weather ?? "none"}`),
  body: prose(t(`about.${weather ?? "none"}`), t("weather.left", { n: allowance - used.length })),
});

/** @type {(view: View, catalogue: Catalogue) => { title: string, body: string }} */
export const describeGoal = ({ game, table }, catalogue) => {
  const { goal, emperor, turns_left: n } = game, points = catalogue.emperor_points;
  const body = emperor === undefined
    ? prose(t("goal.open", { goal, points }), n && t("goal.stall", { n }))
    : prose(
      t("goal.taken", { name: table.seats[emperor].name, points }),
      n && t("goal.left", { n }),
    );
  return { title: t("card.emperor"), body };
};

/**
 * @type {(event: GameEvent, names: string[], catalogue: Catalogue) => string | null | undefined}
 */
export const narrate = (event, names, { cards, emperor_points: points }) => {
  /** @type {(values?: Record<string, unknown>, variant?: string) => string} */
  const say = (values, variant = "") =>
    prose(
      t(`event.${event.type}${variant}`, { name: "seat" in event && names[event.seat], ...values }),
      "grew" in event && event.grew?.length && t("event.grew", { n: sectionsOf(event.grew) }),
    );
  switch (event.type) {
    case "weather_rolled":
    case "weather_chosen":
      return say({ face: t(`weather.${event.face}`) });
    case "weather_declined":
      return say({}, `.${event.pending}`);
    case "plot_placed":
      return say({ plot: describePlot(event) });
    case "plots_returned":
      return null;
    case "chip_taken":
    case "chip_placed":
      return say({ chip: t(`chip.${event.kind}.a`) });
    case "panda_moved":
      return prose(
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
