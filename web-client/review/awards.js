/** Each player's award, for the results. */

/** @import { MatchScreen } from "../screens/match.js" */
/** @import { Awards } from "../types/protocol.d.ts" */
import { loadCoach } from "../games/registry.js";
import { fill } from "../kit/dom.js";
import { loadMoreWords } from "../kit/i18n.js";
import { Refusal } from "../net/refusal.js";
import { awardParts } from "./pictures.js";

/** @type {(screen: MatchScreen, places: HTMLElement[]) => Promise<void>} Fill them, by seat. */
export const showAwards = async ({ client, bundle }, places) => {
  try {
    /** @type {[Awards, Awaited<ReturnType<typeof loadCoach>>, void]} */
    const [{ awards }, coach] = await Promise.all([
      client.lead.call("GET", "/awards"),
      loadCoach(bundle.info.id, bundle.rules, () => places[0].isConnected),
      loadMoreWords("awards"),
    ]);
    if (!places[0].isConnected) return;
    places.forEach((place, seat) => fill(place, awardParts(coach, awards[seat], 56)));
  } catch (error) {
    for (const place of places) place.remove();
    // The results are whole without them, so a busy server is not worth a word.
    if (!(error instanceof Refusal)) throw error;
  }
};
