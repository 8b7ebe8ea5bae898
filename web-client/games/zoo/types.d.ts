/** What the two games' views have in common. */

import type { Action, View } from "../../kit/board.d.ts";
import type { Mission, PeekedCard } from "../../types/safari.d.ts";
import type { SafariEvent } from "../safari/types.d.ts";
import type { TouchEvent } from "../touch/types.d.ts";

export type Ctx = CanvasRenderingContext2D;

/** A box around its centre. */
export type Area = { x: number; y: number; width: number; height: number };

/** Where a piece is, and how large. */
export type Spot = { x: number; y: number; size: number };

export type Catalogue = { missions: Record<string, Mission>; slots: number };

export type ZooEvent = SafariEvent | TouchEvent;

export type ZooView = View<
  { row: Record<string, string>; pile: number; bag: number; pending?: string },
  { peek?: PeekedCard },
  {
    remembered: Record<string, string>;
    obstacles: Record<string, string>;
    bag_low: boolean;
    suggestion: Action | null;
  },
  ZooEvent
>;
