/** What the player has picked on the way to a move. Every move comes from the legal list. */

/** @import { Target } from "../../kit/targets.js" */
/** @import { Action, Scene, Preview, Progress, View } from "./terms.d.ts" */
import { sound } from "../../kit/sound.js";

/** @type {(one: unknown, other: unknown) => boolean} */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @type {(view: View, name: string) => Action[]} */
export const movesOf = (view, name) => view.legal.filter((action) => action[0] === name);

/**
 * What must be picked up before an action's own target appears.
 * @param {Action} action
 */
export function toolOf([name, kind]) {
  if (name === "place_chip") return String(kind);
  return ["gardener", "panda", "lay_channel", "draw_card"].find((tool) => tool === name) ?? null;
}

export class Choice {
  tool = /** @type {string | null} */ (null);
  /** Which drawn plot is in hand, and the chip to lay with it. */
  plot = 0;
  chip = /** @type {string | null} */ (null);
  /** The move being previewed, which one more tap plays. */
  staged = /** @type {Action | null} */ (null);
  /** The `cardId` whose needs are marked on the garden, and whether they are also put in words. */
  card = /** @type {string | null} */ (null);
  reading = false;
  /** The hinted move, until the player turns to another. */
  hint = /** @type {Action | null} */ (null);
  /** The keyboard's focus should go on to the first of the moves that this choice opens. */
  advance = false;

  /** @param {Partial<Choice>} picks */
  pick(picks) {
    Object.assign(this, { staged: null, reading: false }, picks);
    const { hint, tool, staged, plot, chip } = this;
    const samePlot = hint?.[0] !== "place_plot" || plot === hint[1] && chip === (hint[4] ?? null);
    if (hint && (tool !== toolOf(hint) || !samePlot || staged && !same(staged, hint))) {
      this.hint = null;
    }
  }

  clear() {
    this.pick({ tool: null, plot: 0, chip: null, hint: null });
  }

  /** @param {Action} hint Pick all that leads to it, and preview it. */
  follow(hint) {
    const placing = hint[0] === "place_plot";
    this.pick({
      hint,
      tool: toolOf(hint),
      staged: hint.length > 2 ? hint : null,
      plot: placing ? Number(hint[1]) : 0,
      chip: placing && hint.length > 4 ? String(hint[4]) : null,
    });
  }

  /** @param {View} view The legal moves that are now one tap on the garden away. */
  gardenMoves({ legal }) {
    return legal.filter((action) => {
      const [name, index, , , chip = null] = action;
      if (name === "place_plot") return index === this.plot && chip === this.chip;
      if (name === "rain" || name === "storm") return true;
      return name !== "draw_card" && this.tool !== null && toolOf(action) === this.tool;
    });
  }
}

/** @type {(scene: Scene, picks: Partial<Choice>) => void} */
export const pick = (scene, picks) => {
  scene.choice.pick(picks);
  sound("tap");
  scene.stage.redraw();
};

/**
 * How a target plays its move. A mouse or a keyboard has shown the preview by the time it clicks;
 * a finger sees the preview first, then taps again.
 * @type {(scene: Scene, action: Action, ask?: boolean) => Pick<Target, "id" | "tap" | "action" |
 *   "leads" | "pressed">}
 */
export const offer = (scene, action, ask = true) => {
  const id = String(action), staged = same(scene.choice.staged, action);
  const ready = () =>
    !ask || staged || same(scene.choice.hint, action) || scene.stage.hovered === id ||
    !scene.shell.preference("confirm");
  return {
    id,
    ...ready() ? { action } : { leads: [action] },
    pressed: staged || undefined,
    tap: () => ready() ? scene.shell.act(action) : pick(scene, { staged: action }),
  };
};

/** @type {(view: View, action: Action) => Preview | undefined} */
export const previewOf = (view, action) =>
  view.advised
    ? view.advice?.previews.find((one) => String(one.action) === String(action))
    : undefined;

/**
 * A card's target. Copies are numbered, so that it stays the same when another card is claimed.
 * @type {(hand: string[], index: number) => string}
 */
export const cardId = (hand, index) =>
  `card:${hand[index]}:${hand.slice(0, index).filter((card) => card === hand[index]).length}`;

/** @type {(view: View, id: string | null) => Progress | undefined} */
export const progressOf = (view, id) => {
  const [, card, copy] = id?.split(":") ?? [];
  const progress = view.advice?.cards.filter((one) => one.card === card)[Number(copy)];
  return progress?.as_copy ?? progress;
};
