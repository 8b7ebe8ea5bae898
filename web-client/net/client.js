/** Everyone who plays one match on this device, each with a socket; or else one spectator. */

/** @import { ViewerEvent } from "./viewer.js" */
import { recall, remember } from "../kit/storage.js";
import { reportSeen } from "./attention.js";
import { dropToken, forget } from "./saved-matches.js";
import { lookUp, seatTokens } from "./seats.js";
import { Viewer } from "./viewer.js";

const BUILD = document.querySelector("meta[name=build]")?.getAttribute("content");

export class MatchClient {
  /** @type {Set<(viewer: Viewer, event: ViewerEvent) => void>} */
  #listeners = new Set();
  #newerBuild = "";
  #quitting = false;
  #signal;

  /**
   * @param {string} match
   * @param {string[]} tokens
   * @param {AbortSignal} signal
   */
  constructor(match, tokens, signal) {
    this.match = match;
    this.#signal = signal;
    this.viewers = (tokens.length ? tokens : [null]).map((token) => this.#viewer(token));
    signal.addEventListener("abort", () => this.viewers.forEach(({ socket }) => socket.close()));
  }

  /** The viewer that speaks for the device: the host, if the host is here. */
  get lead() {
    return this.at(this.viewers[0].table.host) ?? this.viewers[0];
  }

  /** A viewer at this device that may do the host's work now, if there is one. */
  get leader() {
    return [this.lead, ...this.viewers].find(({ seat, table, presence }) =>
      seat !== null && (presence.leaders ?? [table.host]).includes(seat)
    );
  }

  /** A leader who may also change the settings, which a host's short absence does not allow. */
  get configurer() {
    const { leader } = this;
    return leader?.presence.host_gone || leader?.seat === leader?.table.host ? leader : undefined;
  }

  get hosting() {
    return this.lead.seat === this.lead.table.host;
  }

  /** @param {number | undefined} seat */
  at(seat) {
    return this.viewers.find((viewer) => viewer.seq && viewer.seat === seat);
  }

  /**
   * @param {(viewer: Viewer, event: ViewerEvent) => void} listener
   * @param {AbortSignal} signal
   */
  listen(listener, signal) {
    if (signal.aborted) return;
    this.#listeners.add(listener);
    signal.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /** @param {string} token Of one more player at this device. */
  add(token) {
    if (this.#signal.aborted || this.viewers.some((viewer) => viewer.token === token)) return;
    this.viewers.push(this.#viewer(token));
  }

  /** The seat that someone was let back into may be one that this device asked for. */
  async #addSeatsGivenBack() {
    const lookups = await lookUp(this.match);
    for (const token of seatTokens(lookups)) {
      const seat = lookups.find((one) => one.token === token)?.summary.seat;
      if (!this.at(seat)) this.add(token);
    }
  }

  /**
   * Delete the match or, given its path, our seat. The sockets that this closes are not reported.
   * @param {string} [path]
   */
  async quit(path) {
    this.#quitting = true;
    try {
      await this.lead.call("DELETE", path);
    } catch (error) {
      this.#quitting = false;
      throw error;
    }
    forget(this.match);
  }

  /** @param {string | null} token */
  #viewer(token) {
    return new Viewer(this.match, token, (viewer, event) => {
      if (this.#quitting) return;
      if (event.type === "snapshot") {
        this.#newerBuild = event.build === BUILD ? "" : event.build ?? "";
      }
      if (event.type === "ended" && event.why.problem.code === "bad_token") {
        dropToken(this.match, token);
        if (this.viewers.length > 1) this.viewers = this.viewers.filter((one) => one !== viewer);
      }
      const reseated = event.type === "update" && event.events.some((e) => e.type === "reseated");
      if (reseated && token && viewer === this.lead) this.#addSeatsGivenBack();
      reportSeen(viewer, event);
      this.#reloadIfOutdated();
      for (const listener of [...this.#listeners]) listener(viewer, event);
    });
  }

  /** Reload an outdated page, between moves, and once for each build: a cache may not yield. */
  #reloadIfOutdated() {
    if (!this.#newerBuild || this.viewers.some((viewer) => viewer.pending)) return;
    const change = `${BUILD} to ${this.#newerBuild}`;
    if (recall("reloaded", "") === change && wasReloaded()) return;
    remember("reloaded", change);
    this.#newerBuild = "";
    location.reload();
  }
}

/** Another tab may have made the note, and this one still be old. */
const wasReloaded = () =>
  /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"))
    .every(({ type }) => type === "reload");
