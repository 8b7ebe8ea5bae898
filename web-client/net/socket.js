/** A websocket that comes back by itself, and notices when it has died without a word. */

/** @import { ClientFrame, ServerFrame } from "../types/protocol.d.ts" */

const QUIET = 15_000;
const TIMEOUT = 6000;
const TIMEOUT_ON_WAKING = 1500;
const REFUSED = 1008;

/** @param {string} path Under `api/`. */
const addressOf = (path) => new URL(`api/${path}/socket`, location.href).href.replace("http", "ws");

/** @type {Map<string, WebSocket>} */
const openedEarly = new Map();

/**
 * A handshake takes two round trips, which can pass while `prepare` finds out what to say.
 * @type {(path: string, prepare: () => Promise<void>) => Promise<void>}
 */
export const openEarly = async (path, prepare) => {
  const url = addressOf(path), socket = new WebSocket(url);
  openedEarly.get(url)?.close();
  openedEarly.set(url, socket);
  try {
    await prepare();
  } finally {
    if (openedEarly.get(url) === socket && openedEarly.delete(url)) socket.close();
  }
};

export class Socket {
  /** How many attempts in a row have not got as far as opening. */
  unopened = 0;
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #failures = 0;
  #lifetime = new AbortController();

  /**
   * @param {string} path Under `api/`.
   * @param {ClientFrame} hello
   * @param {{ frame(frame: ServerFrame): void, down(forGood: boolean): void }} listener
   */
  constructor(path, hello, listener) {
    this.url = addressOf(path);
    this.hello = hello;
    this.listener = listener;
    for (const type of ["visibilitychange", "pageshow", "online", "offline"]) {
      addEventListener(type, () => this.#wake(), { signal: this.#lifetime.signal });
    }
    this.#connect();
  }

  /** @param {ClientFrame} frame Dropped while the socket is down. */
  send(frame) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(frame));
  }

  /** Ask for a sign of life, and start afresh if none comes. */
  probe(timeout = TIMEOUT) {
    if (!this.#socket) return;
    this.send({ type: "ping" });
    this.#after(timeout, () => this.#lost());
  }

  close() {
    this.#lifetime.abort();
    this.#disconnect();
  }

  #connect() {
    const early = openedEarly.get(this.url);
    openedEarly.delete(this.url);
    const usable = early && early.readyState <= WebSocket.OPEN;
    const socket = this.#socket = usable ? early : new WebSocket(this.url);
    this.#after(2 * TIMEOUT, () => this.#lost());
    this.unopened++;
    const greet = socket.onopen = () => {
      this.unopened = 0;
      this.send(this.hello);
    };
    if (socket.readyState === WebSocket.OPEN) greet();
    socket.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      if (frame.type === "snapshot") this.#failures = 0;
      this.#after(QUIET, () => this.probe());
      this.listener.frame(frame);
    };
    socket.onclose = ({ code }) => {
      if (code !== REFUSED) return this.#lost();
      this.#disconnect();
      this.listener.down(true);
      if (!this.#lifetime.signal.aborted) this.#retry();
    };
  }

  #lost() {
    this.#disconnect();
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
    if (!this.#socket) return this.#connect();
    if (this.#socket.readyState === WebSocket.OPEN) this.probe(TIMEOUT_ON_WAKING);
  }

  #disconnect() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @type {(ms: number, then: () => void) => void} */
  #after = (ms, then) => {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  };
}
