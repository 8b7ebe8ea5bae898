import type * as Kit from "../../kit/board.d.ts";
import type { Camera } from "../../kit/camera.js";
import type { Idle } from "../../kit/idle.js";
import type { Stage } from "../../kit/stage.js";
import type * as Wire from "../../types/takenoko.d.ts";
import type { Choice } from "./choice.js";
import type { Layout } from "./layout.js";

export type * from "../../types/takenoko.d.ts";
export type { Action } from "../../kit/board.d.ts";
export type { Box } from "../../kit/targets.js";
export type { Ctx, Point } from "../../kit/stage.js";

export type View = Kit.View<Wire.GamePublic, Wire.GamePrivate, Wire.GameAdvice, Wire.GameEvent>;
export type Card = Wire.PlotCard | Wire.GardenerCard | Wire.PandaCard;
/** Axial `[q, r]`, perhaps with more after it. */
export type Cell = readonly [number, number, ...unknown[]];
export type Figure = "panda" | "gardener";

/** Words about the thing in focus, shown over the garden. */
export interface Caption {
  title: string;
  body: string;
  /** At the top of the garden, and not at its foot. */
  high?: boolean;
  /** It is about a card in hand, which must stay in sight, so the garden makes room for it. */
  ofCard?: boolean;
  confirm?: Kit.Action;
}

/** What every part of the board draws from. */
export interface Scene {
  stage: Stage;
  ctx: CanvasRenderingContext2D;
  camera: Camera;
  idle: Idle;
  shell: Kit.Shell<Wire.Catalogue>;
  view: View;
  choice: Choice;
  layout: Layout;
  /** Set while drawing. */
  caption: Caption | null;
  /** How much of the garden's foot the last frame's caption took, in layout units. */
  captionRoom: number;
  /** Which of the corners' panels a crowded garden leaves room for. */
  panels: "all" | "zoom" | "none";
  /** Where things were last drawn, in pixels, for others to fly to. */
  anchors: Map<string, { x: number; y: number }>;
  /** The sections that each plot last gained or lost. */
  growth: Map<string, number>;
  /** The plots, or the two beside a channel, that the log last pointed out. */
  located: Cell[][];
  walks: Partial<Record<Figure, Wire.PandaMoved | Wire.GardenerMoved>>;
}
