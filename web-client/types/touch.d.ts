// deno-fmt-ignore-file
// deno-lint-ignore-file
// Written by scripts/generate from the server's types. Change those, and run it again.

export type Animal = "chicken" | "monkey" | "pig" | "rabbit" | "sheep";

export type FeelWord = "beak" | "big_feet" | "comb" | "curly_tail" | "fan_tail" | "floppy_ears" |
  "four_legs" | "long_arms" | "long_ears" | "long_tail" | "round_body" | "round_ears" | "round_head"
  | "round_tail" | "snout" | "woolly_back";

export type GameAdvice = TouchAdvice;

export type GameCatalogue = TouchCatalogue;

export type GameEvent = Reached | Grabbed | Placed | BagRefilled | PeekTaken | Peeked | Flipped |
  MissionWon | MissionMissed | SlotDealt | RowDealt | Skipped;

export type GamePrivate = TouchPrivate;

export type GamePublic = TouchPublic;

export type Habitat = "food" | "water" | "nest";

export type HintReason = "any_move" | "complete_mission" | "feels_harmless" | "feels_right" |
  "give_nothing_away" | "keep_match" | "look_at_card" | "might_match" | "no_match" | "only_move" |
  "prepare_mission" | "try_luck" | "win_mission";

export type Obstacle = "bag_empty" | "must_reach" | "all_face_up" | "none_face_up";

export type ReviewReason = "better_position" | "give_less" | "keep_secret" | "peek_card" |
  "prepare_card" | "reach_bag" | "remember_card" | "try_card" | "win_card";

export type Step = "action" | "grab" | "place" | "challenge";

/** A turn began and ended with an empty bag, so every animal went back. `row_dealt` follows. */
export interface BagRefilled {
  type: "bag_refilled";
}

/** The card is face up for good. */
export interface Flipped {
  type: "flip";
  seat: number;
  slot: number;
  card: string;
}

export interface Grabbed {
  type: "grab";
  seat: number;
  animal: Animal;
}

/** An animal under the hand. Its place in the list is the argument of `grab`. */
export interface Lump {
  /** Turned, perhaps mirrored, and wobbled. It fits the circle that fits the box. */
  outline: [number, number][];
  /** Its parts, in random order. */
  feel: FeelWord[];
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

/** What putting the held animal on one habitat would do, as slots of known cards. */
export interface PlacePreview {
  completes: number[];
  /** Those that would come closer, and still lack something. */
  helps: number[];
}

export interface Placed {
  type: "place";
  seat: number;
  animal: Animal;
  habitat: Habitat;
}

/** A hand is in the bag. The lumps are in that seat's private view. */
export interface Reached {
  type: "reach";
  seat: number;
}

/** Every slot has a new card, face down. No earlier peek holds. */
export interface RowDealt {
  type: "row_dealt";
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

/** Worked out from one seat's sight. Every field is always present. */
export interface TouchAdvice {
  /** The face-down cards that this seat has peeked at, for the `keep_peeks` helper. */
  remembered: { [key: string]: string };
  /** By slot. Those also in `remembered` would spoil the memory game without `keep_peeks`. */
  goals: { [key: string]: TouchGoal };
  /** While this seat holds an animal. */
  places: { [key in Habitat]?: PlacePreview };
  bag_low: boolean;
  /** The seats that need one more card. */
  close_to_winning: number[];
  /** On this seat's turn, why an action that belongs to this step is not allowed, by its verb. */
  obstacles: { [key: string]: Obstacle };
  /** On this seat's turn, a sensible move for a beginner. Never a `grab`: feeling is the game. */
  suggestion: (string | number)[] | null;
}

export interface TouchCatalogue {
  animals: Animal[];
  each_species: number;
  habitats: Habitat[];
  missions: { [key: string]: Mission };
  slots: number;
  missions_to_win: number;
  box: number;
  /** Upright and unwobbled. */
  outlines: { [key in Animal]?: [number, number][] };
  feel: { [key in Animal]?: FeelWord[] };
}

/** A card that the seat knows: face up, or peeked at. */
export interface TouchGoal {
  card: string;
  habitat: Habitat;
  /** Empty if the card can be won now. */
  lacks: Animal[];
}

export interface TouchPlayer {
  missions: string[];
  score: number;
}

export interface TouchPrivate {
  /** For the seat that is reaching, until it grabs. */
  lumps?: Lump[];
  peek?: PeekedCard;
}

export interface TouchPublic {
  habitats: { [key in Habitat]?: Animal[] };
  /** A card, or `hidden`, by slot. */
  row: { [key: string]: string };
  pile: number;
  /** Lumps still count as in the bag. */
  bag: number;
  players: { [key: string]: TouchPlayer };
  /** Absent once the game is over. */
  pending?: Step;
  /** The grabbed animal, until it is placed. */
  held?: Animal;
}
