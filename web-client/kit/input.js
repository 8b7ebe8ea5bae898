/**
 * What hands and keys do to the page. It watches all of it, because the two halves of a double tap
 * often land on different things. For a board's targets and its ordinary buttons alike:
 *
 * - For half a second after a tap, another at that place chooses nothing. One elsewhere counts at
 *   once, and so does one on a neighbouring target that was already there.
 * - A long press is one tap, on what was there when the finger landed.
 * - A resting thumb chooses nothing, and other fingers tap as usual.
 *
 * Anywhere on the page, a tap is for the button that it landed on, even if that is drawn again
 * before the finger lifts. It is never for another that has moved into its place.
 */

import { isTap, Presses } from "./presses.js";

/** Where a stray tap would cost a move or show a secret. */
const GUARDED = ".board, .curtain, [data-guarded]";

export const presses = new Presses();

/** @param {PointerEvent} event */
export const pressOf = (event) => presses.down.get(event.pointerId);

/** Whether the last input was a key. Safari 15.0 has no `:focus-visible` to say so. */
export let byKeyboard = false;
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(type, () => {
    byKeyboard = type === "keydown";
    document.documentElement.toggleAttribute("data-keyboard", byKeyboard);
  }, true);
}

/** Whether the click that the browser makes of the press that has just lifted is unwanted. */
let unwanted = false;
/** Asked as a press lands, since a tap may take its own button off the page. */
const guarded = /** @type {WeakSet<Element>} */ (new WeakSet());

/** @param {HTMLElement} button */
const identity = (button) => button.dataset.key ?? button.textContent;

/** @param {HTMLElement} old A button that has left the page. */
function wasDrawnAgain(old) {
  /** @type {NodeListOf<HTMLElement>} */
  const buttons = document.querySelectorAll("body > :not([inert]) :is(button:enabled, a)");
  return [...buttons].some((one) => identity(one) === identity(old));
}

/** @param {PointerEvent} event */
const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

addEventListener("pointerdown", (event) => {
  unwanted = false;
  const on = event.target;
  if (event.button !== 0 || !(on instanceof Element)) return;
  // The first finger down: any that are still listed lifted where the page could not see.
  if (event.isPrimary) presses.forget();
  if (on.closest(GUARDED)) guarded.add(on);
  const { last } = presses,
    press = presses.press(event.pointerId, pointOf(event), event.timeStamp, on);
  press.repeat &&= guarded.has(on) || last !== null && guarded.has(last.on);
}, true);

addEventListener("pointermove", (event) => presses.move(event.pointerId, pointOf(event)), true);

addEventListener("pointercancel", (event) => {
  const press = pressOf(event);
  if (press) press.moved = true;
  presses.lift(event.pointerId, event.timeStamp);
}, true);

addEventListener("pointerup", (event) => {
  presses.move(event.pointerId, pointOf(event));
  const crowded = presses.down.size > 1 || !event.isPrimary;
  const press = presses.lift(event.pointerId, event.timeStamp);
  if (!press || press.on.closest(".stage")) return;
  const button = /** @type {HTMLElement | null} */ (press.on.closest("button, a"));
  const gone = button?.isConnected === false;
  // Browsers make no click while another finger is down, nor on a button that has gone.
  if (button && isTap(press) && (gone ? wasDrawnAgain(button) : crowded)) button.click();
  unwanted = crowded || gone || press.repeat || press.resting && guarded.has(press.on);
}, true);

addEventListener("click", (event) => {
  // A key or a screen reader clicks with no `detail`.
  if (!unwanted || event.detail === 0) return;
  unwanted = false;
  event.preventDefault();
  event.stopPropagation();
}, true);
