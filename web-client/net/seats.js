/** Finds the seats that this device holds at a match. */

/** @import { Summary } from "../types/protocol.d.ts" */
import { callWithRetry } from "./api.js";
import { keys } from "./players.js";
import { kept } from "./saved-matches.js";

/** @typedef {{ token: string | null, summary: Summary }} Lookup */

/**
 * The match's summary as each of this device's tokens sees it. There is always one.
 * @param {string} match
 * @returns {Promise<Lookup[]>}
 */
export async function lookUp(match) {
  const tokens = [...keys(), ...kept(match).tokens], path = `matches/${encodeURIComponent(match)}`;
  const lookups = await Promise.all((tokens.length ? tokens : [null]).map(async (token) => ({
    token,
    summary: await callWithRetry("GET", path, { token }),
  })));
  // Before the start, numbers from two moments cannot be compared: someone may have left between.
  const [{ summary: { seq } }] = lookups;
  const torn = lookups.some(({ summary }) => summary.status === "open" && summary.seq !== seq);
  return torn ? lookUp(match) : lookups;
}

/**
 * One token for each seat, in the table's order. A player's key is preferred.
 * @param {Lookup[]} lookups
 */
export const seatTokens = (lookups) =>
  Object.keys(lookups[0].summary.seats)
    .flatMap((seat) => lookups.find(({ summary }) => summary.seat === Number(seat))?.token ?? []);
