/** This device's mirror of a club, over one socket, and the way to the club's routes. */

/** @import { ClubFrame, ClubView, ClubResults } from "../types/protocol.d.ts" */
import { h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { call, callWithRetry } from "../net/api.js";
import { merge } from "../net/patch.js";
import { Refusal, refusal, refused } from "../net/refusal.js";
import { Socket } from "../net/socket.js";
import { forgetClub, saveClub } from "./saved.js";

export class ClubClient {
  view = /** @type {ClubView} */ ({});
  /** Says so while the view may be out of date. */
  trouble = h("p", { class: "trouble", role: "status" });
  /** @type {Set<() => void>} */
  #listeners = new Set();
  #lastRefusal = refusal("offline");

  /**
   * @param {string} club
   * @param {string} token The organiser's, or the join code.
   */
  constructor(club, token) {
    this.club = club;
    this.token = token;
  }

  /**
   * Resolves with the first view.
   * @param {AbortSignal} signal
   * @param {(why: Refusal) => void} ended The club is gone, or this token no longer opens it.
   * @returns {Promise<void>}
   */
  connect(signal, ended) {
    return new Promise((ready) => {
      const hello = /** @type {const} */ ({ type: "hello", protocol: 1, token: this.token });
      const socket = new Socket(`clubs/${this.club}`, hello, {
        frame: (frame) => this.#receive(/** @type {ClubFrame} */ (frame)) && ready(),
        down: (wasRefused) => {
          const why = this.#lastRefusal;
          this.trouble.textContent = t("net.reconnecting");
          if (!wasRefused || !refused(why, "not_found", "bad_token", "unreadable_match")) return;
          socket.close();
          ended(inClubWords(this.club, why));
        },
      });
      signal.addEventListener("abort", () => socket.close());
    });
  }

  /** @type {(listener: () => void, signal: AbortSignal) => void} It is also called at once. */
  listen = (listener, signal) => {
    if (signal.aborted) return;
    this.#listeners.add(listener);
    signal.addEventListener("abort", () => this.#listeners.delete(listener));
    listener();
  };

  /** @type {(method: string, path?: string, body?: object) => ReturnType<typeof call>} */
  call = (method, path = "", body) =>
    callWithRetry(method, `clubs/${this.club}${path}`, { token: this.token, body });

  /** @type {typeof this.call} For what would happen twice if it were sent again. */
  callOnce = (method, path = "", body) =>
    call(method, `clubs/${this.club}${path}`, { token: this.token, body });

  /** @returns {Promise<ClubResults>} */
  results() {
    return this.call("GET", "/results");
  }

  get tables() {
    return Object.entries(this.view.tables).map(([number, table]) => ({
      ...table,
      number: Number(number),
      seats: Object.values(table.seats),
    }));
  }

  /** @param {ClubFrame} frame Whether it changed the view. */
  #receive(frame) {
    if (frame.type === "refused") this.#lastRefusal = new Refusal(frame);
    if (frame.type !== "snapshot" && frame.type !== "update") return false;
    const { name } = this.view;
    this.view = frame.type === "snapshot" ? frame.view : merge(this.view, frame.view);
    if (this.view.name !== name) saveClub(this.club, { name: this.view.name });
    this.trouble.textContent = "";
    for (const listener of [...this.#listeners]) listener();
    return true;
  }
}

/** @typedef {ClubClient["tables"][number]} NumberedTable */

/**
 * The general words for these refusals speak of seats and addresses.
 * @template Why
 * @param {string} club Forgotten, if it is gone.
 * @param {Why} why
 */
export function inClubWords(club, why) {
  if (refused(why, "bad_token")) return refusal("bad_club_link");
  if (!refused(why, "not_found")) return why;
  forgetClub(club);
  return refusal("no_such_club");
}
