/** The real buttons that lie over a canvas, one for each thing that can be tapped. */

/** @import { Action } from "./board.d.ts" */
import { h } from "./dom.js";

/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

/**
 * @typedef {object} Target
 * @property {string} id The same from frame to frame. It becomes `data-target`.
 * @property {string} label What a screen reader says.
 * @property {number} x The centre, in the context's current transform.
 * @property {number} y
 * @property {number} width
 * @property {number} [height] Without it the target is round.
 * @property {() => void} tap
 * @property {Action} [action] What a tap plays or picks. It becomes `data-action`.
 * @property {Action[]} [leads] The actions that a tap is a step towards. It becomes `data-leads`.
 * @property {boolean} [pressed] For a choice that stays selected.
 * @property {boolean} [disabled] A tap only says why not.
 * @property {boolean} [repeats] Quick taps on it all count. Never for one that plays a move.
 */

/** @typedef {Target & { height: number, round: boolean, hidden: boolean }} Placed In CSS pixels. */

export const FINGER = 44;
const SMALLEST = 24;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Target} target Equal for two targets that a player would take for the same choice. */
export const meaning = ({ id, action, disabled }) => `${id} ${action ?? ""} ${!disabled}`;

/**
 * The actions that a button plays or leads to.
 * @param {EventTarget | null} button
 * @returns {Action[]}
 */
export function choicesOf(button) {
  const { action, leads } = button instanceof HTMLElement
    ? button.dataset
    : /** @type {DOMStringMap} */ ({});
  return action ? [JSON.parse(action)] : JSON.parse(leads ?? "[]");
}

/** @param {Target} target */
const isMove = ({ disabled, action, leads }) => !disabled && !!(action || leads);

export class Targets {
  element = h("div", "stage-targets");
  /** @type {Map<string, Placed>} */
  placed = new Map();
  /** @type {Map<string, HTMLButtonElement>} */
  buttons = new Map();
  /** After a choice by key: the moves that were on offer. The focus goes on to the first new one. */
  #offered = /** @type {Set<string> | null} */ (null);

  constructor() {
    this.element.addEventListener("focusin", () => this.#offered = null);
    this.element.addEventListener("keydown", (event) => this.step(event));
    // Old Safari scrolls to a focused button, which would part the buttons from the canvas.
    this.element.onscroll = () => this.element.scrollTo(0, 0);
  }

  /** @param {EventTarget | null} button */
  of(button) {
    const id = button instanceof HTMLElement ? button.dataset.target : undefined;
    return id === undefined ? undefined : this.placed.get(id);
  }

  /**
   * Tap a target, and tell the page with a `choose` event from its button.
   * @param {Placed} target
   * @param {boolean} byKey
   */
  choose(target, byKey) {
    const moves = [...this.placed.values()].filter(isMove).map(({ id }) => id);
    this.#offered = byKey && !target.disabled ? new Set([...moves, target.id]) : null;
    this.buttons.get(target.id)?.dispatchEvent(new Event("choose", { bubbles: true }));
    target.tap();
  }

  /**
   * What a finger at this point means: of the targets within reach, the one whose centre is nearest.
   * @param {number} x
   * @param {number} y
   */
  under(x, y) {
    return cheapest(this.placed.values(), (target) => {
      const dx = Math.abs(x - target.x) / Math.max(FINGER, target.width) * 2;
      const dy = Math.abs(y - target.y) / Math.max(FINGER, target.height) * 2;
      const reach = target.round ? Math.hypot(dx, dy) : Math.max(dx, dy);
      return reach > 1 || target.hidden ? Infinity : Math.hypot(x - target.x, y - target.y);
    });
  }

  /** @param {KeyboardEvent} event Arrows move the focus to the next target that way. */
  step(event) {
    const from = this.of(event.target);
    if (!from || !(event.key in ARROWS)) return;
    const [dx, dy] = ARROWS[event.key];
    const next = cheapest(this.placed.values(), ({ x, y }) => {
      const along = (x - from.x) * dx + (y - from.y) * dy;
      const across = Math.abs((x - from.x) * dy + (y - from.y) * dx);
      return along > 1 ? along + 2 * across : Infinity;
    });
    if (next) this.buttons.get(next.id)?.focus({ preventScroll: true });
    event.preventDefault();
  }

  /**
   * Make the buttons match one frame's targets.
   * @param {Map<string, Placed>} placed
   * @param {HTMLElement} rest Holds the focus while there is no button to hold it.
   */
  sync(placed, rest) {
    const focused = document.activeElement;
    const hadFocus = focused === rest || this.element.contains(focused);
    this.placed = placed;
    for (const [id, button] of this.buttons) {
      if (placed.has(id)) continue;
      button.remove();
      this.buttons.delete(id);
    }
    let next = this.element.firstElementChild;
    for (const target of placed.values()) {
      const button = this.buttons.get(target.id) ?? h("button", { "data-target": target.id });
      this.buttons.set(target.id, button);
      dress(button, target, room(target, placed.values()));
      if (button === next) next = next.nextElementSibling;
      else this.element.insertBefore(button, next);
    }
    if (hadFocus) this.#refocus(focused, rest);
  }

  /** @type {(focused: Element | null, rest: HTMLElement) => void} */
  #refocus = (focused, rest) => {
    const offered = this.#offered, current = this.of(focused);
    const moves = [...this.placed.values()].filter(isMove);
    const fresh = offered && moves.find(({ id }) => !offered.has(id));
    const spent = !current || offered && current.disabled;
    const next = fresh ?? (spent ? moves[0] : null) ?? current;
    const button = next ? this.buttons.get(next.id) : rest;
    if (button !== document.activeElement) button?.focus({ preventScroll: true });
  };
}

/**
 * @param {Iterable<Placed>} targets
 * @param {(target: Placed) => number} cost
 */
function cheapest(targets, cost) {
  let best, least = Infinity;
  for (const target of targets) {
    const price = cost(target);
    if (price <= least && price < Infinity) [best, least] = [target, price];
  }
  return best;
}

/**
 * How wide a round target's button may be without covering its neighbours', which a screen reader
 * could then not find by touch. A tap's reach does not depend on it.
 * @param {Placed} target
 * @param {Iterable<Placed>} all
 */
function room(target, all) {
  if (!target.round) return Infinity;
  let least = Infinity;
  for (const other of all) {
    if (other === target || !other.round) continue;
    least = Math.min(least, Math.max(Math.abs(other.x - target.x), Math.abs(other.y - target.y)));
  }
  return Math.max(SMALLEST, least);
}

/**
 * @param {HTMLButtonElement} button
 * @param {Placed} target
 * @param {number} most
 */
function dress(button, target, most) {
  const attributes = {
    "aria-label": target.label,
    "aria-pressed": target.pressed,
    "aria-disabled": target.disabled || undefined,
    "data-action": JSON.stringify(target.action),
    "data-leads": JSON.stringify(target.leads),
  };
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) button.removeAttribute(name);
    else if (button.getAttribute(name) !== String(value)) button.setAttribute(name, String(value));
  }
  const [width, height] = [target.width, target.height]
    .map((side) => Math.min(most, Math.max(FINGER, side)));
  Object.assign(button.style, {
    left: `${target.x - width / 2}px`,
    top: `${target.y - height / 2}px`,
    width: `${width}px`,
    height: `${height}px`,
    borderRadius: target.round ? "50%" : "",
    pointerEvents: target.hidden ? "none" : "",
  });
}
