/** Sheets and notices. Safari 15.0 has no `<dialog>`. */

/** @import { Child } from "../kit/dom.js" */
import { fill, h } from "../kit/dom.js";
import { has, t } from "../kit/i18n.js";
import { Refusal } from "../net/refusal.js";
import { button } from "./controls.js";

/** @type {(() => void)[]} */
const open = [];

/**
 * Open a modal sheet; returns a way to close it.
 * @param {string} title
 * @param {Child} content
 * @param {{ kind?: string, closed?: () => void }} [options]
 */
export function sheet(title, content, { kind = "", closed } = {}) {
  const opener = document.activeElement;
  const panel = h(
    "div",
    {
      class: `sheet ${kind}`,
      role: "dialog",
      "aria-modal": true,
      "aria-label": title,
      tabindex: -1,
    },
    h(
      "div",
      "sheet-head",
      h("h2", null, title),
      button(t("ui.close"), close, { icon: "close", bare: true, key: "close" }),
    ),
    h("div", { class: "sheet-body", tabindex: 0 }, content),
  );
  const backdrop = h("div", {
    class: "backdrop",
    "data-guarded": true,
    onclick: (/** @type {Event} */ event) => event.target === backdrop && close(),
  }, panel);

  /** @param {KeyboardEvent} event */
  function keys(event) {
    if (open[open.length - 1] !== close || event.isComposing) return;
    if (event.key === "Escape") close();
    if (event.key !== "Tab") return;
    const stops = [...panel.querySelectorAll("button, a, input, select, summary, .sheet-body")]
      .filter((stop) => stop.getClientRects().length && !stop.matches(":disabled"));
    const [near, far] = event.shiftKey ? [stops.length - 1, 0] : [0, stops.length - 1];
    const focused = document.activeElement;
    if (focused !== stops[far] && focused !== panel && panel.contains(focused)) return;
    /** @type {HTMLElement} */ (stops[near]).focus();
    event.preventDefault();
  }

  function close() {
    if (!open.includes(close)) return;
    open.splice(open.indexOf(close), 1);
    removeEventListener("keydown", keys);
    backdrop.remove();
    shade();
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    closed?.();
  }

  open.push(close);
  addHistoryEntry();
  addEventListener("keydown", keys);
  document.body.append(backdrop);
  shade();
  panel.focus();
  return close;
}

/** Put all but the top layer out of reach. */
function shade() {
  const all = [...document.querySelectorAll("#app, .backdrop")];
  all.forEach((one, index) => one.toggleAttribute("inert", index < all.length - 1));
}

/** So that Back closes a sheet, and does not leave the screen. See the router. */
function addHistoryEntry() {
  if (!history.state?.sheet) history.pushState({ ...history.state, sheet: true }, "");
}

export const sheetIsOpen = () => open.length > 0;

/** What lies over a screen and under its sheets. @type {(() => void)[]} */
const layers = [];

/** @type {(leave: () => void, signal: AbortSignal) => void} Back calls `leave`, until the signal. */
export const onBack = (leave, signal) => {
  layers.push(leave);
  addHistoryEntry();
  signal.addEventListener("abort", () => layers.splice(layers.indexOf(leave), 1));
};

/** Close the top sheet, or else leave the top layer. False if there is neither. */
export function stepBack() {
  const step = [...layers, ...open].pop();
  step?.();
  if (layers.length || open.length) addHistoryEntry();
  return !!step;
}

export function closeSheets() {
  for (const close of [...open].reverse()) close();
}

/**
 * @param {string} action Both the title and the button that agrees.
 * @param {string} consequence
 * @param {AbortSignal} [withdrawn] Closes the question, as a no.
 * @returns {Promise<boolean>}
 */
export function confirmed(action, consequence, withdrawn) {
  return new Promise((answer) => {
    const agree = () => {
      answer(true);
      close();
    };
    const close = sheet(action, [
      h("p", null, consequence),
      h(
        "div",
        "row",
        button(t("ui.cancel"), () => close()),
        button(action, agree, { primary: true, key: "confirm" }),
      ),
    ], { closed: () => answer(false) });
    withdrawn?.addEventListener("abort", close);
  });
}

export const clearNotice = () => document.querySelector(".notice")?.remove();

/** @param {string} text Shown for as long as it takes to read. */
export function notice(text) {
  const note = h("p", "notice", text);
  fill(/** @type {HTMLElement} */ (document.getElementById("notices")), note);
  setTimeout(() => note.remove(), 3000 + 50 * text.length);
}

/** @param {unknown} error A refusal in the player's words; nothing for any other error. */
export function explain(error) {
  if (!(error instanceof Refusal)) return;
  const { code, cause, entry, message } = error.problem;
  const key = [`cause.${cause}`, `refusal.${code}`].find(has);
  return (key ? t(key) : message) + (entry ? t("cause.at_entry", { entry }) : "");
}

/** @param {unknown} error Says why, and returns whether it was a refusal rather than a fault. */
export function complain(error) {
  const reason = explain(error);
  notice(reason ?? t("ui.went_wrong"));
  return reason !== undefined;
}
