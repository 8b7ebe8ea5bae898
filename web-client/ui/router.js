/**
 * The page's query names the screen, so that the app works under any path.
 *
 * Each showing of a screen has an id in its history entry. A sheet, or a layer such as a look back,
 * adds one more entry with that id, so that Back closes it and stays on the screen.
 */

import { fill, h } from "../kit/dom.js";
import { unstored } from "../kit/storage.js";
import { closeSheets, stepBack } from "./dialog.js";

/**
 * @typedef {object} Route
 * @property {HTMLElement} root
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Fires when the player goes elsewhere.
 */

/** @typedef {Record<string, string | number>} Query */

/** @type {(query: URLSearchParams) => Promise<{ default: (route: Route) => Promise<void> }>} */
let pick;
/** @type {(root: HTMLElement, error: unknown) => void} */
let showError;
let current = new AbortController();
let shown = { id: 0, href: "" };
/** Where to go once a sheet's entry has been left. */
let afterBack = /** @type {(() => void) | null} */ (null);

/**
 * @param {typeof pick} screens
 * @param {typeof showError} onError
 */
export function startRouter(screens, onError) {
  pick = screens;
  showError = onError;
  addEventListener("popstate", onHistoryMove);
  showScreen();
}

function onHistoryMove() {
  const next = afterBack;
  afterBack = null;
  if (next) return next();
  if (history.state?.id !== shown.id) return showScreen();
  if (history.state.sheet) return;
  setAddress(shown.href);
  // A sheet that was closed by a tap leaves its entry behind, which is no step of its own.
  if (!stepBack()) history.back();
}

/** @param {string} href */
function setAddress(href) {
  history.replaceState({ id: Math.random(), ...history.state, unstored }, "", href);
  shown = { id: history.state.id, href: location.href };
}

/** Show the address's screen afresh. */
export async function showScreen() {
  current.abort();
  closeSheets();
  setAddress(location.href);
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

/** @param {Query} query */
export function address(query) {
  const pairs = Object.entries(query).map(([name, value]) => [name, String(value)]);
  return pairs.length ? `?${new URLSearchParams(pairs)}` : "./";
}

/** @type {(query: Query, replace?: boolean, fragment?: string) => void} */
export const go = (query, replace = false, fragment = "") => {
  const onSheetEntry = history.state?.sheet;
  if (replace && onSheetEntry) {
    current.abort();
    if (!afterBack) history.back();
    afterBack = () => go(query, true, fragment);
    return;
  }
  const method = replace || onSheetEntry ? "replaceState" : "pushState";
  history[method](null, "", address(query) + fragment);
  showScreen();
};

/** @param {Query} query Changes the address, and not the screen. */
export const rename = (query) => setAddress(address(query));

/** @param {Query} query The attributes of a link within the app. */
export const linkTo = (query) => ({
  href: address(query),
  onclick(/** @type {MouseEvent} */ event) {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    go(query);
  },
});
