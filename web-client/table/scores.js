/** How a player's score adds up. */

/** @import { View } from "../kit/board.d.ts" */
/** @import { Bundle } from "../games/registry.js" */
import { h } from "../kit/dom.js";
import { list, t } from "../kit/i18n.js";
import { avatar, nameOf } from "../ui/avatar.js";
import { sheet } from "../ui/dialog.js";

/** @type {(bundle: Bundle, view: View, seat: number) => HTMLElement} */
export const breakdown = ({ game, catalogue }, view, seat) =>
  h(
    "ul",
    "breakdown",
    game.breakdown(view, seat, catalogue).map(({ label, points }) =>
      h("li", null, h("span", null, label), h("b", null, points))
    ),
  );

/** @type {(bundle: Bundle, view: View, number: number, offline: boolean, controls?: Node | null) => void} */
export const openPlayer = (bundle, view, number, offline, controls) => {
  const seat = view.table.seats[number], n = bundle.game.score(view, number);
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
      h("span", "what", notes.filter(Boolean).join(" · ")),
      h("b", "total", n, h("small", null, t("table.points_suffix", { n }))),
    ),
    helpers && h("p", "helpers", h("small", null, t("table.helpers", { helpers }))),
    breakdown(bundle, view, number),
    bundle.game.seatSheet?.(view, number, bundle.catalogue),
    controls,
  ]);
};
