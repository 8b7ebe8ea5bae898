/** Shows turn alerts, and opens the table on a tap. It caches nothing and handles no request. */

// The worker's types cannot be loaded beside the page's.
const worker = /** @type {any} */ (self);

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (/** @type {any} */ event) => {
  const { title, body, match } = event.data.json();
  event.waitUntil(worker.registration.showNotification(title, {
    body,
    icon: "icons/icon-180.png",
    // A table's newer alert replaces its older one.
    tag: match,
    renotify: true,
  }));
});

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.tag));
});

/** @param {string} match */
async function openTable(match) {
  const url = `${worker.registration.scope}?m=${encodeURIComponent(match)}`;
  /** @type {any[]} */
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (tabs.find((tab) => tab.url === url)?.focus() ?? worker.clients.openWindow(url));
}
