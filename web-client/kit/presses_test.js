import assert from "node:assert/strict";
import { isTap, Presses } from "./presses.js";

const HERE = { x: 100, y: 100 }, BESIDE = { x: 120, y: 115 }, AWAY = { x: 200, y: 100 };

/** Whether a press at this place and time counts. */
function tap(presses, point, time, ms = 60, id = 1) {
  presses.press(id, point, time, null);
  return isTap(presses.lift(id, time + ms));
}

Deno.test("a second tap at one place counts only after a pause, and elsewhere at once", () => {
  for (
    const [point, gap, counts] of [[BESIDE, 60, false], [HERE, 490, false], [HERE, 510, true], [
      AWAY,
      60,
      true,
    ]]
  ) {
    const presses = new Presses();
    assert.ok(tap(presses, HERE, 0));
    assert.equal(tap(presses, point, 60 + gap), counts);
  }
});

Deno.test("a burst is one tap, but someone who tries again gets through", () => {
  const taps = (gap) => {
    const presses = new Presses();
    return [0, 1, 2, 3, 4].map((n) => tap(presses, HERE, n * gap));
  };
  assert.deepEqual(taps(250), [true, false, false, false, false]);
  assert.deepEqual(taps(450), [true, false, true, false, true]);
});

Deno.test("what a slow answer puts under the finger is shut for a moment too", () => {
  const presses = new Presses();
  tap(presses, HERE, 0);
  presses.appeared(700);
  assert.equal(tap(presses, HERE, 750), false);
  presses.appeared(5000);
  assert.ok(tap(presses, HERE, 5010));
});

Deno.test("a long press is a tap, and a finger left lying is none", () => {
  assert.ok(tap(new Presses(), HERE, 0, 1500));
  assert.equal(tap(new Presses(), HERE, 0, 4000), false);
});

Deno.test("a resting thumb chooses nothing and spoils nothing, whichever lifts first", () => {
  for (const order of [[1, 2], [2, 1]]) {
    const presses = new Presses();
    presses.press(2, AWAY, 0, null);
    presses.move(2, { x: 230, y: 100 - order[0] });
    presses.press(1, HERE, 800, null);
    presses.move(2, { x: 236, y: 104 });
    assert.deepEqual(order.filter((id) => isTap(presses.lift(id, 900))), [1]);
  }
});

Deno.test("the still finger of a pinch is no tap", () => {
  const presses = new Presses();
  presses.press(1, AWAY, 0, null);
  presses.press(2, HERE, 20, null);
  presses.move(1, { x: 260, y: 100 });
  assert.deepEqual([2, 1].filter((id) => isTap(presses.lift(id, 400))), []);
});
