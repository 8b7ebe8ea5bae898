/** The matches that this device has sat at or opened, with its tokens, newest first. */

import { recall, remember } from "../kit/storage.js";

/** @typedef {{ match: string, tokens: string[], guided?: boolean }} Kept */

const MOST = 200;

/** @returns {Kept[]} */
export const keptMatches = () => recall("matches", []);

/** @type {(match: string) => Kept} */
export const kept = (match) =>
  keptMatches().find((one) => one.match === match) ?? { match, tokens: [] };

/** @param {string} match */
const others = (match) => keptMatches().filter((one) => one.match !== match);

/** @type {(match: string, change?: Partial<Kept>) => void} */
export const keep = (match, change) =>
  remember("matches", [{ ...kept(match), ...change }, ...others(match)].slice(0, MOST));

/** @type {(match: string, token: string) => void} */
export const keepToken = (match, token) =>
  keep(match, { tokens: [...new Set([...kept(match).tokens, token])] });

/** @type {(match: string, token: string | null) => void} */
export const dropToken = (match, token) =>
  keep(match, { tokens: kept(match).tokens.filter((held) => held !== token) });

/** @param {string} match */
export const forget = (match) => remember("matches", others(match));
