/** The last entry of each match that this device has shown, so that it knows what was missed. */

import { recall, remember } from "../kit/storage.js";

const MOST = 200;

/** @returns {[string, number][]} Newest first. */
const all = () => recall("seen", []);

/** @param {string} match */
export const lastSeen = (match) => all().find(([one]) => one === match)?.[1];

/** @type {(match: string, seq: number) => void} */
export const markSeen = (match, seq) => {
  if (lastSeen(match) === seq) return;
  remember("seen", [[match, seq], ...all().filter(([one]) => one !== match)].slice(0, MOST));
};
