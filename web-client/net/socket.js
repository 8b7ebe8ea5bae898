/** A websocket that comes back by itself, and notices when it has died without a word. */

/** @import { ClientFrame, ServerFrame } from "../types/protocol.d.ts" */

const QUIET = 15_000;
const PATIENCE = 6000;
const PATIENCE_ON_WAKING = 1500;
const TURNED_AWAY = 1008;

export class Socket {
  /** @type {WebSocket | null} */
  #wire = null;
  #timer = 0;
  #failures = 0;
  #life = new AbortController();

  /**
   * @param {string} match
   * @param {ClientFrame} hello
   * @param {{ frame(frame: ServerFrame): void, down(forGood: boolean): void }} listener
   */
  constructor(match, hello, listener) {
    this.url = new URL(`api/matches/${match}/socket`, location.href).href.replace("http", "ws");
    this.hello = hello;
    this.listener = listener;
    for (const type of ["visibilitychange", "pageshow", "online", "offline"]) {
      addEventListener(type, () => this.#wake(), { signal: this.#life.signal });
    }
    this.#connect();
  }

  /** @param {ClientFrame} frame Dropped while the socket is down. */
  send(frame) {
    if (this.#wire?.readyState === WebSocket.OPEN) this.#wire.send(JSON.stringify(frame));
  }

  /** Ask for a sign of life, and start afresh if none comes. */
  probe(patience = PATIENCE) {
    if (!this.#wire) return;
    this.send({ type: "ping" });
    this.#after(patience, () => this.#lost());
  }

  close() {
    this.#life.abort();
    this.#hangUp();
  }

  #connect() {
    const wire = this.#wire = new WebSocket(this.url);
    this.#after(2 * PATIENCE, () => this.#lost());
    wire.onopen = () => this.send(this.hello);
    wire.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      if (frame.type === "snapshot") this.#failures = 0;
      this.#after(QUIET, () => this.probe());
      this.listener.frame(frame);
    };
    wire.onclose = ({ code }) => {
      if (code !== TURNED_AWAY) return this.#lost();
      this.#hangUp();
      this.listener.down(true);
      if (!this.#life.signal.aborted) this.#retry();
    };
  }

  #lost() {
    this.#hangUp();
    this.#retry();
    this.listener.down(false);
  }

  /** The wait is random, so that a restarted server is not met by everyone at once. */
  #retry() {
    const most = Math.min(8000, 600 * 1.6 ** this.#failures++);
    this.#after(most * (0.2 + 0.8 * Math.random()), () => this.#connect());
  }

  #wake() {
    if (document.hidden) return;
    if (!this.#wire) return this.#connect();
    if (this.#wire.readyState === WebSocket.OPEN) this.probe(PATIENCE_ON_WAKING);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#wire) return;
    this.#wire.onopen = this.#wire.onmessage = this.#wire.onclose = null;
    this.#wire.close();
    this.#wire = null;
  }

  /** @type {(ms: number, then: () => void) => void} */
  #after = (ms, then) => {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  };
}
