/** What the player has picked on the way to a move. Every move comes from the legal list. */

/** @import { Target } from "../../kit/targets.js" */
/** @import { Action, Play, Preview, Progress, View } from "./terms.d.ts" */
import { sound } from "../../kit/sound.js";

/** @type {(one: unknown, other: unknown) => boolean} */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @type {(view: View, name: string) => Action[]} */
export const named = (view, name) => view.legal.filter((action) => action[0] === name);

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
  /** The card whose needs are marked on the garden, and whether they are also put in words. */
  card = /** @type {string | null} */ (null);
  reading = false;
  /** The keyboard's focus should go on to the first of the moves that this choice opens. */
  advance = false;

  /** @param {Partial<Choice>} picks */
  pick(picks) {
    Object.assign(this, { staged: null, reading: false }, picks);
  }

  clear() {
    this.pick({ tool: null, plot: 0, chip: null });
  }

  /** @param {Action} action Pick all that leads to it, and preview it. */
  aim(action) {
    this.pick({ tool: toolOf(action), staged: action.length > 2 ? action : null });
    if (action[0] !== "place_plot") return;
    this.plot = Number(action[1]);
    this.chip = action.length > 4 ? String(action[4]) : null;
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

/** @type {(play: Play, picks: Partial<Choice>) => void} */
export const pick = (play, picks) => {
  play.choice.pick(picks);
  sound("tap");
  play.stage.redraw();
};

/**
 * How a target plays its move. A mouse or a keyboard has shown the preview by the time it clicks;
 * a finger sees the preview first, then taps again.
 * @type {(play: Play, action: Action, ask?: boolean) => Pick<Target, "id" | "tap" | "action" |
 *   "leads" | "pressed">}
 */
export const offer = (play, action, ask = true) => {
  const id = String(action), staged = same(play.choice.staged, action);
  const ready = () =>
    !ask || staged || same(play.view.hint?.action, action) || play.stage.hovered === id ||
    !play.shell.preference("confirm");
  return {
    id,
    ...ready() ? { action } : { leads: [action] },
    pressed: staged || undefined,
    tap: () => ready() ? play.shell.act(action) : pick(play, { staged: action }),
  };
};

/** @type {(view: View, action: Action) => Preview | undefined} */
export const previewOf = (view, action) =>
  view.advised
    ? view.advice?.previews.find((one) => String(one.action) === String(action))
    : undefined;

/** @type {(view: View, card: string | null) => Progress | undefined} */
export const progressOf = (view, card) => view.advice?.cards.find((one) => one.card === card);
