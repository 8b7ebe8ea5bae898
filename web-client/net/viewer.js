/** One seat's, or one spectator's, mirror of a match. */

/** @import * as Protocol from "../types/protocol.d.ts" */
/** @import { GameEvent, Table } from "../kit/board.d.ts" */
import { patchAdvice } from "./advice.js";
import { call, callWithRetry, randomHex } from "./api.js";
import { merge } from "./patch.js";
import { Refusal, refusal } from "./refusal.js";
import { Socket } from "./socket.js";

/** @typedef {Protocol.Act | Protocol.Undo | Protocol.AskHint} Request */
/** @typedef {{ seq: number, events: GameEvent[] }} Happening */
/**
 * A frame that has been taken in, or a change in the connection itself.
 * @typedef {Protocol.ServerFrame | { type: "status" | "events" } | { type: "ended", why: Refusal }} ViewerEvent
 */

/** After any other refusal it is worth connecting again. */
const FINAL = [
  "bad_token",
  "no_such_match",
  "no_spectators",
  "unreadable_match",
  "bad_origin",
  "bad_protocol",
];
const OVERLAP = 8;

export class Viewer {
  /** 0 until the first snapshot. */
  seq = 0;
  seat = /** @type {number | null} */ (null);
  table = /** @type {Table} */ ({});
  private = /** @type {Protocol.PrivateView | null} */ (null);
  legal = /** @type {Protocol.Action[]} */ ([]);
  advice = /** @type {unknown} */ (null);
  advised = false;
  hint = /** @type {Protocol.Hint | null} */ (null);
  presence = /** @type {Protocol.Presence} */ ({ type: "presence", online: [], watching: 0 });
  /** When the turn's clock runs out, by `performance.now`, which the device's clock cannot move. */
  #deadline = /** @type {number | null} */ (null);
  happenings = /** @type {Happening[]} */ ([]);
  connected = false;
  /** The server cannot store the move yet, and we keep sending it. */
  stalled = false;
  /** The server answers requests, but no socket gets through to it. */
  blocked = false;

  /** @type {{ frame: Request, stored?: number, settle(error?: Refusal): void } | null} */
  pending = null;
  #movedAt = 0;
  #snapshots = 0;
  /** Up to this `seq`, `happenings` has no gap. */
  #wholeTo = 0;
  /** Sockets in a row that never opened, each followed by a request that was answered. */
  #blockedAttempts = 0;
  #lastRefusal = refusal("offline");

  /**
   * @param {string} match
   * @param {string | null} token
   * @param {(viewer: Viewer, event: ViewerEvent) => void} listener
   */
  constructor(match, token, listener) {
    this.match = match;
    this.token = token;
    this.emit = (/** @type {ViewerEvent} */ event) => listener(this, event);
    this.socket = new Socket(`matches/${match}`, {
      type: "hello",
      protocol: 1,
      ...token && { token, advice: true, lean: true },
    }, {
      frame: (frame) => {
        if (frame.type === "advice_patch") {
          frame = {
            ...frame,
            type: "advice",
            game: patchAdvice(this.advice, frame.game, this.legal),
          };
        }
        this.#receive(frame);
        this.emit(frame);
      },
      down: (wasRefused) => {
        this.connected = false;
        this.#deadline = null;
        const ended = wasRefused && FINAL.includes(this.#lastRefusal.problem.code);
        if (ended) this.socket.close();
        else this.#checkBlocked();
        this.emit(ended ? { type: "ended", why: this.#lastRefusal } : { type: "status" });
      },
    });
  }

  /** Milliseconds left in this turn, or null while no clock runs. */
  get remaining() {
    return this.#deadline === null ? null : Math.max(0, this.#deadline - performance.now());
  }

  /**
   * Call one of this match's routes as this viewer. A seat's number in it must be read from
   * `table` just now: the server is told this `seq`, and refuses if the seats have changed since.
   * @param {string} method
   * @param {string} [path]
   * @param {object} [body]
   */
  call(method, path = "", body) {
    const send = method === "GET" ? callWithRetry : call;
    const numbered = path.startsWith("/seats/") || body && ("seat" in body || "first" in body);
    const query = numbered ? `?seq=${this.seq}` : "";
    return send(method, `matches/${this.match}${path}${query}`, { token: this.token, body });
  }

  /**
   * Send a move, an undo or a wish for a hint until it is answered and its result has come.
   * False while another is on its way; a refusal is thrown.
   * @param {{ type: "act", action: Protocol.Action } | { type: "undo", all: boolean } | { type: "ask_hint" }} request
   * @returns {Promise<boolean>}
   */
  request(request) {
    if (this.pending) return Promise.resolve(false);
    const frame = { ...request, id: randomHex(8), seq: this.seq };
    return new Promise((resolve, reject) => {
      this.pending = {
        frame,
        settle: (error) => {
          this.pending = null;
          this.stalled = false;
          if (error) reject(error);
          else resolve(true);
        },
      };
      this.#resend();
      this.emit({ type: "status" });
    });
  }

  /** A server that is away answers nothing. A proxy that drops upgrades still passes requests. */
  async #checkBlocked() {
    const answered = this.socket.unopened > 1 && await call("GET", "server").catch(() => false);
    this.#blockedAttempts = answered ? this.#blockedAttempts + 1 : 0;
    const blocked = this.#blockedAttempts > 1 && !this.connected;
    if (this.blocked !== (this.blocked = blocked)) this.emit({ type: "status" });
  }

  #resend() {
    const { pending } = this;
    if (!pending || !this.connected) return;
    this.socket.send(pending.frame);
    setTimeout(() => this.pending === pending && this.connected && this.socket.probe(3000), 2000);
  }

  /** @param {Protocol.ServerFrame} frame */
  #receive(frame) {
    const { pending } = this;
    const answers = "id" in frame && frame.id === pending?.frame.id ? pending : null;
    switch (frame.type) {
      case "snapshot":
        this.#replace(frame);
        break;
      case "update":
        this.#update(frame);
        break;
      case "ack":
        if (answers) answers.stored = frame.seq;
        break;
      case "hint":
        if (frame.seq >= this.#movedAt) this.hint = frame;
        answers?.settle();
        break;
      case "refused":
        this.#lastRefusal = new Refusal(frame);
        if (frame.code !== "unavailable") answers?.settle(this.#lastRefusal);
        else if (answers) {
          this.stalled = true;
          setTimeout(() => this.pending === answers && this.#resend(), 500 + 1000 * Math.random());
        }
        break;
      case "advice":
        this.advice = frame.game;
        this.advised = frame.seq >= this.#movedAt;
        break;
      case "presence":
        this.presence = frame;
        break;
      case "clock":
        this.#deadline = frame.remaining == null ? null : performance.now() + frame.remaining;
    }
    if (this.pending?.stored && this.pending.stored <= this.seq) this.pending.settle();
  }

  /** @param {Protocol.Snapshot} frame */
  #replace(frame) {
    this.seq = this.#movedAt = frame.seq;
    this.seat = frame.seat ?? null;
    this.table = /** @type {Table} */ (frame.public);
    this.private = /** @type {Protocol.PrivateView} */ (frame.private) ?? null;
    this.legal = frame.legal ?? [];
    this.advice = this.hint = null;
    this.advised = false;
    this.connected = true;
    this.blocked = false;
    this.happenings = this.happenings.filter(({ seq }) => seq <= frame.seq);
    this.#wholeTo = Math.min(this.#wholeTo, frame.seq);
    this.#resend();
    this.#fetchMissed(++this.#snapshots, frame.seq);
  }

  /** @param {Protocol.Update} frame */
  #update(frame) {
    const legal = frame.legal ?? [];
    if (!frame.same_position) {
      [this.#movedAt, this.hint] = [frame.seq, null];
      // Any other seat is sent advice only if it changed.
      if (legal.length || frame.private?.game) this.advised = false;
    }
    if (this.#wholeTo === this.seq) this.#wholeTo = frame.seq;
    this.seq = frame.seq;
    this.table = merge(this.table, frame.public);
    this.private = merge(this.private, frame.private);
    this.legal = legal;
    this.happenings.push(/** @type {Happening} */ ({ seq: frame.seq, events: frame.events }));
  }

  /**
   * After a failover the past itself may differ, so the last few that we hold are fetched too. If
   * those are not as we remember them, it all is.
   * @param {number} snapshot
   * @param {number} upTo
   * @returns {Promise<void>}
   */
  async #fetchMissed(snapshot, upTo) {
    if (this.table.status === "open" && !this.table.forked_at) return;
    const after = Math.max(0, this.#wholeTo - OVERLAP), known = this.#wholeTo;
    /** @type {Happening[] | null} */
    const missed = await this.call("GET", `/events?after=${after}`).catch(() => null);
    if (!missed || snapshot !== this.#snapshots) return;
    /** @param {Happening[]} list */
    const overlap = (list) =>
      JSON.stringify(
        list.filter(({ seq, events }) => seq > after && seq <= known && events.length),
      );
    if (after && overlap(missed) !== overlap(this.happenings)) {
      this.#wholeTo = 0;
      return this.#fetchMissed(snapshot, upTo);
    }
    this.happenings = [
      ...this.happenings.filter(({ seq }) => seq <= after),
      ...missed.filter(({ seq }) => seq <= upTo),
      ...this.happenings.filter(({ seq }) => seq > upTo),
    ];
    this.#wholeTo = this.seq;
    this.emit({ type: "events" });
  }
}
