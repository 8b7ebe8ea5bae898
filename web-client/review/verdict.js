/** How a turn that was tried again compares with the one that was played. */

/** @import { Verdict } from "../types/protocol.d.ts" */
/** @import { Practice } from "./practice.js" */
import { h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { sound, speak } from "../kit/sound.js";
import { button } from "../ui/controls.js";
import { closeSheets, sheet } from "../ui/dialog.js";
import { pictogram, reasonLine, STAR } from "./pictures.js";
import { percent } from "./turns.js";

/** @type {(practice: Practice, verdict: Verdict, seat: number) => void} */
export const openVerdict = (practice, { outcome, loss, played_loss, why }, seat) => {
  const { review, turn } = practice, { young } = review;
  const title = t(`verdict.${outcome}${outcome === "worse" && young ? ".young" : ""}`);
  // The better turn keeps the small slips before it, so showing it again would mend none.
  const canShow = !!loss && !practice.asShown;
  const more = !loss
    ? t("verdict.strongest")
    : canShow && outcome !== "worse" && t("verdict.stronger");
  const stars = !loss ? 3 : outcome === "better" ? 2 : 1;
  /** @type {(label: string, share: number) => HTMLElement} */
  const row = (label, share) =>
    h("li", null, h("span", null, t(label)), h("b", null, `${share ? "−" : ""}${percent(share)}`));
  /** @param {() => unknown} work */
  const then = (work) => async () => {
    await work();
    closeSheets();
  };
  sheet(
    title,
    [
      h("p", "stars", [0, 1, 2].map((n) => h("span", n < stars ? "lit" : "", pictogram(STAR, 56)))),
      more && h("p", "verdict-more", more),
      why && h(
        "div",
        "better",
        h("b", null, t(outcome === "better" ? "verdict.tried" : "verdict.played")),
        reasonLine(review.reason(why)),
      ),
      !young && [
        h("ul", "breakdown", row("verdict.tried", loss), row("verdict.played", played_loss)),
        h("small", null, t("verdict.about", { name: review.names[seat] })),
      ],
      h(
        "div",
        "row",
        button(t("verdict.again"), then(() => practice.restart()), {
          icon: "restart",
          key: "again",
        }),
        canShow &&
          button(t("review.show"), then(() => practice.guide()), { icon: "bulb", key: "show" }),
        button(t(turn ? "verdict.back" : "verdict.back.replay"), () => practice.leave(), {
          primary: true,
          key: "back",
        }),
      ),
    ].flat(),
    { kind: "verdict" },
  );
  sound(outcome === "better" ? "yes" : "pop");
  speak(title);
};
