/** Making a table, with the choices last used for its game. */

/** @import { GameInfo, Level, Options, Settings } from "../types/protocol.d.ts" */
/** @import { Identity } from "../ui/identity.js" */
import { recall } from "../kit/storage.js";
import { call, callWithRetry, randomHex } from "../net/api.js";
import { keep, keepToken } from "../net/saved-matches.js";
import { postGuarded } from "../ui/passphrase.js";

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

/**
 * Make a table and seat the others: people at this device, and bots by level. Returns its code.
 * @param {string} game
 * @param {Identity} host
 * @param {Choices & { others?: (Identity | Level)[], start?: boolean, guided?: boolean, first?: number }} table
 * @returns {Promise<string>}
 */
export async function openTable(game, host, { others = [], start, guided, ...choices }) {
  const { match, token } = await postGuarded("matches", { game, ...host, ...choices });
  keep(match, { tokens: [token], guided });
  for (const other of others) {
    if (typeof other !== "string") keepToken(match, await takeSeat(match, other));
    else await call("POST", `matches/${match}/seats`, { token, body: { bot: other } });
  }
  if (start) await callWithRetry("POST", `matches/${match}/start`, { token, body: {} });
  return match;
}

/**
 * The token is ours from the start, so asking again after a lost answer takes no second seat.
 * @param {string} match
 * @param {Identity & { seat?: number }} who
 */
export async function takeSeat(match, who, token = randomHex(16)) {
  await callWithRetry("POST", `matches/${match}/seats`, { body: { ...who, token } });
  return token;
}
