import { fill, h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { button } from "./controls.js";
import { closeSheets, explain } from "./dialog.js";
import { page } from "./page.js";
import { go } from "./router.js";

/**
 * The page for a screen that cannot be shown: the reason, and the way home.
 * @param {HTMLElement} root
 * @param {unknown} error
 */
export function showError(root, error) {
  const reason = explain(error);
  if (!reason) console.error(error);
  closeSheets();
  fill(
    root,
    page(h(
      "section",
      "panel centred",
      h("h1", null, t("ui.sorry")),
      h("p", { role: "alert" }, reason ?? t("refusal.offline")),
      h(
        "div",
        "row",
        button(t("ui.try_again"), () => location.reload()),
        button(t("ui.home"), () => go({}), { icon: "home", primary: true }),
      ),
    )),
  );
}
