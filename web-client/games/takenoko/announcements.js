/** What the eye learns from the board, and the log does not say, for a screen reader. */

/** @import { GameEvent, Scene, View } from "./terms.d.ts" */
import { list, t } from "../../kit/i18n.js";
import { cellsOf } from "./hexes.js";
import { address, placeName } from "./places.js";
import {
  describeCard,
  describeMove,
  describePlot,
  describeUselessWeather,
  sentences,
} from "./wording.js";

/** @type {(scene: Scene, before: View | undefined, events: GameEvent[]) => void} */
export const announce = (scene, before, events) => {
  const { view, shell } = scene, { hand = [], drawn = [] } = view.mine ?? {};
  for (const event of events) {
    if (event.type === "card_kept" && hand.includes(event.card)) {
      shell.announce(t("say.drawn", { things: describeCard(shell.catalogue.cards[event.card]) }));
    } else if (event.type === "plots_drawn" && drawn.length) {
      shell.announce(t("say.drawn", { things: list(drawn.map(describePlot)) }));
    } else if ("face" in event && !view.legal.length && describeUselessWeather(view)) {
      shell.announce(describeUselessWeather(view));
    }
  }
  if (!view.hint || view.hint === before?.hint) return;
  const { action } = view.hint, [name, kind, , , chip] = action, cells = cellsOf(action);
  const { title, body } = describeMove(scene, action);
  const move = name === "place_plot"
    ? t("say.place_plot", { plot: describePlot(drawn[Number(kind)]), where: address(cells[0]) })
    : cells.length
    ? t("board.pair", { title, body: placeName(cells) })
    : name === "draw_card" || name === "take_chip"
    ? t("board.pair", { title: t(`move.${name}`), body: title })
    : title;
  const withChip = name === "place_plot" && chip &&
    t("move.with_chip", { chip: t(`chip.${chip}`) });
  shell.announce(
    sentences(t("say.hint", { move }), withChip && t("board.sentence", { text: withChip }), body),
  );
};
