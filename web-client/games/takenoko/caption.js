/** A few words over the garden about the move or card in focus, with a button to confirm a move. */

/** @import { Play } from "./terms.d.ts" */
import { fill, h } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";

/**
 * Returns what to call after each frame.
 * @param {HTMLElement} root
 * @returns {(play: Play) => void}
 */
export function mountCaption(root) {
  const element = h("div", "garden-caption");
  root.append(element);
  let shown = "";
  return ({ caption, layout: { garden, unit }, stage, shell }) => {
    const height = garden.height * unit, high = (caption?.avoid ?? 0) > height * 0.55;
    const state = JSON.stringify([caption, high, garden, unit]);
    if (state === shown) return;
    shown = state;
    if (!caption) return fill(element);
    const { title, body, confirm } = caption;
    const play = { class: "button primary", onclick: () => confirm && shell.act(confirm) };
    fill(
      element,
      h(
        "div",
        null,
        h("p", null, h("b", null, title), body),
        confirm && h("button", play, t("action.confirm")),
      ),
    );
    Object.assign(element.style, {
      width: `${garden.width * unit}px`,
      top: high ? "0" : "",
      bottom: high ? "" : `${stage.height - height}px`,
      fontSize: `${13 * Math.sqrt(unit)}px`,
    });
  };
}
