/** Safari's awards, moves and reasons, as small pictures. */

/** @import { Coach, Drawing } from "../../review/coach.d.ts" */
/** @import { SafariCatalogue, SafariPublic } from "../../types/safari.d.ts" */
import { t } from "../../kit/i18n.js";
import { SEAT_COLOURS } from "../../kit/palette.js";
import { explainer, marked, prop, ROW_EMBLEMS, rowStep } from "../zoo/coach.js";
import { herd } from "../zoo/phrases.js";
import { drawJeep } from "./jeep.js";

/** @type {(...passengers: string[]) => Drawing} */
const jeep = (...passengers) => (ctx) => drawJeep(ctx, SEAT_COLOURS.red.fill, passengers, 0, 0, 46);

/** @type {Coach<SafariPublic, unknown, SafariCatalogue>} */
export default {
  emblems: {
    ...ROW_EMBLEMS,
    friends: marked(prop("rabbit"), "bow"),
    tokens: prop("token", 40),
    drops: marked(prop("sheep"), "down"),
    rides: jeep("pig", "chicken", "monkey"),
    tiles: marked(jeep(), "die6"),
  },

  step(move, catalogue) {
    const { action: [verb, first, second, third], game, seat } = move;
    /** @type {(draw: Drawing, detail?: string) => ReturnType<Coach["step"]>} */
    const shown = (draw, detail) => ({ draw, caption: t(`step.${verb}`, { n: first }), detail });
    /** @param {number} tile */
    const place = (tile) =>
      t("tile.plain", { n: tile + 1, kind: t(`kind.${game.tiles[tile].kind}`) });
    switch (verb) {
      case "park":
        return shown(marked(jeep(), "start"), place(+first));
      case "roll":
        return shown(marked(prop("die5", 34), "die2"));
      case "draw":
        return shown(prop("bag"));
      case "drive": {
        const tile = ((game.players[seat].tile ?? 0) + +first) % Object.keys(game.tiles).length;
        return shown(marked(prop(game.tiles[tile].kind, 40), `die${first}`), place(tile));
      }
      case "pick":
      case "drop":
        return shown(marked(prop(first), verb === "pick" ? "up" : "down"), herd([String(first)]));
      case "swap":
        return shown(marked(prop(third), "swap"), herd([String(second), String(third)]));
    }
    return rowStep(move, catalogue);
  },

  explain: explainer({
    end_ahead: marked(prop("start"), "star"),
    end_later: jeep(),
    take_token: prop("token", 40),
    roll_dice: marked(prop("die5", 34), "die2"),
    draw_animal: prop("bag"),
  }),
};
