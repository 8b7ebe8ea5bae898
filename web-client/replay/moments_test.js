import assert from "node:assert/strict";
import { missed, unfold } from "./moments.js";

/** A match of two in which these seats move, one entry each, from entry 2 on. */
function history(movers, seats = { 0: {}, 1: {} }) {
  const step = (kind, n, more) => ({
    seq: n + 1,
    kind,
    public: { turn: movers[n] ?? 0, ...more },
    events: [{ type: kind }],
    scores: [0, 0],
  });
  const moves = movers.map((_, n) => step("act", n + 1));
  return { steps: [step("start", 0, { status: "playing", seats }), ...moves] };
}

const missedSeqs = (moments, seen) => moments.slice(missed(moments, seen, [0])).map((m) => m.seq);

Deno.test("what was missed begins after the last look and after one's own last move", () => {
  const moments = unfold(history([1, 0, 1, 1, 1]));
  assert.deepEqual(missedSeqs(moments, 1), [4, 5, 6]);
  assert.deepEqual(missedSeqs(moments, 4), [5, 6]);
  assert.deepEqual(missedSeqs(moments, 6), []);
});

Deno.test("a robot's moves in one's own seat were missed too, up to a limit", () => {
  const moments = unfold(history(Array(50).fill(0), { 0: { bot: "easy" }, 1: {} }));
  assert.deepEqual(missedSeqs(moments, 48), [49, 50, 51]);
  assert.equal(missedSeqs(moments, 1).length, 30);
});

Deno.test("a change of access is no step of a replay", () => {
  const { steps } = history([0]);
  steps.push({ seq: 3, kind: "access", public: {}, events: [{ type: "any" }], scores: [0, 0] });
  assert.deepEqual(unfold({ steps }).map(({ seq }) => seq), [1, 2]);
});

Deno.test("a fork's start says that it is one", () => {
  const { steps } = history([0]);
  steps.push(
    { seq: 3, kind: "fork", public: { status: "open", forked_at: 2 }, events: [], scores: [0, 0] },
    { seq: 4, kind: "start", public: { status: "playing" }, events: [], scores: [0, 0] },
  );
  assert.deepEqual(unfold({ steps }).map(({ events }) => events[0].type), [
    "start",
    "act",
    "forked",
  ]);
});
