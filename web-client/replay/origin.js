/** Where a fork came from. Only this device knows: a match's code lets anyone watch it. */

import { t } from "../kit/i18n.js";
import { recall, remember } from "../kit/storage.js";
import { button } from "../ui/controls.js";
import { go } from "../ui/router.js";

/** @typedef {{ m: string, at: number }} Origin */

const MOST = 100;

/** @returns {[string, Origin][]} */
const origins = () => recall("origins", []);

/** @type {(fork: string, origin: Origin) => void} */
export const keepOrigin = (fork, origin) =>
  remember("origins", [[fork, origin], ...origins()].slice(0, MOST));

/** @param {string} match A way back to the moment that it plays on from, if it is a fork. */
export function originButton(match) {
  const origin = origins().find(([fork]) => fork === match)?.[1];
  return !!origin && button(t("table.origin"), () => go(origin), { icon: "fork", key: "origin" });
}
