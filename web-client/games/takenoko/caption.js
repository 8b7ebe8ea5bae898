/** A few words about the move or card in focus, with a button to confirm a move. They hide no plot. */

/** @import { Caption, Scene } from "./terms.d.ts" */
import { fill, h } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { pointsInPlay } from "./marks.js";

/** From the middle of a cell to its lowest point, in the world's units. */
const HALF_CELL = 45;

/**
 * Returns what to call after each frame.
 * @param {HTMLElement} root
 * @returns {(scene: Scene) => void}
 */
export function mountCaption(root) {
  const element = h("div", "garden-caption");
  root.prepend(element);
  let shown = "";
  return (scene) => {
    const { caption, layout: { garden, hand, unit }, stage } = scene;
    const state = JSON.stringify([caption, garden, hand, unit]);
    if (state === shown) return;
    shown = state;
    const words = caption && write(scene, caption);
    fill(element, words);
    if (words) {
      place(element, scene, false);
      const inTheWay = caption.confirm || !caption.ofCard && coversACell(scene, words);
      if (inTheWay) place(element, scene, true);
    }
    const room = words && caption.ofCard ? words.offsetHeight / unit + 4 : 0;
    if (room !== scene.captionRoom) stage.redraw();
    scene.captionRoom = room;
  };
}

/** @type {(scene: Scene, caption: Caption) => HTMLElement} */
const write = ({ shell }, { title, body, confirm }) => {
  const attributes = {
    class: "button primary",
    "data-action": JSON.stringify(confirm),
    onclick: () => confirm && shell.act(confirm),
  };
  return h(
    "div",
    null,
    h("p", null, h("b", null, title), body),
    confirm && h("button", attributes, t("action.confirm")),
  );
};

/** @type {(element: HTMLElement, scene: Scene, overHand: boolean) => void} */
const place = (element, { caption, layout: { garden, hand, unit, upright } }, overHand) => {
  const area = overHand && hand || garden;
  element.classList.toggle("asking", Boolean(caption?.confirm));
  element.classList.toggle("over-hand", area === hand);
  element.classList.toggle("beside", area === hand && !upright);
  element.classList.toggle("high", area !== hand && Boolean(caption?.high));
  Object.assign(element.style, {
    left: `${area.x * unit}px`,
    top: `${area.y * unit}px`,
    width: `${area.width * unit}px`,
    height: `${area.height * unit}px`,
    fontSize: `${(caption?.confirm && upright ? 14 : 13) * Math.sqrt(unit)}px`,
  });
};

/** @type {(scene: Scene, words: HTMLElement) => boolean} */
const coversACell = (scene, { offsetTop: top, offsetHeight: height }) =>
  pointsInPlay(scene).some((point) =>
    Math.abs(scene.camera.toStage(point).y - top - height / 2) <
      height / 2 + HALF_CELL * scene.camera.scale
  );
