/** @import { Game } from "../../kit/board.d.ts" */
/** @import { TouchCatalogue } from "../../types/touch.d.ts" */
/** @import { TouchView } from "./types.d.ts" */
import { h, picture } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { oval, paint } from "../../kit/paint.js";
import { missionFigures } from "../zoo/captions.js";
import { herd, narrateRow } from "../zoo/phrases.js";
import { FLEETING, showsPeek } from "../zoo/secrets.js";
import { sprite } from "../zoo/sprites.js";
import { mount, spotsOf } from "./board.js";

/** @type {Game<TouchView, TouchCatalogue>} */
export default {
  fleeting: FLEETING,
  secret: (view) => showsPeek(view) || Boolean(view.mine?.lumps?.length),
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
    if (event.type !== "grab" && event.type !== "place") return narrateRow(event, names, catalogue);
    return t(`event.${event.type}`, {
      name: names[event.seat],
      animal: herd([event.animal]),
      place: event.type === "place" && t(`at.${event.habitat}`),
    });
  },

  hasPlace: (event, catalogue) => spotsOf(event, catalogue).length > 0,

  seatLine(view, seat) {
    const { score } = view.game.players[seat];
    return picture(56, 18, (ctx) => {
      for (const index of [0, 1, 2]) {
        if (index < score) sprite(ctx, "star", 9 + index * 18, 9, 20);
        else paint(ctx, oval(9 + index * 18, 10, 4), "#8a796060");
      }
    });
  },

  seatSheet(view, seat, catalogue) {
    const { missions } = view.game.players[seat];
    return missions.length ? h("div", "card-grid", missionFigures(catalogue, missions)) : null;
  },
};
