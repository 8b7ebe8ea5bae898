/** How a table is run, in plain words. */

/** @import { Settings } from "../types/protocol.d.ts" */
import { t } from "../kit/i18n.js";
import { field } from "./controls.js";

const CLOCKS = [0, 15, 30, 60, 120, 300];
const PACES = { slow: 1600, normal: 800, quick: 300, instant: 0 };

/** @typedef {((change: Partial<Settings>) => unknown) | null} Change Null for a guest. */

/** @type {(settings: Settings, change: Change) => HTMLElement[]} */
export const settingFields = (settings, change) => [
  ...playFields(settings, change),
  ...["spectators", ...settings.spectators ? ["cheers"] : [], "listed"].map((name) =>
    settingField(settings, change, /** @type {keyof Settings} */ (name))
  ),
];

/** @type {(settings: Settings, change: Change, name: keyof Settings, choices?: [number, string][]) => HTMLElement} */
const settingField = (settings, change, name, choices) =>
  // Only `cheers` may be left out, and is then on.
  field(
    `setting.${name}`,
    settings[name] ?? true,
    change && ((to) => change({ [name]: to })),
    choices,
  );

/**
 * The settings that bear on play, and not on who may look.
 * @param {Settings} settings
 * @param {Change} change
 */
export function playFields(settings, change) {
  const setting = settingField.bind(null, settings, change);
  const seconds = (/** @type {number} */ n) => t("setting.seconds", { n });
  /** A table made by another client may have a figure that our lists lack. */
  const including = (
    /** @type {number[]} */ usual,
    /** @type {number} */ now,
  ) => [...new Set([...usual, now])];
  const clock = (/** @type {number} */ n) =>
    !n ? t("setting.off") : n % 60 ? seconds(n) : t("setting.minutes", { n: n / 60 });
  const pace = (/** @type {number} */ ms) => {
    const named = Object.entries(PACES).find(([, usual]) => usual === ms);
    return named ? t(`setting.pace.${named[0]}`) : seconds(ms / 1000);
  };
  return [
    setting("undo"),
    setting("hints"),
    setting("clock", including(CLOCKS, settings.clock).map((n) => [n, clock(n)])),
    setting("pace", including(Object.values(PACES), settings.pace).map((ms) => [ms, pace(ms)])),
  ];
}
