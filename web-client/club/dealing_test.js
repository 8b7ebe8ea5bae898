import assert from "node:assert/strict";
import { deal, meetings, tableSizes } from "./dealing.js";

const seeded = (state) => () => (state = state * 48271 % 2147483647) / 2147483647;

Deno.test("tables are even, and too small only where robots are wanted or needed", () => {
  const sizes = (people, size, least, most, robots) =>
    tableSizes(people, { size, least, most, robots });
  assert.deepEqual(sizes(24, 4, 2, 4), [4, 4, 4, 4, 4, 4]);
  assert.deepEqual(sizes(9, 4, 2, 4), [3, 3, 3]);
  assert.deepEqual(sizes(5, 2, 2, 4), [3, 2]);
  assert.deepEqual(sizes(5, 2, 2, 4, true), [2, 2, 1]);
  assert.deepEqual(sizes(5, 4, 3, 6), [5]);
  assert.deepEqual([sizes(1, 4, 2, 4), sizes(0, 4, 2, 4)], [[1], []]);
});

Deno.test("a class of 24 plays four rounds, and nobody meets anyone twice", () => {
  const members = Array.from({ length: 24 }, (_, n) => n + 1);
  for (let seed = 1; seed <= 5; seed++) {
    const earlier = [], random = seeded(seed);
    for (let round = 0; round < 4; round++) {
      const tables = deal(members, Array(6).fill(4), earlier, random);
      assert.deepEqual(tables.flat().sort((a, b) => a - b), members);
      earlier.push(...tables);
    }
    const met = meetings(earlier);
    assert.ok(
      members.every((one) => members.every((other) => one === other || met(one, other) < 2)),
    );
  }
  assert.deepEqual(deal([], [], [[1, 2]]), []);
});
