/** Fetches as much of a match's past as this screen may show. */

/** @import { History } from "../types/protocol.d.ts" */
/** @import { Viewer } from "../net/viewer.js" */
/** @import { MatchScreen } from "../screens/match.js" */
import { inCommon } from "../table/holder.js";
import { unfold } from "./moments.js";

export { missed, viewAt } from "./moments.js";

/**
 * Every hand of a finished match. Of a running one, the past of the device's one seat, which is
 * then named; on a shared device, which may be in anyone's hands, only what is public.
 * @param {MatchScreen} screen
 * @param {boolean} [advised] With those seats' advice, if the board draws it.
 */
export async function loadMoments({ client, bundle }, advised = false) {
  const advice = `advice=${Number(advised && !!bundle.game.showsPastAdvice)}`;
  /** @type {(viewer: Viewer, query?: string) => Promise<History>} */
  const get = (viewer, query = "") => viewer.call("GET", `/history?${advice}${query}`);
  if (client.lead.table.result) {
    return { moments: unfold(await get(client.lead, "&seat=all")), seat: null, over: true };
  }
  const [own, other] = await Promise.all(client.viewers.slice(0, 2).map((one) => get(one)));
  const moments = unfold(own, bundle.game.fleeting);
  if (!other) return { moments, seat: own.seat ?? null, over: false };
  const shared = inCommon(moments, other.steps);
  return {
    moments: shared.map((one) => ({ ...one, hands: {}, advice: {} })),
    seat: null,
    over: false,
  };
}
