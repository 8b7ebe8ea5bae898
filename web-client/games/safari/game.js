/** @import { Game } from "../../kit/board.d.ts" */
/** @import { SafariCatalogue } from "../../types/safari.d.ts" */
/** @import { SafariView } from "./types.d.ts" */
import { h, picture } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { oval, paint } from "../../kit/paint.js";
import { SEAT_COLOURS } from "../../kit/palette.js";
import { captioned, missionFigures } from "../zoo/captions.js";
import { herd } from "../zoo/phrases.js";
import { drawFriendCard } from "../zoo/pieces.js";
import { FLEETING, showsPeek } from "../zoo/secrets.js";
import { sprite } from "../zoo/sprites.js";
import { mount, spotsOf } from "./board.js";
import { drawJeep } from "./jeep.js";
import { narrate } from "./phrases.js";

/** @type {Game<SafariView, SafariCatalogue>} */
export default {
  fleeting: FLEETING,
  secret: showsPeek,
  mount,
  preferences: { hand: { default: true, choices: [true, false] } },
  score: (view, seat) => view.game.players[seat].score,

  narrate,
  hasPlace: (event) => spotsOf(event).length > 0,

  breakdown(view, seat, catalogue) {
    const { missions, tokens, score } = view.game.players[seat];
    const animals = missions.flatMap((card) => catalogue.missions[card].animals).length;
    const parts = {
      missions: missions.length,
      animals,
      tokens,
      friend: score - missions.length - animals - tokens,
    };
    return Object.entries(parts).map(([part, points]) => ({ label: t(`score.${part}`), points }));
  },

  seatLine(view, seat) {
    const { car, friend } = view.game.players[seat];
    return picture(80, 18, (ctx) => {
      sprite(ctx, `${friend}:face`, 9, 9, 18);
      sprite(ctx, "bow", 18, 12, 13);
      for (const index of [0, 1, 2]) {
        if (car[index]) sprite(ctx, `${car[index]}:face`, 35 + index * 18, 9, 18);
        else paint(ctx, oval(35 + index * 18, 10, 4), "#8a796060");
      }
    }, t("seat.line", { friend: t(`animal.${friend}`), animals: herd(car) }));
  },

  seatSheet(view, seat, catalogue) {
    const { car, friend, missions } = view.game.players[seat];
    const { fill } = SEAT_COLOURS[view.table.seats[seat].colour];
    return h(
      "div",
      "card-grid",
      captioned(
        t("seat.friend", { friend: t(`animal.${friend}`) }),
        (ctx, ...place) => drawFriendCard(ctx, friend, ...place),
      ),
      captioned(
        t("seat.car", { animals: herd(car) }),
        (ctx, ...place) => drawJeep(ctx, fill, car, ...place),
      ),
      missionFigures(catalogue, missions),
    );
  },
};
