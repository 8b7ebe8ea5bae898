/** The page's query names the screen, so that the app works under any path. */

import { fill, h } from "../kit/dom.js";
import { unstored } from "../kit/storage.js";
import { closeSheets } from "./dialog.js";

/**
 * @typedef {object} Route
 * @property {HTMLElement} root
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Fires when the player goes elsewhere.
 */

/** @type {(query: URLSearchParams) => Promise<{ default: (route: Route) => Promise<void> }>} */
let pick;
/** @type {(root: HTMLElement, error: unknown) => void} */
let showError;
let current = new AbortController();

/**
 * @param {typeof pick} screens
 * @param {typeof showError} onError
 */
export function startRouter(screens, onError) {
  pick = screens;
  showError = onError;
  addEventListener("popstate", showScreen);
  showScreen();
}

/** Show the address's screen afresh. */
export async function showScreen() {
  current.abort();
  closeSheets();
  history.replaceState({ unstored }, "");
  const { signal } = current = new AbortController();
  const query = new URLSearchParams(location.search);
  const root = h("div", "screen", h("div", "spinner"));
  fill(/** @type {HTMLElement} */ (document.getElementById("app")), root);
  document.title = "Zootable";
  scrollTo(0, 0);
  try {
    const screen = await pick(query);
    if (!signal.aborted) await screen.default({ root, query, signal });
  } catch (error) {
    if (!signal.aborted) showError(root, error);
  }
}

/** @param {Record<string, string | number>} query */
export function address(query) {
  const pairs = Object.entries(query).map(([name, value]) => [name, String(value)]);
  return pairs.length ? `?${new URLSearchParams(pairs)}` : "./";
}

/** @param {Record<string, string | number>} query */
export function go(query, replace = false) {
  history[replace ? "replaceState" : "pushState"]({ unstored }, "", address(query));
  showScreen();
}

/** @param {Record<string, string | number>} query Changes the address, and not the screen. */
export function rename(query) {
  history.replaceState({ unstored }, "", address(query));
}

/** @param {Record<string, string | number>} query The attributes of a link within the app. */
export const linkTo = (query) => ({
  href: address(query),
  onclick(/** @type {MouseEvent} */ event) {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    go(query);
  },
});
