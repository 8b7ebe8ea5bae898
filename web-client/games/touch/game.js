/** @import { Game } from "../../kit/board.d.ts" */
/** @import { TouchCatalogue } from "../../types/touch.d.ts" */
/** @import { TouchView } from "./types.d.ts" */
import { h, picture } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { oval, paint } from "../../kit/paint.js";
import { missionFigures } from "../zoo/holdings.js";
import { ROW_EVENTS, tell } from "../zoo/phrases.js";
import { PEEKS } from "../zoo/row.js";
import { stamp } from "../zoo/stamps.js";
import { mount } from "./board.js";

const EVENTS = [...ROW_EVENTS, "reach", "grab", "place", "bag_refilled"];

/** @type {Game<TouchView, TouchCatalogue>} */
export default {
  ...PEEKS,
  mount,
  preferences: {
    hand: { default: true, choices: [true, false] },
    feel_words: { default: false, choices: [true, false] },
  },
  score: (view, seat) => view.game.players[seat].score,
  breakdown: (
    view,
    seat,
  ) => [{ label: t("score.missions"), points: view.game.players[seat].score }],

  narrate(event, names, catalogue) {
    if (!EVENTS.includes(event.type)) return undefined;
    return tell(event, names, catalogue, { place: event.habitat && t(`at.${event.habitat}`) });
  },

  seatLine(view, seat) {
    const { score } = view.game.players[seat];
    return picture(56, 18, (ctx) => {
      for (const index of [0, 1, 2]) {
        if (index < score) stamp(ctx, "star", 9 + index * 18, 9, 20);
        else paint(ctx, oval(9 + index * 18, 10, 4), "#8a796060");
      }
    });
  },

  seatSheet(view, seat, catalogue) {
    const { missions } = view.game.players[seat];
    return missions.length ? h("div", "card-grid", missionFigures(catalogue, missions)) : null;
  },
};
