/** Which of a device's seats has the screen, and the curtain by which it is passed to the next. */

/** @import { Happening, Viewer } from "../net/viewer.js" */
/** @import { Drawn } from "./curtain.js" */
/** @import { MatchClient } from "../net/client.js" */
import { sound, vibrate } from "../kit/sound.js";
import { recall, remember } from "../kit/storage.js";
import { Curtain } from "./curtain.js";
import { Holder, inCommon } from "./holder.js";
import { canMove } from "./views.js";

/** Long enough to see how a turn, or the game, ended. */
export const END_DELAY = 1400;

export class Handover {
  holder = new Holder();
  curtain = new Curtain((seat) => this.#lift(seat));
  /** Runs from the start of a turn at this device until the device is offered to its player. */
  #timer = 0;

  /**
   * @param {MatchClient} client
   * @param {AbortSignal} signal
   * @param {object} screen
   * @param {() => void} screen.conceal Removes the secrets of a seat that has lost the device.
   * @param {(jumped: boolean) => void} screen.refresh
   * @param {() => void} screen.focus
   */
  constructor(client, signal, screen) {
    this.client = client;
    this.screen = screen;
    this.holder.covered = recall("covered", "") === client.match && !client.lead.table.result;
    /** The person at this device whose turn it was, when last looked at. */
    this.due = client.viewers.find(canMove);
    /** Whose view the screen has, or would have but for its secrets. */
    this.viewer = this.due ?? client.lead;
    if (this.due) sound("turn");
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** Whether several people play at this device. */
  get shared() {
    return this.client.viewers.length > 1;
  }

  /** Whether the screen may show what only `viewer` should see. */
  get trusted() {
    const { seat, covered } = this.holder;
    return !covered && (!this.shared || seat === this.viewer.seat || !!this.viewer.table.result);
  }

  /** The other seat at this device that has heard the most. @returns {Viewer | undefined} */
  get other() {
    const others = this.client.viewers.filter((one) => one !== this.viewer);
    return others.sort((a, b) => b.seq - a.seq)[0];
  }

  /** @param {Happening[]} happenings The viewer's. As much of them as the screen may tell. */
  visible(happenings) {
    return this.trusted ? happenings : inCommon(happenings, this.other?.happenings ?? []);
  }

  /**
   * @param {Viewer} viewer
   * @param {boolean} [held] Its player has just said that they hold the device.
   */
  switchTo(viewer, held = false) {
    this.holder.release();
    this.screen.conceal();
    this.viewer = viewer;
    if (held) this.holder.take(viewer.seat);
    this.screen.refresh(true);
  }

  /** Chime as a turn comes to this device, and pass the device once the last move has been seen. */
  followTurn() {
    const before = this.due, due = this.due = this.client.viewers.find(canMove);
    if (due && !before) {
      sound("turn");
      vibrate(40);
    }
    if (!due || due === this.viewer && (due === before || this.trusted)) return;
    this.#timer ||= setTimeout(() => {
      this.#timer = 0;
      if (!this.due || this.due === this.viewer) return this.screen.refresh(false);
      this.switchTo(this.due);
      if (this.curtain.element.hidden) sound("turn");
    }, END_DELAY);
  }

  /**
   * Draw the curtain, or open it.
   * @param {boolean} hidden The board is given less than the viewer's own view.
   * @param {boolean} playing The viewer was making moves a moment ago, so has the device already.
   */
  updateCurtain(hidden, playing) {
    this.followTurn();
    const { viewer, shared, curtain } = this;
    /** @type {(one: Viewer) => Drawn["seats"][number]} */
    const seated = ({ seat }) => [Number(seat), viewer.table.seats[Number(seat)]];
    if (shared && hidden && canMove(viewer) && !this.#timer) {
      const why = playing || curtain.isPrivateTo(viewer.seat) ? "private" : "pass";
      curtain.show({ why, seats: [seated(viewer)] });
    } else if (this.holder.covered) {
      curtain.show({ why: "covered", seats: shared ? this.client.viewers.map(seated) : [] });
    } else curtain.show(null);
  }

  /** Until it is lifted, even across a reload. */
  cover() {
    this.holder.cover();
    remember("covered", this.client.match);
  }

  /** @param {number | null} seat */
  #lift(seat) {
    const viewer = seat === null ? undefined : this.client.at(seat);
    remember("covered", null);
    if (!viewer) this.holder.take(null);
    this.switchTo(viewer ?? this.viewer, !!viewer);
    this.screen.focus();
  }
}
