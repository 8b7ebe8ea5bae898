/** The chunky wooden buttons beside and over the garden. */

/** @import { Target } from "../../kit/targets.js" */
/** @import { Action, Box, Scene } from "./terms.d.ts" */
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

/** @type {(scene: Scene, id: string, x: number, y: number) => void} */
export const anchor = (scene, id, x, y) =>
  void scene.anchors.set(id, { x: x * scene.layout.unit, y: y * scene.layout.unit });

/** @type {(scene: Scene, area: Box, button: Button) => void} */
export const drawButton = (scene, { x, y, width, height }, button) => {
  const { ctx, stage, choice } = scene;
  const { id, name, count, disabled, pressed, quiet, corner } = button;
  const midX = x + width / 2, sunk = disabled || pressed ? 3 : stage.hovered === id ? 1 : 0;
  stage.target({ ...button, x: midX, y: y + height / 2, width, height });
  anchor(scene, id, midX, y + height / 2);
  const hinted = choice.hint;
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
 * @type {(scene: Scene, action: Action, face: Face, ask?: boolean) => Button}
 */
export const moveButton = (scene, action, face, ask = false) => {
  const id = String(action), words = describeMove(scene, action);
  const staged = same(scene.choice.staged, action);
  if (staged || scene.stage.hovered === id) {
    scene.caption = { ...words, confirm: staged ? action : undefined };
  }
  return { ...face, ...offer(scene, action, ask), label: t("board.pair", words) };
};
