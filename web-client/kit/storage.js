/** What this device remembers. Where storage is blocked, it lasts as long as the tab. */

const PREFIX = "zootable.";

/** The history entry keeps a copy of what could not be stored, so that it survives a reload. */
export const unstored = /** @type {Record<string, unknown>} */ ({ ...history.state?.unstored });

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function recall(key, fallback) {
  if (key in unstored) return /** @type {T} */ (unstored[key]);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    delete unstored[key];
  } catch {
    unstored[key] = value;
    history.replaceState({ ...history.state, unstored }, "");
  }
}
