import { loadRules } from "../games/registry.js";
import { fill, h, stylesheet } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { button } from "./controls.js";
import { sheet } from "./dialog.js";

/** @type {(id: string, title: string, rules?: number) => Promise<void>} */
export const openRules = async (id, title, rules) => {
  const [parts] = await Promise.all([
    loadRules(id, rules),
    stylesheet(new URL("../style/sheets.css", import.meta.url)),
  ]);
  const body = h("div", "rules");
  const names = /** @type {const} */ (["rules", "cards"]);
  const tabs = names.map((name) =>
    button(t(`ui.${name}`), () => turnTo(name), { key: `tab.${name}` })
  );
  /** @param {"rules" | "cards"} page */
  function turnTo(page) {
    tabs.forEach((tab, index) => tab.setAttribute("aria-pressed", String(names[index] === page)));
    fill(body, pages[page]);
  }
  const pages = { rules: h("div", null, parts.rules), cards: h("div", null, parts.cards) };
  turnTo("rules");
  sheet(title, [h("div", "row tabs", tabs), body], { kind: "wide" });
};
