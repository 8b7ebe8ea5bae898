/** @import { Child } from "../kit/dom.js" */
import { h } from "../kit/dom.js";
import { language, t } from "../kit/i18n.js";
import { remember } from "../kit/storage.js";
import { button } from "./controls.js";
import { linkTo, showScreen } from "./router.js";

/** @param {...Child} content Any screen but the table, under the masthead. */
export function page(...content) {
  const other = language === "zh" ? "en" : "zh";
  const translate = button(t(`ui.language.${other}`), () => {
    remember("language", other);
    showScreen();
  }, { key: "language", quiet: true });
  translate.lang = other;
  const src = new URL("../icons/icon.svg", import.meta.url);
  const logo = h("img", { src, alt: "", width: 40, height: 40 });
  return h(
    "div",
    { class: "page", "data-guarded": true },
    h(
      "header",
      "masthead",
      h("a", { class: "brand", ...linkTo({}) }, logo, "Zootable"),
      translate,
      button(t("ui.device"), async () => (await import("./device.js")).openDevice(), {
        icon: "sliders",
        bare: true,
        key: "device",
      }),
    ),
    h("main", null, ...content),
  );
}
