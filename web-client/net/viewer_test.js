import assert from "node:assert/strict";
import { browserTest } from "./browser_test.js";
import { reportSeen } from "./attention.js";
import { Viewer } from "./viewer.js";

const MOVE = { type: "act", action: ["roll"] };
const snapshot = (seq) => ({ type: "snapshot", seq, seat: 0, public: { status: "open" } });
const update = (seq, more) => ({ type: "update", seq, public: {}, events: [], ...more });
const acts = (socket) => socket.sent.filter(({ type }) => type === "act");

/** A test of a viewer that has its first snapshot, at 5. */
const viewerTest = (name, body) =>
  browserTest(name, async (browser) => {
    const events = [], viewer = new Viewer("CODE", "token", (_, event) => events.push(event));
    browser.sockets[0].accept(snapshot(5));
    try {
      await body({ ...browser, browser, viewer, events });
    } finally {
      viewer.socket.close();
    }
  });

viewerTest("a move is sent again, unchanged, on the next socket", async (at) => {
  const played = at.viewer.request(MOVE), [sent] = acts(at.sockets[0]);
  assert.equal(await at.viewer.request(MOVE), false);
  at.sockets[0].drop();
  await at.wait(600);
  at.sockets[1].accept(snapshot(6));
  assert.deepEqual(acts(at.sockets[1]), [{ ...sent, seq: 5 }]);
  at.sockets[1].say({ type: "ack", id: sent.id, seq: 6 });
  assert.equal(await played, true);
});

viewerTest("a move is done only when both its ack and its update are in", (at) => {
  at.viewer.request(MOVE);
  at.sockets[0].say({ type: "ack", id: acts(at.sockets[0])[0].id, seq: 6 });
  assert.ok(at.viewer.pending);
  at.sockets[0].say(update(6));
  assert.equal(at.viewer.pending, null);
});

viewerTest("only an unknown outcome is sent again", async (at) => {
  const played = at.viewer.request(MOVE), [socket] = at.sockets, [sent] = acts(socket);
  socket.say({ type: "refused", id: sent.id, code: "unavailable" });
  assert.ok(at.viewer.stalled);
  await at.wait(1500);
  assert.deepEqual(acts(socket), [sent, sent]);
  socket.say({ type: "refused", id: sent.id, code: "server_full" });
  await assert.rejects(played, ({ problem }) => problem.code === "server_full");
  await at.wait(1500);
  assert.equal(acts(socket).length, 2);
});

viewerTest("a hint holds while the server says that the position is the same", (at) => {
  const hint = { type: "hint", id: "h", seq: 5 };
  at.sockets[0].say(hint, update(6, { same_position: true, public: { game: { helpers: 1 } } }));
  assert.ok(at.viewer.hint);
  at.sockets[0].say(update(7), hint);
  assert.equal(at.viewer.hint, null);
});

viewerTest("the turn's clock ignores the device's", (at) => {
  at.sockets[0].say({ type: "clock", remaining: 118_000 });
  at.setDate(3_600_000);
  assert.ok(at.viewer.remaining > 60_000 && at.viewer.remaining <= 118_000);
  at.sockets[0].say({ type: "clock" });
  assert.equal(at.viewer.remaining, null);
});

viewerTest("a silent socket is pinged, and then replaced", async (at) => {
  assert.equal(at.sockets[0].url, "wss://table.example/games/api/matches/CODE/socket");
  await at.wait(15_000);
  assert.deepEqual(at.sockets[0].sent.at(-1), { type: "ping" });
  assert.ok(at.viewer.connected);
  await at.wait(6600);
  assert.ok(!at.viewer.connected);
  assert.equal(at.sockets.length, 2);
});

viewerTest("waits between attempts grow, to at most 8 s", async (at) => {
  const waits = [];
  for (let attempt = 0; attempt < 12; attempt++) {
    at.sockets[attempt].drop();
    for (waits[attempt] = 0; !at.sockets[attempt + 1]; waits[attempt] += 50) await at.wait(50);
  }
  assert.ok(waits[0] <= 600 && waits[11] >= 1600 && Math.max(...waits) <= 8000, String(waits));
});

viewerTest("a void token ends the connection, but a busy server does not", async (at) => {
  at.sockets[0].say({ type: "refused", code: "rate_limited" });
  at.sockets[0].drop(1008);
  await at.wait(600);
  at.sockets[1].accept({ type: "refused", code: "bad_token" });
  at.sockets[1].drop(1008);
  await at.wait(10_000);
  assert.equal(at.sockets.length, 2);
  assert.equal(at.events.at(-1).why.problem.code, "bad_token");
});

viewerTest("sockets that never open are blamed only while requests get through", async (at) => {
  const fail = async (times) => {
    while (times--) {
      const count = at.sockets.length;
      at.sockets.at(-1).drop();
      while (at.sockets.length === count) await at.wait(50);
    }
  };
  await fail(5);
  assert.ok(!at.viewer.blocked);
  at.browser.answer = () => ({});
  await fail(2);
  assert.ok(at.viewer.blocked);
  at.sockets.at(-1).accept(snapshot(5));
  assert.ok(!at.viewer.blocked);
});

viewerTest("a call that names a seat by number says when it was seen", async (at) => {
  at.browser.answer = () => ({});
  await at.viewer.call("DELETE", "/seats/1");
  await at.viewer.call("PATCH", "", { first: 1 });
  await at.viewer.call("POST", "/seats", { bot: "easy", seat: 1 });
  assert.deepEqual(at.calls.map(({ route }) => route.split("?")[1]), Array(3).fill("seq=5"));
});

viewerTest("a turn counts as seen only in a visible tab that was touched lately", (at) => {
  const turn = update(6, { events: [{ type: "turn" }], legal: [["roll"]] }), [socket] = at.sockets;
  const seen = () => {
    socket.sent = [];
    reportSeen(at.viewer, turn);
    return socket.sent;
  };
  dispatchEvent(new Event("pointerdown"));
  assert.deepEqual(seen(), []);
  socket.say(turn);
  assert.deepEqual(seen(), [{ type: "seen", seq: 6 }]);
  document.hidden = true;
  assert.deepEqual(seen(), []);
  document.hidden = false;
  at.setDate(121_000);
  assert.deepEqual(seen(), []);
});

viewerTest("lean advice adds up, and is awaited only by a seat that is sure to get it", (at) => {
  const [socket] = at.sockets, { viewer } = at;
  const game = {
    previews: [],
    cards: [{ have: 1 }, { have: 2 }],
    closed: { a: "x", b: "y" },
    n: 1,
  };
  socket.say({ type: "advice", seq: 5, game }, update(6, { private: {} }));
  assert.ok(viewer.advised);
  socket.say(update(7, { legal: [["roll"]] }));
  assert.ok(!viewer.advised);
  const patch = {
    previews: [{ eats: 1 }],
    cards: { 1: { met: true } },
    closed: { a: null },
    n: null,
  };
  socket.say({ type: "advice_patch", seq: 7, game: patch });
  assert.ok(viewer.advised);
  assert.deepEqual(viewer.advice, {
    previews: [{ action: ["roll"], eats: 1 }],
    cards: [{ have: 1 }, { met: true }],
    closed: { b: "y" },
    n: null,
  });
});

viewerTest("coming back fetches what was missed, and all if the past has changed", async (at) => {
  let log = [];
  const playOn = (to, type) => {
    while (log.length < to) log.push({ seq: log.length + 1, events: [{ type }] });
  };
  at.browser.answer = ({ route }) => log.slice(Number(route.split("after=")[1]));
  const comeBack = async () => {
    at.calls.length = 0;
    at.sockets[0].say({ ...snapshot(log.length), public: { status: "playing" } });
    await at.wait();
    assert.deepEqual(at.viewer.happenings, log);
    return at.calls.map(({ route }) => route.split("after=")[1]);
  };
  playOn(100, "first");
  assert.deepEqual(await comeBack(), ["0"]);
  playOn(101, "live");
  at.sockets[0].say(update(101, log[100]));
  playOn(120, "missed");
  assert.deepEqual(await comeBack(), ["93"]);
  log = log.slice(0, 105);
  playOn(125, "another history");
  assert.deepEqual(await comeBack(), ["112", "0"]);
});
