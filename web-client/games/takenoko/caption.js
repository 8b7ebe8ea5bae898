/** A few words over the garden about the move or card in focus, with a button to confirm a move. */

/** @import { Scene } from "./terms.d.ts" */
import { fill, h } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";

/**
 * Returns what to call after each frame.
 * @param {HTMLElement} root
 * @returns {(scene: Scene) => void}
 */
export function mountCaption(root) {
  const element = h("div", "garden-caption");
  root.prepend(element);
  let shown = "";
  return ({ caption, layout: { garden, hand, unit, upright }, shell }) => {
    const height = garden.height * unit, high = (caption?.avoid ?? 0) > height * 0.62;
    const state = JSON.stringify([caption, high, garden, hand, unit]);
    if (state === shown) return;
    shown = state;
    if (!caption) return fill(element);
    const { title, body, confirm } = caption;
    const attributes = {
      class: "button primary",
      "data-action": JSON.stringify(confirm),
      onclick: () => confirm && shell.act(confirm),
    };
    fill(
      element,
      h(
        "div",
        null,
        h("p", null, h("b", null, title), body),
        confirm && h("button", attributes, t("action.confirm")),
      ),
    );
    // A move that waits for its second tap leaves the whole garden clear.
    const area = confirm && hand || garden;
    element.className = `garden-caption ${
      area === hand ? upright ? "asking" : "asking beside" : high ? "high" : "low"
    }`;
    Object.assign(element.style, {
      left: `${area.x * unit}px`,
      top: `${area.y * unit}px`,
      width: `${area.width * unit}px`,
      height: `${area.height * unit}px`,
      fontSize: `${(confirm && upright ? 14 : 13) * Math.sqrt(unit)}px`,
    });
  };
}
