/** @import { Game } from "../../kit/board.d.ts" */
/** @import { Catalogue, View } from "./terms.d.ts" */
import { t } from "../../kit/i18n.js";
import { DECKS } from "./art/cards.js";
import { mount } from "./board.js";
import { placesOf } from "./hexes.js";
import { seatLine, seatSheet } from "./players.js";
import { narrate } from "./wording.js";

/** @param {boolean} on */
const toggle = (on) => ({ default: on, choices: [false, true] });

/** @type {Game<View, Catalogue>} */
export default {
  mount,
  narrate,
  hasPlace: (event) => placesOf(event).length > 0,
  score: ({ game }, seat) => game.players[seat].score,
  breakdown({ game }, seat, { cards, emperor_points }) {
    const claimed = game.players[seat].done.map((id) => cards[id]);
    const rows = DECKS.map((deck) => {
      const own = claimed.filter((card) => card.deck === deck);
      const points = own.reduce((sum, card) => sum + card.points, 0);
      return { label: `${t(`deck.${deck}`)} × ${own.length}`, points };
    });
    if (game.emperor === seat) rows.push({ label: t("card.emperor"), points: emperor_points });
    return rows;
  },
  seatLine,
  seatSheet,
  lastRound: ({ game }) => game.emperor !== undefined,
  // A hand is on show at every moment.
  secret: () => true,
  showsPastAdvice: true,
  presets: {
    box: { tile_mix: "box", tie_break: "points", must_claim: false, redraw_met: false },
    article: { tile_mix: "article", tie_break: "cards", must_claim: true, redraw_met: true },
  },
  preferences: { confirm: toggle(true), auto_claim: toggle(false), auto_end: toggle(false) },
};
