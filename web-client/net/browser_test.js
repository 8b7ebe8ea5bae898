/** Just enough of a browser for the tests in this folder: storage, time, sockets and `fetch`. */

import { mock } from "node:test";

const define = (name, value) =>
  Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });

const stored = new Map();
define("localStorage", {
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, value) => stored.set(key, value),
});
define("history", { state: null, replaceState() {} });
define("location", { href: "https://table.example/games/?m=CODE" });
define("document", { hidden: false, querySelector: () => null });

const { setImmediate } = globalThis;
const settle = () => new Promise((done) => setImmediate(done));

/**
 * A test with empty storage and a clock that moves only by `browser.wait`. `browser.answer` stands
 * for the server: it returns a body, a refusal's code, or nothing to be unreachable.
 */
export function browserTest(name, body) {
  Deno.test(name, async () => {
    stored.clear();
    mock.timers.enable({ apis: ["setTimeout", "Date"] });
    const browser = {
      sockets: [],
      calls: [],
      answer: () => undefined,
      setDate: (ms) => mock.timers.setTime(ms),
      async wait(ms = 0) {
        await settle();
        for (let left = ms; left > 0; left -= 50) {
          mock.timers.tick(50);
          await settle();
        }
      },
    };
    define("WebSocket", socketClass(browser.sockets));
    define("fetch", (url, { method, headers, body }) => {
      const token = headers["Zootable-Token"];
      const call = { route: `${method} ${url.slice(4)}`, token, body: body && JSON.parse(body) };
      browser.calls.push(call);
      const answer = browser.answer(call), ok = typeof answer !== "string";
      if (answer === undefined) return Promise.reject(new TypeError("unreachable"));
      const json = () => Promise.resolve(ok ? answer : { code: answer, message: answer });
      return Promise.resolve({ ok, json });
    });
    try {
      await body(browser);
    } finally {
      mock.timers.reset();
    }
  });
}

const socketClass = (sockets) =>
  class {
    static OPEN = 1;
    readyState = 0;
    sent = [];

    constructor(url) {
      this.url = url;
      sockets.push(this);
    }
    send(text) {
      this.sent.push(JSON.parse(text));
    }
    close() {
      this.readyState = 3;
    }

    // The server's side.
    accept(...frames) {
      this.readyState = 1;
      this.onopen();
      this.say(...frames);
    }
    say(...frames) {
      for (const frame of frames) this.onmessage({ data: JSON.stringify(frame) });
    }
    drop(code = 1006) {
      this.onclose({ code });
    }
  };
