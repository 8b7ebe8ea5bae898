/** A player's points in each of their latest games, as bars that open the game's review. */

/** @import { PlayedMatch } from "../types/protocol.d.ts" */
import { h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { linkTo } from "../ui/router.js";

/** @param {number} at */
const day = (at) =>
  new Date(at).toLocaleDateString(document.documentElement.lang, {
    month: "short",
    day: "numeric",
  });

/** @param {PlayedMatch[]} results Oldest first. Those that do not fit scroll away to the left. */
export function resultsChart(results) {
  const most = Math.max(1, ...results.flatMap(({ score, best_other }) => [score, best_other]));
  const bars = results.map(({ match, seat, at, score, best_other: other, won }, index) => {
    const bar = h("span", "bar", h("b", null, won && h("i", null, "★"), score));
    const rival = h("span", "other");
    bar.style.height = `${100 * score / most}%`;
    rival.style.height = `${100 * other / most}%`;
    const label = t(won ? "progress.result.won" : "progress.result", {
      day: day(at),
      n: score,
      other,
    });
    const isNewDay = !index || day(at) !== day(results[index - 1].at);
    return h(
      "li",
      won ? "won" : "",
      h(
        "a",
        { ...linkTo({ m: match, at: 0, seat, review: 1 }), "aria-label": label, title: label },
        h("span", "plot", bar, rival),
        h("small", null, isNewDay && day(at)),
      ),
    );
  });
  return [
    h("div", "results-chart", h("ol", null, bars)),
    h(
      "p",
      { class: "chart-key", "aria-hidden": true },
      h("small", "won", `★ ${t("progress.key.won")}`),
      h("small", "other", t("progress.key.other")),
    ),
    h("small", null, t("progress.open")),
  ];
}
