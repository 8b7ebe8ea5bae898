// deno-fmt-ignore-file
// deno-lint-ignore-file
// Written by scripts/generate from the server's types. Change those, and run it again.

export type Animal = "chicken" | "monkey" | "pig" | "rabbit" | "sheep";

export type Ending = "tokens" | "bag";

export type GameAdvice = SafariAdvice;

export type GameCatalogue = SafariCatalogue;

export type GameEvent = Parked | Boarded | DiceRolled | Drove | TokenTaken | Refilled | Swapped |
  Picked | Dropped | RanOut | PeekTaken | Peeked | Flipped | MissionWon | MissionMissed | SlotDealt
  | RowDealt | Skipped;

export type GamePrivate = SafariPrivate;

export type GamePublic = SafariPublic;

export type Habitat = "food" | "water" | "nest";

export type HintReason = "any_move" | "block_rival" | "card_unmatched" | "collect_friend" |
  "complete_mission" | "drive_on" | "end_ahead" | "fill_car" | "good_start" | "keep_match" |
  "keep_options" | "look_at_card" | "no_match" | "only_move" | "prepare_mission" |
  "reach_binoculars" | "seen_all" | "show_card" | "take_token" | "try_luck" | "win_mission";

export type Kind = "start" | "binoculars" | "food" | "water" | "nest";

export type Obstacle = "car_full" | "car_empty" | "bag_empty" | "habitat_full" | "habitat_empty" |
  "must_load" | "must_flip" | "one_attempt";

export type ReviewReason = "better_position" | "collect_friend" | "draw_animal" | "end_ahead" |
  "end_later" | "give_less" | "keep_secret" | "peek_card" | "prepare_card" | "remember_card" |
  "roll_dice" | "take_token" | "try_card" | "win_card";

export type Step = "park" | "move" | "drive" | "peek" | "swap" | "load" | "challenge" | "point";

/** An animal went from the bag into the car. */
export interface Boarded {
  type: "draw";
  seat: number;
  animal: Animal;
}

/** Where one die leads. */
export interface Destination {
  pips: number;
  tile: number;
  /** At a start, the empty habitats that would get an animal. */
  refills: number[];
  ends_game: boolean;
}

export interface DiceRolled {
  type: "roll";
  seat: number;
  dice: [number, number];
}

export interface Dropped {
  type: "drop";
  seat: number;
  tile: number;
  animal: Animal;
  kind: Kind;
}

/** The car went `pips` tiles clockwise, from `origin` to `tile`. */
export interface Drove {
  type: "drive";
  seat: number;
  pips: number;
  origin: number;
  tile: number;
  kind: Kind;
}

/** How one habitat differs from a card. With nothing in either herd, it matches. */
export interface Fit {
  tile: number;
  lacks: Animal[];
  extra: Animal[];
}

/** The card is face up for good. */
export interface Flipped {
  type: "flip";
  seat: number;
  slot: number;
  card: string;
}

/** What a legal `pick` or `drop` would do. */
export interface LoadPreview {
  verb: "drop" | "pick";
  animal: Animal;
  /** The slots of the known cards that this habitat would then match. */
  completes: number[];
  /** The points gained or lost for friends in the car. */
  friend_change: number;
}

/** The face of a card: these animals, at a habitat of this kind. */
export interface Mission {
  habitat: Habitat;
  animals: Animal[];
}

/** Not yet: the habitat `lacks` some animals or, where it must match exactly, has `extra`. */
export interface MissionMissed {
  type: "mission_missed";
  seat: number;
  slot: number;
  card: string;
  lacks: Animal[];
  extra: Animal[];
  tile?: number;
}

/** The card leaves its slot, and `animals` leave their habitat. */
export interface MissionWon {
  type: "mission_won";
  seat: number;
  slot: number;
  card: string;
  animals: Animal[];
  points: number;
  /** The habitat that was pointed at, where there are several of a kind. */
  tile?: number;
}

export interface Parked {
  type: "park";
  seat: number;
  tile: number;
}

/** Everyone sees which slot was peeked at. */
export interface PeekTaken {
  type: "peek";
  seat: number;
  slot: number;
}

/** Follows `peek`, for that seat alone. True until the slot's `flip`, or a `row_dealt`. */
export interface Peeked {
  type: "peeked";
  seat: number;
  slot: number;
  card: string;
}

/** The face that a seat is looking at, until its next action. */
export interface PeekedCard {
  slot: number;
  card: string;
}

export interface Picked {
  type: "pick";
  seat: number;
  tile: number;
  animal: Animal;
  kind: Kind;
}

/** The game ends at once. */
export interface RanOut {
  type: "ran_out";
  ending: Ending;
}

/** An animal went from the bag to an empty habitat. */
export interface Refilled {
  type: "refill";
  tile: number;
  animal: Animal;
  kind: Kind;
}

/** Every slot has a new card, face down. No earlier peek holds. */
export interface RowDealt {
  type: "row_dealt";
}

/** Worked out from one seat's sight. Every field is always present. */
export interface SafariAdvice {
  /** While `drive` is pending, whoever drives: one for each die, in the order of `dice`. */
  destinations: Destination[];
  /** The face-down cards that this seat has peeked at, for the `keep_peeks` helper. */
  remembered: { [key: string]: string };
  /** By slot. Those also in `remembered` would spoil the memory game without `keep_peeks`. */
  goals: { [key: string]: SafariGoal };
  loads: LoadPreview[];
  /** The next car or two to stop at a start may end the game. */
  bag_low: boolean;
  tokens_low: boolean;
  scores: { [key: string]: ScoreSheet };
  /** On this seat's turn, why an action that belongs to this step is not allowed, by its verb. */
  obstacles: { [key: string]: Obstacle };
  /** On this seat's turn, a sensible move for a beginner, who remembers and plans nothing. */
  suggestion: (string | number)[] | null;
}

export interface SafariCatalogue {
  animals: Animal[];
  each_species: number;
  habitats: Habitat[];
  missions: { [key: string]: Mission };
  slots: number;
  tokens: number;
  car_room: number;
  habitat_room: number;
  /** By the number of friends in the car, from none. */
  friend_points: number[];
}

/** A card that the seat knows: face up, or peeked at. */
export interface SafariGoal {
  card: string;
  /** The tiles that would win it now. */
  matches: number[];
  /** Every habitat of its kind, the closest to matching first. */
  fits: Fit[];
}

export interface SafariPlayer {
  car: Animal[];
  friend: Animal;
  /** In the order won. The player keeps their animals too. */
  missions: string[];
  tokens: number;
  /** What the seat would get if the game ended now. */
  score: number;
  /** Absent until the car is parked. */
  tile?: number;
}

export interface SafariPrivate {
  peek?: PeekedCard;
}

export interface SafariPublic {
  /** The ring, clockwise from 0. */
  tiles: { [key: string]: SafariTile };
  /** A card, or `hidden`, by slot. An empty slot is absent. */
  row: { [key: string]: string };
  pile: number;
  bag: number;
  tokens: number;
  players: { [key: string]: SafariPlayer };
  /** Absent once the game is over. */
  pending?: Step;
  /** While `drive` is pending. */
  dice?: [number, number];
  /** While `drive` is pending: the seat that rolled. */
  driver?: number;
  /** While `point` is pending: the slot just turned up. */
  flipped?: number;
  /** What ran out, if that ended the game. */
  ending?: Ending;
}

export interface SafariTile {
  kind: Kind;
  animals?: Animal[];
}

export interface ScoreSheet {
  animals: number;
  missions: number;
  tokens: number;
  friend: number;
  total: number;
}

export interface Skipped {
  type: "skip";
  seat: number;
  /** What was `pending`. */
  step: string;
}

/** Follows `mission_won` unless the pile is empty: a new card lies face down in the slot. */
export interface SlotDealt {
  type: "slot_dealt";
  slot: number;
}

/** `seat` gave one animal to `other`, and took one. */
export interface Swapped {
  type: "swap";
  seat: number;
  other: number;
  gave: Animal;
  took: Animal;
}

export interface TokenTaken {
  type: "token";
  seat: number;
  tile: number;
  left: number;
}
