/** The clubs that this device organises or has joined. It keeps no member's name. */

import { recall, remember } from "../kit/storage.js";

/**
 * @typedef {object} SavedClub
 * @property {string} club
 * @property {string} [name]
 * @property {string} [token] The organiser's.
 * @property {string} [join] The join code.
 * @property {string} [secret] What this device's seats are claimed with.
 * @property {number} [table] The table that it last served.
 * @property {number} [member] Whose phone it is.
 * @property {number} [round] The round in which it last had seats.
 * @property {boolean} [displaced] Its seats went to another device, so it takes none unasked.
 * @property {{ day: string, members: number[] }} [absent]
 */

/** @returns {SavedClub[]} The last used first. */
export const savedClubs = () => recall("clubs", []);

/** @type {(club: string) => SavedClub} */
export const savedClub = (club) => savedClubs().find((one) => one.club === club) ?? { club };

/** @param {string} club */
const others = (club) => savedClubs().filter((one) => one.club !== club);

/** @type {(club: string, change: Partial<SavedClub>) => void} */
export const saveClub = (club, change) =>
  remember("clubs", [{ ...savedClub(club), ...change }, ...others(club)]);

/** @param {string} club */
export const forgetClub = (club) => remember("clubs", others(club));
