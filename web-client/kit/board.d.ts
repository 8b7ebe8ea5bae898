/**
 * The one interface through which the client knows a game. A game is a folder under `games/`,
 * named in `games/registry.js`, whose modules have these default exports:
 *
 *   cover.js                   a Cover, for the home page
 *   game.js                    a Game
 *   words.en.js, words.zh.js   Words
 *   rules.js                   a RulesPage, loaded when asked for
 *   coach.js and its words     see `review/coach.d.ts`
 */

// deno-lint-ignore-file no-explicit-any

import type { Action, Colour, PublicView, Seat } from "../types/protocol.d.ts";

export type { Action, Colour, Seat };
export type Language = "en" | "zh";
/** Any game's event. A game passes its own generated union as the `Event` of `View`. */
export type GameEvent = { type: string; [field: string]: any };
/** The events that a view's game has. */
export type EventOf<V> = V extends { events: (infer Event)[] } ? Event : GameEvent;

/**
 * Text by key. `{name}` is filled in, and `{n|card|cards}` picks by whether `n` is 1.
 * The client looks up these keys of a game by itself:
 *
 *   event.TYPE                 one line of the log, unless `Game.narrate` says otherwise
 *   hint.REASON                why a hint is good
 *   option.NAME, helper.NAME, preference.NAME        a label
 *   option.NAME.VALUE, preference.NAME.VALUE         a choice that is not a yes or a no
 *   option.NAME.about, helper.NAME.about, …          optional small print
 */
export type Words = Record<string, string>;

/** The protocol's public view. */
export type Table<Public = any> = Omit<PublicView, "game"> & { game: Public };

/** All that a board shows. Never changed in place, so an old one may be kept to compare with. */
export interface View<Public = any, Private = any, Advice = any, Event = GameEvent> {
  /** `review` looks back through a running match; `replay` through a finished one. */
  mode: "live" | "spectator" | "review" | "replay";
  seq: number;
  table: Table<Public>;
  /** `table.game`. A board is shown only once the game is set up. */
  game: Public;
  /** Whose eyes these are. It changes when a device is passed on. */
  seat: number | null;
  /** That seat's private view. */
  mine: Private | null;
  /** Every seat's private view, in a replay of all hands. */
  hands: Record<string, Private> | null;
  /** In a replay, the advice of each seat whose hand is open. See `Game.showsPastAdvice`. */
  pastAdvice?: Record<string, Advice | undefined>;
  /** Empty unless this seat may move now. */
  legal: Action[];
  /** The seat's latest advice. It trails each move by a moment, and `advised` is false meanwhile. */
  advice: Advice | null;
  advised: boolean;
  /** A new object each time that Hint is tapped: show its move again, and announce it. */
  hint: { action: Action; reason: string } | null;
  /** The helpers that this seat has turned on. */
  helpers: string[];
  /** What this viewer has been sent since the start or the fork, oldest first. */
  events: Event[];
  /** Whether this is someone's first game, with tips. */
  guided: boolean;
  /** One of many in a club's overview, with the players listed beside it. */
  small?: boolean;
}

/** What a board may ask of the screen around it. */
export interface Shell<Catalogue = any> {
  /** The faces of the game's cards. */
  catalogue: Catalogue;
  /** Play a legal action. False if it was refused, or another was still on its way. */
  act(action: Action): Promise<boolean>;
  /** Say what to do now. It is cleared before each `show`; with none, the line says whose turn it is. */
  prompt(text: string | null): void;
  /** Say something in passing, such as why a thing is not allowed. */
  notice(text: string): void;
  /** Say something to screen readers alone. */
  announce(text: string): void;
  /** Offer the tip under this key. It appears once, and only in a guided game. */
  tip(key: string): void;
  /** Open a dialog; returns a way to close it. */
  sheet(title: string, content: Node): () => void;
  /** The value of one of `Game.preferences`. `show` is called when one changes. */
  preference(name: string): boolean | string;
}

export interface Board<V = View, Event = EventOf<V>> {
  /**
   * `events` have just happened, and `view` is already past them. After a jump (the first view,
   * a snapshot, an undo, a seek, another seat) there are none, and the board should not animate.
   */
  show(view: V, events: Event[], jumped: boolean): void;
  /** Point out for a moment where one entry's events happened. */
  locate?(events: Event[]): void;
  destroy(): void;
}

export interface Choices {
  default: boolean | string;
  choices: (boolean | string)[];
}

export interface Game<V = View, Catalogue = any, Event = EventOf<V>> {
  /** Fill `root`, a positioned box whose size does not depend on its content. */
  mount(root: HTMLElement, shell: Shell<Catalogue>): Board<V, Event>;
  /**
   * One line of the log, or null for none. Undefined leaves it to `event.TYPE`, filled with the
   * event's fields and the `name` of its `seat`.
   */
  narrate?(event: Event, names: string[], catalogue: Catalogue): string | null | undefined;
  /** Whether `Board.locate` has something to point out for it. If not, its line is plain text. */
  hasPlace(event: Event, catalogue: Catalogue): boolean;
  score(view: V, seat: number): number;
  /** How that score adds up. */
  breakdown(view: V, seat: number, catalogue: Catalogue): { label: string; points: number }[];
  /** What a seat holds, in one line of 18 px under its name. */
  seatLine?(view: V, seat: number): Node | null;
  /** The same at length, for the dialog that a tap on a player opens. */
  seatSheet?(view: V, seat: number, catalogue: Catalogue): Node | null;
  /** Whether the game's own last round has begun. */
  lastRound?(view: V): boolean;
  /** Whether others at this device must look away before this view is shown. */
  secret(view: V): boolean;
  /** Private fields and event types that a look back must not show again. */
  fleeting?: { fields: string[]; events: string[] };
  /** Whether a replay should fetch `View.pastAdvice`. */
  showsPastAdvice?: boolean;
  /** Sets of options that one tap chooses, each labelled by `preset.NAME`. */
  presets?: Record<string, Record<string, boolean | string>>;
  /** Choices kept on this device and offered in the menu, such as ending turns automatically. */
  preferences?: Record<string, Choices>;
}

export interface Cover {
  text: Record<Language, { name: string; blurb: string; trains: string }>;
  /** The youngest age. Up to 5, prompts are offered aloud and a name is a tap on an animal. */
  age: number;
  minutes: number;
  /** Fill the box, which is between 1:1 and 5:2. */
  draw(ctx: CanvasRenderingContext2D, width: number, height: number): void;
}

/** The rules and the reference of cards, as parts of a page. Headings inside begin at `h3`. */
export type RulesPage<Catalogue = any> = (
  catalogue: Catalogue,
) => Promise<{ rules: Node; cards: Node }>;

/** Faces by name, each drawn to fill a square from (0, 0) to (size, size), on no background. */
export type Avatars = Record<string, (ctx: CanvasRenderingContext2D, size: number) => void>;
