/** What this device knows of a match that the server's list of a player's games does not. */

import { recall, remember } from "../kit/storage.js";
import { keys } from "./players.js";

/**
 * @typedef {object} SavedMatch One with no tokens and no `guided` is a record that was opened here.
 * @property {string} match
 * @property {string[]} tokens Each holds one seat, which no player's key is known to hold yet.
 *   They come from the first release, or from a seat's link.
 * @property {boolean} [guided] Whether it is played with tips.
 * @property {string} [owner] The token that deletes an opened record.
 */

const MOST_WITHOUT_TOKENS = 200;

/** @returns {SavedMatch[]} The newest first. */
export const savedMatches = () => recall("matches", []);

/** @type {(match: string) => SavedMatch} */
export const kept = (match) =>
  savedMatches().find((one) => one.match === match) ?? { match, tokens: [] };

/** @param {string} match */
const others = (match) => savedMatches().filter((one) => one.match !== match);

/** @type {(match: string, change?: Partial<SavedMatch>) => void} */
export const keep = (match, change) =>
  remember(
    "matches",
    [{ ...kept(match), ...change }, ...others(match)]
      .filter(({ tokens }, index) => tokens.length || index < MOST_WITHOUT_TOKENS),
  );

/** @type {(match: string, token: string) => void} A player's key needs no keeping here. */
export const keepToken = (match, token) => {
  if (keys().includes(token)) return;
  keep(match, { tokens: [...new Set([...kept(match).tokens, token])] });
};

/** @type {(match: string, token: string | null) => void} */
export const dropToken = (match, token) => {
  const saved = kept(match), tokens = saved.tokens.filter((held) => held !== token);
  if (tokens.length === saved.tokens.length) return;
  if (tokens.length || saved.guided) keep(match, { tokens });
  else forget(match);
};

/** @param {string} match */
export const forget = (match) => remember("matches", others(match));
