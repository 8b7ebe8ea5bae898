/**
 * What a game lends to awards, the review and a player's progress. Its folder has these default
 * exports, which are loaded only when a game is over:
 *
 *   coach.js                   a Coach
 *   coach.en.js, coach.zh.js   Words:
 *
 *     award.COUNT, award.COUNT.deed     the award's title, and what was done `{n}` times
 *     trained.COUNT                     a label in My progress
 *     why.REASON                        what a turn does, filled with `Coach.explain`'s values
 */

// deno-lint-ignore-file no-explicit-any

import type { Action, GameEvent } from "../kit/board.d.ts";
import type { Why } from "../types/protocol.d.ts";

/** Draws around the origin, within 24 units of it each way. */
export type Drawing = (ctx: CanvasRenderingContext2D) => void;

/** A move, with what its player had before them. */
export interface Move<Public = any, Private = any, Event = GameEvent> {
  action: Action;
  seat: number;
  game: Public;
  mine: Private;
  /** Left out where they could tell what the player did not know. */
  events: Event[];
}

export interface Step {
  draw: Drawing;
  /** A word or two under the picture. */
  caption: string;
  /** The rest, for those who cannot see the picture. */
  detail?: string;
  /** It goes without saying after another move. */
  minor?: boolean;
}

export interface Coach<Public = any, Private = any, Catalogue = any, Event = any> {
  /** The picture of each count. */
  emblems: Record<string, Drawing>;
  step(move: Move<Public, Private, Event>, catalogue: Catalogue): Step;
  explain(why: Why, catalogue: Catalogue): { draw: Drawing; values: Record<string, unknown> };
}
