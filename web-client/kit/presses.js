/**
 * Tells taps from the other things that a hand does: the second half of a double tap, a drag, a
 * thumb that rests on the glass.
 */

/** @typedef {{ x: number, y: number }} Point */

/**
 * @typedef {object} Press One finger or the mouse, from down to up, in the window's pixels.
 * @property {number} x
 * @property {number} y
 * @property {number} time
 * @property {Element} on
 * @property {boolean} repeat It came so soon after a tap, and so near, that it may be its twin.
 * @property {boolean} moved It, or another finger meanwhile, went too far for a tap.
 * @property {boolean} resting It stayed down while another finger tapped, or for very long.
 */

/** In pixels: how far a small finger wanders in one tap, and between two. */
const SLOP = 12, NEAR = 44;
/** In ms: how long a tap's place stays shut, which is the usual limit of a double click. */
export const DOUBLE_TAP = 500;
/** Each further tap of a burst keeps it shut this much longer. */
const BURST = 280;
/** Something that appears by a recent tap cannot have been seen and aimed at sooner than this. */
const REACTION = 300, RECENT = 1200;
/** A press rests once it is this old when another lands, or that old when it lifts. */
const SETTLED = 300, LONGEST = 2500;

export class Presses {
  /** The last tap that counted. @type {Press | null} */
  last = null;
  /** Until then, a press near the last tap is a repeat. */
  shutUntil = -Infinity;
  /** @type {Map<number, Press>} */
  down = new Map();
  /** Where each finger was last seen, and where it was when the latest one landed. */
  #places = /** @type {Map<number, { now: Point, from: Point }>} */ (new Map());

  /** @type {(id: number, point: Point, time: number, on: Element) => Press} */
  press(id, point, time, on) {
    for (const other of this.down.values()) other.resting ||= time - other.time > SETTLED;
    for (const place of this.#places.values()) place.from = place.now;
    const repeat = time < this.shutUntil && this.isNear(point);
    const press = { ...point, time, on, repeat, moved: false, resting: false };
    this.down.set(id, press);
    this.#places.set(id, { now: point, from: point });
    return press;
  }

  /** @type {(id: number, point: Point) => void} */
  move(id, point) {
    const press = this.down.get(id), place = this.#places.get(id);
    if (!press || !place) return;
    place.now = point;
    press.moved ||= distance(point, press) > SLOP;
    // A resting thumb rolls a little, but a pinch goes further.
    if (distance(point, place.from) > 2 * SLOP) this.down.forEach((one) => one.moved = true);
  }

  /** @type {(id: number, time: number) => Press | undefined} */
  lift(id, time) {
    const press = this.down.get(id);
    this.down.delete(id);
    this.#places.delete(id);
    if (!press) return;
    press.resting ||= time - press.time > LONGEST;
    if (press.moved || press.resting) return press;
    for (const other of this.down.values()) other.resting = true;
    if (press.repeat) this.shutUntil = Math.max(this.shutUntil, time + BURST);
    else [this.last, this.shutUntil] = [{ ...press, time }, time + DOUBLE_TAP];
    return press;
  }

  /** No finger is down. */
  forget() {
    this.down.clear();
    this.#places.clear();
  }

  /** @param {Point} point */
  isNear(point) {
    return this.last !== null && distance(point, this.last) < NEAR;
  }

  /** @param {Point} point Whether a finger that only wandered from the last tap could land here. */
  isSameSpot(point) {
    return this.last !== null && distance(point, this.last) < 2 * SLOP;
  }

  /** @param {number} time */
  isRecent(time) {
    return this.last !== null && time - this.last.time < RECENT;
  }

  /** @param {number} time Something new has appeared near the last tap, maybe on a slow network. */
  appeared(time) {
    if (this.isRecent(time)) this.shutUntil = Math.max(this.shutUntil, time + REACTION);
  }
}

/** @type {(one: Point, other: Point) => number} */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** @param {Press} press */
export const isTap = ({ repeat, moved, resting }) => !repeat && !moved && !resting;
