/** Who holds a device that several players share. A secret shows only while its owner does. */

/** @import { GameEvent } from "../kit/board.d.ts" */
/** @import { Happening } from "../net/viewer.js" */

/** A player takes the device by lifting the curtain, and holds it for one turn at most. */
export class Holder {
  seat = /** @type {number | null} */ (null);
  /** Someone has covered the screen on purpose. */
  covered = false;

  /** @param {number | null} seat Null uncovers the table for all to see. */
  take(seat) {
    this.seat = seat;
    this.covered = false;
  }

  release() {
    this.seat = null;
  }

  cover() {
    this.seat = null;
    this.covered = true;
  }

  /** @param {GameEvent[]} events The device is put down when its holder has no more to do. */
  follow(events) {
    for (const { type, seat } of events) {
      const mine = seat === this.seat;
      const relieved = mine && (type === "handed_over" || type === "timed_out");
      if (type === "turn" && !mine || relieved || type === "paused") this.release();
      if (type === "finished") this.take(null);
    }
  }
}

/**
 * What one seat was told, less all that another seat was not: that is, what anyone may see.
 * @template {Happening} T
 * @param {T[]} happenings
 * @param {{ seq: number, events: object[] }[]} others The other seat's.
 * @returns {T[]}
 */
export function inCommon(happenings, others) {
  const told = new Map(others.map(({ seq, events }) => [seq, events.map(asText)]));
  return happenings.map((one) => ({
    ...one,
    events: one.events.filter((event) => told.get(one.seq)?.includes(asText(event))),
  }));
}

/** @param {object} event */
const asText = (event) => JSON.stringify(event);
