/** @import { GameInfo, ServerInfo } from "../types/protocol.d.ts" */
import { Refusal, refusal, refused } from "./refusal.js";

const TIMEOUT = 20_000;

/**
 * Call a route under `api/`. Anything but success throws a Refusal.
 * @param {string} method
 * @param {string} path
 * @param {{ body?: unknown, token?: string | null, headers?: Record<string, string> }} [request]
 *   A file as the body is sent byte for byte.
 */
export async function call(method, path, { body, token, headers } = {}) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT * (body instanceof Blob ? 6 : 1));
  const response = await fetch(`api/${path}`, {
    method,
    signal: timeout.signal,
    headers: {
      ...headers,
      ...body ? { "Content-Type": "application/json" } : {},
      // Not `Authorization`, which a proxy's own password may need.
      ...token ? { "Zootable-Token": token } : {},
    },
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  clearTimeout(timer);
  if (response?.ok && (answer || response.status === 204)) return answer;
  // A proxy answers in its own way.
  throw answer?.code
    ? new Refusal(answer)
    : refusal(response?.status === 413 ? "too_large" : "offline");
}

/**
 * Try again for a few seconds if the answer is lost. Only for calls that are safe to repeat.
 * @type {typeof call}
 */
export const callWithRetry = async (...request) => {
  for (let wait = 400;; wait *= 2) {
    try {
      return await call(...request);
    } catch (error) {
      if (wait > 2000 || !refused(error, "offline", "unavailable")) throw error;
      await new Promise((done) => setTimeout(done, wait));
    }
  }
};

let server = /** @type {ServerInfo | undefined} */ (undefined);

/** @returns {Promise<ServerInfo>} */
export const serverInfo = async () => server ??= await callWithRetry("GET", "server");

/** @param {string} name Data that the server makes part of the build, so that it is cached too. */
const generated = async (name) => (await importFrom("")(`generated/${name}.js`)).default;

/** @returns {Promise<GameInfo[]>} */
export const gameInfos = () => generated("games");

/** @type {(id: string, rules: number) => Promise<unknown>} */
export const catalogueOf = (id, rules) => generated(`${id}.${rules}`);

/** @param {string} id */
export async function gameInfo(id) {
  const info = (await gameInfos()).find((game) => game.id === id);
  if (!info) throw refusal("no_such_game");
  return info;
}

/** @param {number} bytes `crypto.randomUUID` is missing on plain http, but this is there. */
export const randomHex = (bytes) =>
  [...crypto.getRandomValues(new Uint8Array(bytes))]
    .map((byte) => byte.toString(16).padStart(2, "0")).join("");
