// deno-fmt-ignore-file
// deno-lint-ignore-file
// Written by scripts/generate from the server's types. Change those, and run it again.

export type ActionKind = "draw_plots" | "take_channel" | "gardener" | "panda" | "draw_card";

export type ChipSource = "reserve" | "supply" | "rival";

export type Colour = "green" | "yellow" | "pink";

export type Deck = "plot" | "gardener" | "panda";

export type Ending = "emperor" | "stall" | "stopped";

export type GameAdvice = TakenokoAdvice;

export type GameCatalogue = Catalogue;

export type GameEvent = WeatherRolled | WeatherChosen | WeatherDeclined | Rained | PlotsDrawn |
  PlotPlaced | PlotsReturned | ChannelTaken | ChannelLaid | ChipTaken | ChipPlaced | GardenerMoved |
  PandaMoved | CardDrawn | CardKept | CardClaimed | EmperorTaken | Stalled;

export type GamePrivate = TakenokoPrivate;

export type GamePublic = TakenokoPublic;

export type HintReason = "any_move" | "best_weather" | "bring_water" | "build_pattern" | "claim" |
  "complete_card" | "extra_action" | "feed_panda" | "grow_food" | "grow_for_card" | "hinder" |
  "improve_plot" | "need_chip" | "need_water" | "new_card" | "no_better_move" | "nothing_better" |
  "nothing_to_eat" | "only_move" | "plot_for_card" | "repeat_action" | "save_for_later" |
  "seek_plot" | "set_up" | "skip_weather" | "stock_bamboo" | "trim_bamboo" | "widen_garden";

export type Improvement = "enclosure" | "fertilizer" | "watershed";

export type Lack = "plots" | "impossible" | "improvement" | "water" | "growth" | "trimming" |
  "sections";

export type MoveKind = "draw_plots" | "take_channel" | "gardener" | "panda" | "draw_card" |
  "lay_channel" | "place_chip" | "claim" | "end_turn";

export type Obstacle = "game_over" | "not_your_turn" | "choice_pending" | "no_actions_left" |
  "already_used" | "pile_empty" | "supply_empty" | "nowhere_to_go" | "hand_full" | "decks_empty" |
  "no_channel" | "no_edge" | "no_chip" | "no_bare_plot" | "nothing_met" | "actions_left" |
  "must_claim";

export type Pending = "weather" | "rain" | "storm" | "chip" | "plot";

export type ReviewReason = "better_position" | "claim_card" | "end_later" | "feed_panda" |
  "full_turn" | "leave_less" | "nearer_card" | "new_card" | "new_plot" | "stock_bamboo" |
  "stock_reserve";

export type Step = "clear" | "chip" | "water" | "grow" | "trim";

export type Waste = "pond" | "enclosure" | "bare" | "dry" | "full";

export type Weather = "sun" | "rain" | "wind" | "storm" | "clouds" | "any";

/** Face-down cards by deck. */
export interface Backs {
  plot: number;
  gardener: number;
  panda: number;
}

export interface CardClaimed {
  type: "card_claimed";
  seat: number;
  card: string;
  points: number;
  /** The plots that meet a plot or gardener card. */
  cells?: [number, number][];
}

export interface CardDrawn {
  type: "card_drawn";
  seat: number;
  deck: Deck;
}

/** For the seat that drew alone, just after `card_drawn`. */
export interface CardKept {
  type: "card_kept";
  card: string;
  /** The cards drawn before it that were already met, and went under the deck in this order. */
  discarded?: string[];
}

/** What is printed on the components, and the numbers in the rulebook. */
export interface Catalogue {
  cards: { [key: string]: PlotCard | GardenerCard | PandaCard };
  /** The 27 plots, for each value of the option `tile_mix`. */
  plots: { [key: string]: Plot[] };
  channels: number;
  chips: Chips;
  tallest: number;
  hand_limit: number;
  emperor_points: number;
}

export interface ChannelLaid {
  type: "channel_laid";
  seat: number;
  edge: [number, number, number, number];
  grew?: [number, number, number][];
}

export interface ChannelTaken {
  type: "channel_taken";
  seat: number;
}

export interface ChipPlaced {
  type: "chip_placed";
  seat: number;
  kind: Improvement;
  at: [number, number];
  grew?: [number, number, number][];
}

export interface ChipTaken {
  type: "chip_taken";
  seat: number;
  kind: Improvement;
}

/** Improvement chips by kind. */
export interface Chips {
  enclosure: number;
  fertilizer: number;
  watershed: number;
}

/** The last round begins: every other player has one more turn. */
export interface EmperorTaken {
  type: "emperor_taken";
  seat: number;
}

/** At least `stalks` stalks of exactly `height`, on plots with `ground`, or on any. */
export interface GardenerCard {
  deck: "gardener";
  id: string;
  points: number;
  copies: number;
  colour: Colour;
  stalks: number;
  height: number;
  ground?: Improvement | "plain";
}

export interface GardenerMoved {
  type: "gardener_moved";
  seat: number;
  from: [number, number];
  to: [number, number];
  grew?: [number, number, number][];
}

/** Paid from the sections that the player's panda moves have eaten. */
export interface PandaCard {
  deck: "panda";
  id: string;
  points: number;
  copies: number;
  sections: Sections;
}

export interface PandaMoved {
  type: "panda_moved";
  seat: number;
  from: [number, number];
  to: [number, number];
  ate?: Colour;
  /** It leapt there in a storm, perhaps on the spot. */
  storm?: boolean;
}

/** What lies in front of one player. */
export interface PlayerBoard {
  hand: Backs;
  eaten: Sections;
  channels: number;
  chips: Chips;
  /** The claimed cards, in the order claimed. */
  done: string[];
  /** The emperor included. */
  score: number;
}

/** A plot in the garden, or one that is not laid yet and so is bare and dry. */
export interface Plot {
  colour: Colour;
  improvement?: Improvement;
  bamboo?: number;
  watered?: boolean;
}

/** Every cell needs a watered plot of its colour: anywhere, turned any way, never mirrored. */
export interface PlotCard {
  deck: "plot";
  id: string;
  points: number;
  copies: number;
  cells: [number, number, Colour][];
}

export interface PlotPlaced {
  type: "plot_placed";
  seat: number;
  at: [number, number];
  colour: Colour;
  improvement?: Improvement;
  /** The improvement is a chip from the player's reserve. */
  chip?: boolean;
  grew?: [number, number, number][];
}

export interface PlotsDrawn {
  type: "plots_drawn";
  seat: number;
  count: number;
}

/** For the seat that drew them alone: the plots that went under the pile, in order. */
export interface PlotsReturned {
  type: "plots_returned";
  plots: Plot[];
}

/** What one legal action would do. */
export interface Preview {
  action: (string | number)[];
  grows?: [number, number, number][];
  waters?: [number, number][];
  eats?: Colour;
  /** The cards in hand that are not met now, and would be. */
  completes?: string[];
  /** Why the panda would eat nothing there, or the gardener grow nothing. */
  wasted?: Waste;
  /** A weather that would have nothing to act on, or a channel that waters no plot and takes the
   * water nowhere new. */
  useless?: boolean;
}

/** How near one card in hand is. */
export interface Progress {
  card: string;
  have: number;
  /** `have` out of `need`, for a bar: watered plots in place for a plot card, sections standing
   * for a gardener card (a stalk one too tall counts as one short), and sections eaten for a
   * panda card. They are equal just when the card is met. */
  need: number;
  met?: boolean;
  /** The first thing to put right, unless it is met. */
  lacks?: Lack;
  /** In the most promising place, the plots that are as the card wants them. */
  good?: [number, number][];
  /** The plots there that need water. */
  dry?: [number, number][];
  /** A gardener card's watered plots there whose height or improvement is not right yet. */
  growing?: [number, number][];
  /** A plot card's empty cells there. None are named until a plot of its pattern is laid. */
  missing?: [number, number, Colour][];
  /** The sections that a panda card is short of. */
  hungry?: Sections;
  /** The plots where the panda could eat one of those. */
  food?: [number, number][];
  /** How many more plots a plot or gardener card needs. */
  to_lay?: number;
  /** The `missing` cells that the pond does not water. */
  missing_dry?: [number, number][];
  /** The `missing` cells that take no plot until one outside the pattern is laid. */
  unsupported?: [number, number][];
  /** A gardener card's `dry` and `growing` plots. */
  stalks?: Stalk[];
  /** While a gardener card lacks a plot or a chip: how many unlaid plots suit it as printed. */
  in_pile?: number;
  /** Where the chip is, if a gardener card's plot, laid or not, is to get one. */
  chip?: ChipSource;
  /** For a later copy of a panda card: how near it is once the earlier ones are paid for. */
  as_copy?: Progress;
  /** This panda card is met, but paying for it would leave a different one no longer met. */
  competes?: boolean;
}

export interface Rained {
  type: "rained";
  seat: number;
  grew: [number, number, number][];
}

/** Bamboo sections by colour. */
export interface Sections {
  green: number;
  yellow: number;
  pink: number;
}

/** A plot that could serve a gardener card, and what it still takes, in order. */
export interface Stalk {
  at: [number, number];
  steps: Step[];
}

/** The game ends because for ten rounds no plot was placed and no card drawn or claimed. */
export interface Stalled {
  type: "stalled";
}

export interface Supply {
  channels: number;
  chips: Chips;
}

export interface TakenokoAdvice {
  /** One for each legal action, in the same order. */
  previews: Preview[];
  /** One for each card in hand, in the same order, on any player's turn. */
  cards: Progress[];
  /** Each kind of move that is not open now, and why. */
  closed: { [key in MoveKind]?: Obstacle };
}

export interface TakenokoPrivate {
  /** Card ids, oldest first. Panda cards can repeat. */
  hand: string[];
  /** The plots to choose from, while `pending` is `plot`. */
  drawn?: Plot[];
}

/** The fields without a default are always sent. */
export interface TakenokoPublic {
  /** By `"q,r"`. The pond is no plot. */
  plots: { [key: string]: Plot };
  /** In the order laid, so each is fed by the pond or by an earlier one. */
  channels: [number, number, number, number][];
  panda: [number, number];
  gardener: [number, number];
  /** Drawn plots are not in the pile: they are those of the 27 that are nowhere else. */
  pile: number;
  decks: Backs;
  supply: Supply;
  players: { [key: string]: PlayerBoard };
  /** How many claimed cards win the emperor and start the last round. */
  goal: number;
  /** From 1. The first round has no weather. */
  round: number;
  /** How many actions this turn may have: 3 in the sun, else 2. */
  allowance: number;
  /** The actions taken so far this turn. */
  used: ActionKind[];
  /** The plots whose improvement is a chip, and not printed. */
  chipped?: [number, number][];
  /** The face in force: once one is chosen, the chosen one. */
  weather?: Weather;
  /** The choice that the seat to act must make before anything else. */
  pending?: Pending;
  /** The seat that holds the emperor. From then on it is the last round. */
  emperor?: number;
  /** Turns until the end, this one included. Sent in the last round; and, without an emperor,
   * once a whole round has gone by with no plot placed and no card drawn or claimed. */
  turns_left?: number;
  /** Why the game is over. */
  ending?: Ending;
}

export interface WeatherChosen {
  type: "weather_chosen";
  seat: number;
  face: Weather;
}

export interface WeatherDeclined {
  type: "weather_declined";
  seat: number;
  /** `rain`, `storm` or `chip`. */
  pending: Pending;
}

export interface WeatherRolled {
  type: "weather_rolled";
  seat: number;
  face: Weather;
}
