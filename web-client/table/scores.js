/** How a player's score adds up. */

/** @import { View } from "../kit/board.d.ts" */
/** @import { Box } from "./frame.js" */
import { h, stylesheet } from "../kit/dom.js";
import { list, t } from "../kit/i18n.js";
import { avatar, nameOf } from "../ui/avatar.js";
import { sheet } from "../ui/dialog.js";

/** @type {(box: Box, view: View, seat: number) => HTMLElement} */
export const breakdown = ({ game, catalogue }, view, seat) =>
  h(
    "ul",
    "breakdown",
    game.breakdown(view, seat, catalogue).map(({ label, points }) =>
      h("li", null, h("span", null, label), h("b", null, points))
    ),
  );

/** @type {(box: Box, view: View, number: number, offline: boolean) => Promise<void>} */
export const openPlayer = async (box, view, number, offline) => {
  await stylesheet(new URL("../style/sheets.css", import.meta.url));
  const seat = view.table.seats[number], n = box.game.score(view, number);
  const notes = [
    t(`colour.${seat.colour}`),
    number === view.table.host && t("room.host"),
    seat.bot && `${t("ui.bot")} (${t(`level.${seat.bot}`)})`,
    offline && t("table.offline"),
  ];
  const helpers = list((seat.helpers ?? []).map((name) => t(`helper.${name}`)));
  sheet(nameOf(seat), [
    h(
      "div",
      "standing",
      avatar(seat, 56),
      h(
        "span",
        "what",
        notes.filter(Boolean).join(" · "),
        helpers && h("small", null, t("table.helpers", { helpers })),
      ),
      h("b", "total", n, h("small", null, t("table.points_suffix", { n }))),
    ),
    breakdown(box, view, number),
    box.game.seatSheet?.(view, number, box.catalogue),
  ]);
};
