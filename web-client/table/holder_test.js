import assert from "node:assert/strict";
import { Holder, inCommon } from "./holder.js";

Deno.test("a hold ends with the turn, a stand-in or a pause, and with nothing else", () => {
  const cases = [
    [{ type: "turn", seat: 0 }, null],
    [{ type: "turn", seat: 1 }, 1],
    [{ type: "handed_over", seat: 1 }, null],
    [{ type: "handed_over", seat: 0 }, 1],
    [{ type: "timed_out", seat: 1 }, null],
    [{ type: "paused", seat: 0 }, null],
    [{ type: "hint_taken", seat: 1 }, 1],
  ];
  for (const [event, seat] of cases) {
    const holder = new Holder();
    holder.take(1);
    holder.follow([event]);
    assert.equal(holder.seat, seat, event.type);
  }
});

Deno.test("only what a second seat has also been told is public", () => {
  const peek = { type: "peek", slot: 1 }, peeked = { type: "peeked", card: "pig" };
  const mine = [{ seq: 4, events: [peek, peeked] }, { seq: 5, events: [peek] }];
  assert.deepEqual(inCommon(mine, [{ seq: 4, events: [{ ...peek }] }]), [
    { seq: 4, events: [peek] },
    { seq: 5, events: [] },
  ]);
});
