import assert from "node:assert/strict";
import { showsPeek } from "./secrets.js";

const view = (more) => ({ mine: {}, helpers: ["keep_peeks"], events: [], advice: null, ...more });
const peeked = { type: "peeked", slot: 2, card: "food-pig" };

Deno.test("a card that is being peeked at is a secret, with or without the helper", () => {
  assert(showsPeek(view({ helpers: [], mine: { peek: peeked } })));
});

Deno.test("a kept peek is a secret, whether the events or the advice tell of it first", () => {
  assert(showsPeek(view({ events: [peeked] })));
  assert(showsPeek(view({ advice: { remembered: { 2: "food-pig" } } })));
  assert(showsPeek(view({ events: [peeked, { type: "flip", slot: 1 }] })));
});

Deno.test("a peek that no longer shows is no secret", () => {
  assert(!showsPeek(view({ helpers: [], events: [peeked] })));
  assert(!showsPeek(view({ events: [peeked, { type: "flip", slot: 2 }] })));
  assert(!showsPeek(view({ events: [peeked, { type: "row_dealt" }] })));
});
