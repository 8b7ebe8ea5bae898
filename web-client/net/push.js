/** Turn alerts by Web Push. A browser has one subscription, which its players share. */

import { preferredLanguage } from "../kit/i18n.js";
import { call, callWithRetry } from "./api.js";
import { changePlayer, players } from "./players.js";
import { refusal } from "./refusal.js";

/** There is none on plain http, nor on an iPhone outside a home-screen app. */
export const canPush = "serviceWorker" in navigator && "PushManager" in window;

async function subscribe() {
  await navigator.serviceWorker.register("service-worker.js");
  const [{ pushManager }, { key }] = await Promise.all([
    navigator.serviceWorker.ready,
    callWithRetry("GET", "alerts/key"),
  ]);
  const options = { userVisibleOnly: true, applicationServerKey: key };
  return pushManager.subscribe(options).catch(async (error) => {
    // The one that it has was made for another key of the server's.
    if (error.name !== "InvalidStateError") throw error;
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  }).catch(() => {
    throw refusal("no_push");
  });
}

/** @param {string} key */
async function register(key) {
  const { endpoint, keys } = (await subscribe()).toJSON();
  const body = { endpoint, keys, language: preferredLanguage() };
  await callWithRetry("PUT", "me/alerts", { token: key, body });
}

/**
 * Call it straight from a tap, or Safari will not ask for permission.
 * @param {() => string | Promise<string>} findKey Asked only after that.
 * @param {boolean} on
 */
export const setAlerts = async (findKey, on) => {
  if (on && await Notification.requestPermission() !== "granted") throw refusal("alerts_blocked");
  const key = await findKey();
  if (on) {
    await register(key);
  } else {
    const worker = await navigator.serviceWorker.getRegistration();
    const endpoint = (await worker?.pushManager.getSubscription())?.endpoint;
    if (endpoint) await call("DELETE", "me/alerts", { token: key, body: { endpoint } });
  }
  changePlayer(key, { alerts: on });
};

/** @type {Map<string, string>} */
const renewedIn = new Map();

/** A subscription lapses, and a key or the language changes, so each page load sends it anew. */
export async function renewAlerts() {
  for (const { key } of players().filter(({ alerts }) => alerts)) {
    if (renewedIn.get(key) === preferredLanguage()) continue;
    renewedIn.set(key, preferredLanguage());
    if (Notification.permission !== "granted") changePlayer(key, { alerts: false });
    else await register(key).catch(() => renewedIn.delete(key));
  }
}
