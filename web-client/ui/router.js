/** The page's query names the screen, so that the app works under any path. */

import { fill, h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { unstored } from "../kit/storage.js";
import { button } from "./controls.js";
import { closeSheets, explain } from "./dialog.js";
import { page } from "./page.js";

/**
 * @typedef {object} Visit
 * @property {HTMLElement} root
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Fires when the player goes elsewhere.
 */

/** @type {(query: URLSearchParams) => Promise<{ default: (visit: Visit) => Promise<void> }>} */
let pick;
let current = new AbortController();

/** @param {typeof pick} screens */
export function startRouter(screens) {
  pick = screens;
  addEventListener("popstate", reopen);
  reopen();
}

/** Show the address's screen afresh. */
export async function reopen() {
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
    if (!signal.aborted) deadEnd(root, error);
  }
}

/**
 * @param {HTMLElement} root
 * @param {unknown} error
 */
export function deadEnd(root, error) {
  const reason = explain(error);
  if (!reason) console.error(error);
  closeSheets();
  fill(
    root,
    page(h(
      "section",
      "panel centred",
      h("h1", null, t("ui.sorry")),
      h("p", { role: "alert" }, reason ?? t("refusal.offline")),
      h(
        "div",
        "row",
        button(t("ui.try_again"), () => location.reload()),
        button(t("ui.home"), () => go({}), { icon: "home", primary: true }),
      ),
    )),
  );
}

/** @param {Record<string, string | number>} query */
export function address(query) {
  const pairs = Object.entries(query).map(([name, value]) => [name, String(value)]);
  return pairs.length ? `?${new URLSearchParams(pairs)}` : "./";
}

/** @param {Record<string, string | number>} query */
export function go(query, replace = false) {
  history[replace ? "replaceState" : "pushState"]({ unstored }, "", address(query));
  reopen();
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
