/**
 * The people who play on this device. A player's key is their token at every table.
 *
 * Safari deletes a site's storage after a week away, but not a cookie that the server set, so the
 * server is asked to keep a copy in one.
 */

/** @import { DevicePlayers } from "../types/protocol.d.ts" */
import { recall, remember } from "../kit/storage.js";
import { call, randomHex } from "./api.js";

/** @typedef {{ name: string, avatar?: string, key?: string }} Identity */
/**
 * @typedef {object} Player
 * @property {string} key
 * @property {string} name Empty until they have been asked.
 * @property {string} [avatar]
 * @property {string} [next] The key that is replacing `key`, until the server has moved every seat.
 * @property {boolean} [alerts]
 */

export const MAX_NAME = 24;
const MOST_IN_COOKIE = 16;
const DAY = 86_400_000;

/** @returns {Player[]} Whoever played last comes first. */
export const players = () => recall("players", []);

/** Every key that may hold a seat. */
export const keys = () => players().flatMap(({ key, next }) => next ? [key, next] : [key]);

/** @param {string | null} key */
export const playerWith = (key) => players().find((one) => key === one.key || key === one.next);

/** @param {{ key: string }} player Enough of a key to know it again, and too little to use it. */
const tagOf = ({ key }) => key.slice(0, 8);

/** @param {Player[]} all */
export function savePlayers(all) {
  const gone = players().filter((old) => !all.some(({ key }) => key === old.key));
  // Or else the cookie would bring them back.
  if (gone.length) remember("dropped", [...recall("dropped", []), ...gone.map(tagOf)]);
  remember("players", all);
  syncCookie();
}

/** @type {(key: string, change: Partial<Player>) => void} */
export const changePlayer = (key, change) =>
  savePlayers(players().map((one) => one.key === key ? { ...one, ...change } : one));

/** @param {Player} player Who the next game is for. */
export const putFirst = (player) =>
  savePlayers([player, ...players().filter(({ key }) => key !== player.key)]);

/**
 * The player with this key or name, else the one who has no name yet, else a new one. A namesake
 * of someone seated gets a number, as at the table.
 * @param {Identity} who
 * @param {(string | null)[]} [seated] Keys that belong to someone else at the table.
 */
export function playerFor({ name: wish, avatar, key }, seated = []) {
  const free = players().filter((one) => !seated.includes(one.key));
  /** @param {string} name */
  const isSeated = (name) =>
    players().some((one) => one.name === name) && !free.some((one) => one.name === name);
  let name = wish;
  for (let n = 2; wish && isSeated(name); n++) {
    name = `${[...wish].slice(0, MAX_NAME - 3).join("")} ${n}`;
  }
  const known = free.find((one) => one.key === key) ?? free.find((one) => one.name === name) ??
    free.find((one) => !one.name);
  const player = { key: randomHex(16), ...known, name, avatar: avatar ?? known?.avatar };
  if (known) changePlayer(known.key, player);
  else savePlayers([...players(), player]);
  return player;
}

/** Whoever played last, made without asking if nobody has. */
export const currentPlayer = () => players()[0] ?? playerFor({ name: "" });

/** Wait for this before making a player: the device may have forgotten one. */
export async function restorePlayers() {
  const synced = syncCookie();
  if (players().length) return;
  await synced;
  // The first release kept a name, and no key.
  const me = recall("me", /** @type {Identity | null} */ (null));
  if (me && !players().length) playerFor(me);
  if (me) remember("me", null);
}

let syncing = Promise.resolve();

/** A failure is made up for at the next change or page load. */
const syncCookie = () => syncing = syncing.then(writeCookie).catch(() => {});

async function writeCookie() {
  const copy = () =>
    players().slice(0, MOST_IN_COOKIE).map(({ key, name, avatar }) => ({ key, name, avatar }));
  // Written anew each day, so that it never expires while in use.
  const stamp = () => JSON.stringify([Math.floor(Date.now() / DAY), copy()]);
  if (recall("cookie", "") === stamp()) return;
  /** @type {DevicePlayers} */
  const kept = await call("POST", "device/restore", { body: {} });
  /** @type {string[]} */
  const dropped = recall("dropped", []);
  const lost = kept.players.filter((one) => !playerWith(one.key) && !dropped.includes(tagOf(one)));
  if (lost.length) {
    remember("players", [...players(), ...lost.map((one) => ({ name: "", ...one }))]);
  }
  if (!players().length && !kept.players.length) return;
  const written = stamp();
  await call("PUT", "device/players", { body: { players: copy() } });
  remember("cookie", written);
}
