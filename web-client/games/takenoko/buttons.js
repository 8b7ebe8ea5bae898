/** The chunky wooden buttons beside and over the garden. */

/** @import { Target } from "../../kit/targets.js" */
/** @import { Action, Box, Play } from "./terms.d.ts" */
import { t } from "../../kit/i18n.js";
import { at, box, text } from "../../kit/paint.js";
import { palette } from "../../kit/palette.js";
import { INK, line, PAPER, shape } from "./art/brush.js";
import { offer, same } from "./choice.js";
import { describeMove } from "./wording.js";

/**
 * @typedef {object} Face
 * @property {() => void} icon Fits a circle of radius 12.
 * @property {string} [name] Printed under the icon.
 * @property {number} [count]
 * @property {boolean} [quiet] It can be tapped, but is not what to do next.
 * @property {() => void} [corner] Drawn in the top left corner.
 */

/** @typedef {Face & Omit<Target, keyof Box>} Button */

/** @type {(play: Play, id: string, x: number, y: number) => void} */
export const anchor = (play, id, x, y) =>
  void play.anchors.set(id, { x: x * play.layout.unit, y: y * play.layout.unit });

/** @type {(play: Play, area: Box, button: Button) => void} */
export const drawButton = (play, { x, y, width, height }, button) => {
  const { ctx, stage, view } = play;
  const { id, name, count, disabled, pressed, quiet, corner } = button;
  const midX = x + width / 2, sunk = disabled || pressed ? 3 : stage.hovered === id ? 1 : 0;
  stage.target({ ...button, x: midX, y: y + height / 2, width, height });
  anchor(play, id, midX, y + height / 2);
  const hinted = view.hint?.action;
  if (hinted && [button.action, ...button.leads ?? []].some((one) => same(one, hinted))) {
    stage.point(id);
  }
  const top = box(x, y + sunk, width, height - 3, 11);
  if (disabled) {
    shape(ctx, top, palette.paper, 0);
    line(ctx, top, palette.line, 1.5);
  } else {
    shape(ctx, box(x, y + 3, width, height - 3, 11), "#c79a55", 1.5);
    shape(ctx, top, pressed ? palette.glow : PAPER, 1.5);
    if (!quiet) {
      line(ctx, box(x + 2.2, y + sunk + 2.2, width - 4.4, height - 7.4, 9), palette.glow, 3);
    }
  }
  const room = height - (name ? 21 : 7);
  at(ctx, midX, y + sunk + room / 2 + (name ? 3 : 2), Math.min(room, width - 8, 60) / 27, () => {
    button.icon();
  });
  if (disabled) shape(ctx, box(x + 1, y + 4, width - 2, height - 5, 10), `${palette.paper}88`, 0);
  const colour = disabled ? palette.soft : INK;
  if (name) text(ctx, name, midX, y + sunk + height - 13, { size: 12, colour, width: width - 11 });
  if (count !== undefined) {
    const halo = disabled ? palette.paper : PAPER;
    text(ctx, count, x + width - 5, y + sunk + 11, { size: 12, colour, halo, align: "right" });
  }
  if (corner) at(ctx, x + 9, y + 11, 1, corner);
};

/**
 * A button for one legal action. With `ask`, a finger's first tap only says what it does.
 * @type {(play: Play, action: Action, face: Face, ask?: boolean) => Button}
 */
export const moveButton = (play, action, face, ask = false) => {
  const id = String(action), words = describeMove(play, action);
  const staged = same(play.choice.staged, action);
  if (staged || play.stage.hovered === id) {
    play.caption = { ...words, confirm: staged ? action : undefined };
  }
  return { ...face, ...offer(play, action, ask), label: t("board.pair", words) };
};
