import assert from "node:assert/strict";
import { merge } from "./patch.js";

Deno.test("a patch merges objects, replaces all else, and removes with null", () => {
  const cases = [
    [{ a: 1, b: 2 }, { a: 3 }, { a: 3, b: 2 }],
    [{ a: { b: 1, c: 2 } }, { a: { b: null } }, { a: { c: 2 } }],
    [{ a: [1, 2] }, { a: [3] }, { a: [3] }],
    [{ a: [1] }, { a: { b: 1 } }, { a: { b: 1 } }],
    [{ a: 1 }, { a: 0, b: false, c: "" }, { a: 0, b: false, c: "" }],
    [null, { a: { b: null } }, { a: {} }],
  ];
  for (const [target, patch, merged] of cases) assert.deepEqual(merge(target, patch), merged);
});

Deno.test("an old view stays as it was, and shares what did not change", () => {
  const before = { changed: { n: 1 }, same: { n: 1 } };
  const after = merge(before, { changed: { n: 2 } });
  assert.equal(before.changed.n, 1);
  assert.equal(after.same, before.same);
  assert.equal(merge(before, undefined), before);
});
