/** Moving seats to a player's key: from a seat's own token, or from their old key. */

/** @import { Summary } from "../types/protocol.d.ts" */
/** @import { Player } from "./players.js" */
import { call, callWithRetry, randomHex } from "./api.js";
import { changePlayer, currentPlayer, playerFor, players } from "./players.js";
import { refused } from "./refusal.js";
import { dropToken, forget, kept, savedMatches } from "./saved-matches.js";

/**
 * Give the key a new value, which shuts every other device out. The new one is stored first, and
 * both are tried at tables until the server has answered, so a lost answer loses no seat.
 * @param {string} key
 */
export async function replaceKey(key) {
  const player = players().find((one) => one.key === key);
  if (!player) return;
  const { next = randomHex(16) } = player;
  changePlayer(key, { next });
  await callWithRetry("POST", "me/key", { token: key, body: { token: next } });
  changePlayer(key, { key: next, next: undefined });
}

let working = Promise.resolve();

/**
 * Finish what was left half done, and adopt every saved token. What fails is tried next time.
 * @param {string} [only] One match's tokens.
 */
export const settleKeys = (only) =>
  working = working.then(async () => {
    for (const { key, next } of players()) if (next) await replaceKey(key);
    // Adopting counts as activity, so going from the oldest keeps the games in their order.
    for (const { match } of [...savedMatches()].reverse()) {
      if (match === (only ?? match)) await adopt(match).catch((error) => skip(match, error));
    }
  }).catch(() => {});

/** @type {(match: string, error: unknown) => void} */
const skip = (match, error) => {
  if (refused(error, "offline", "unavailable", "rate_limited")) throw error;
  if (refused(error, "no_such_match")) forget(match);
};

/** @param {string} match A token is dropped only once a key holds its seat, or it holds none. */
async function adopt(match) {
  for (const token of kept(match).tokens) {
    /** @type {Summary} */
    const summary = await call("GET", `matches/${match}`, { token });
    if (summary.seat !== undefined) await addKey(summary, summary.seat, token);
    dropToken(match, token);
  }
}

/** @type {(summary: Summary, seat: number, token: string) => Promise<void>} */
const addKey = async ({ match, seats }, seat, token) => {
  const alone = Object.values(seats).filter(({ bot, away }) => !bot || away).length === 1;
  /** @type {string[]} */
  const seated = [];
  // A game against robots was played under an animal's name by whoever had the device.
  const named = players().some(({ name }) => name === seats[seat].name);
  let player = alone && !named ? currentPlayer() : playerFor(seats[seat]);
  for (;; player = playerFor(seats[seat], seated)) {
    try {
      return await call("POST", `matches/${match}/keys`, { token, body: { token: player.key } });
    } catch (error) {
      if (!refused(error, "already_seated")) throw error;
      seated.push(player.key);
    }
  }
};

/** @param {Player[]} some The fragment of a link that copies these players to another device. */
export const keyFragment = (some) =>
  "#" + new URLSearchParams(
    some.flatMap(({ key, name, avatar = "" }) => Object.entries({ key, name, avatar })),
  );

/**
 * The players in such a fragment; none if any part is damaged.
 * @param {string} fragment
 * @returns {Player[]}
 */
export function playersIn(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  const found = fields.getAll("key").map((key, index) => ({
    key,
    name: fields.getAll("name")[index] ?? "",
    avatar: fields.getAll("avatar")[index] || undefined,
  }));
  const sound = found.every(({ key, name, avatar = "a" }) =>
    /^[!-~]{22,256}$/.test(key) && /^\P{Cc}{0,24}$/u.test(name) &&
    /^[a-z][a-z_]{0,23}$/.test(avatar)
  );
  return sound && found.length <= 64 ? found : [];
}
