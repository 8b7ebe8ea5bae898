/** Making a table, and taking a seat at one. */

/** @import { GameInfo, Level, Options, Settings } from "../types/protocol.d.ts" */
/** @import { Player } from "../net/players.js" */
import { recall } from "../kit/storage.js";
import { call, callWithRetry, serverInfo } from "../net/api.js";
import { keep } from "../net/saved-matches.js";
import { identityOf } from "../ui/identity.js";

/** @typedef {{ options?: Options, settings?: Partial<Settings> }} Choices */

/** @type {Level[]} */
export const LEVELS = ["easy", "normal", "hard", "random"];

/** @param {GameInfo} info What was remembered, less any option that the game no longer has. */
export function lastChoices({ id, options }) {
  const last = recall(`${id}.choices`, /** @type {Choices} */ ({}));
  const valid = Object.entries(last.options ?? {})
    .filter(([name, value]) => options[name]?.choices.includes(value));
  // A table is private unless its host lists this very one.
  return { options: Object.fromEntries(valid), settings: { ...last.settings, listed: false } };
}

/** @param {Player} player */
const seatFor = (player) => ({ ...identityOf(player), token: player.key });

/**
 * Make a table and seat the others: players at this device, and bots by level. Returns its code.
 * @param {string} game
 * @param {Player} host
 * @param {Choices & { others?: (Player | Level)[], start?: boolean, guided?: boolean, first?: number }} table
 * @returns {Promise<string>}
 */
export async function openTable(game, host, { others = [], start, guided, ...choices }) {
  const body = { game, ...seatFor(host), ...choices };
  const { match, token } = (await serverInfo()).passphrase
    ? await (await import("../ui/passphrase.js")).postGuarded("matches", body)
    : await call("POST", "matches", { body });
  if (guided) keep(match, { guided });
  for (const other of others) {
    if (typeof other !== "string") await takeSeat(match, other);
    else await call("POST", `matches/${match}/seats`, { token, body: { bot: other } });
  }
  if (start) await callWithRetry("POST", `matches/${match}/start`, { token, body: {} });
  return match;
}

/**
 * A key holds one seat at a table, so asking again after a lost answer takes no second one.
 * @param {string} match
 * @param {Player} player
 * @param {{ seat: number, seq: number }} [wish] A vacant seat, and when it was seen.
 */
export const takeSeat = (match, player, wish) =>
  callWithRetry("POST", `matches/${match}/seats${wish ? `?seq=${wish.seq}` : ""}`, {
    body: { ...seatFor(player), seat: wish?.seat },
  });
