import assert from "node:assert/strict";

const SCOPE = "https://table.example/games/";

Deno.test("a push is shown, and a tap goes to its table's tab or opens one", async () => {
  const handlers = {}, done = [];
  const tab = { url: `${SCOPE}?m=OPEN`, focus: () => done.push("focus") };
  const worker = {
    addEventListener: (type, handler) => handlers[type] = handler,
    registration: { scope: SCOPE, showNotification: (...shown) => done.push(shown) },
    clients: { matchAll: () => [tab], openWindow: (url) => done.push(url) },
  };
  new Function("self", await Deno.readTextFile(new URL("service-worker.js", import.meta.url)))(
    worker,
  );
  const fire = (type, event) => new Promise((waitUntil) => handlers[type]({ ...event, waitUntil }));
  await fire("push", { data: { json: () => ({ title: "Safari", body: "Go", match: "CODE" }) } });
  const [title, { body, tag }] = done.pop();
  assert.deepEqual([title, body], ["Safari", "Go"]);
  for (const one of [tag, "OPEN"]) {
    await fire("notificationclick", { notification: { tag: one, close() {} } });
  }
  assert.deepEqual(done, [`${SCOPE}?m=CODE`, "focus"]);
  assert.ok(!handlers.fetch);
});
