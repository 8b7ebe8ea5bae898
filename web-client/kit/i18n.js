/** @import { Language, Words } from "./board.d.ts" */
import { recall } from "./storage.js";

/** @type {Language} */
export let language = "en";
/** @type {Words} */
let words = {};
let loads = 0;
/** The catalogues under `words/` that are in use. */
const parts = new Set(["", "table."]);

/** The language chosen on this device, or else the first of the browser's that we speak. */
export function preferredLanguage() {
  const spoken = navigator.languages.find((tag) => /^(zh|en)/i.test(tag)) ?? "en";
  return /** @type {Language} */ (recall("language", /^zh/i.test(spoken) ? "zh" : "en"));
}

/**
 * Make `t` speak the preferred language, with one game's words beside the client's own.
 * @param {string} [game]
 */
export async function loadWords(game) {
  const wanted = preferredLanguage();
  const paths = [
    ...[...parts].map((part) => `words/${part}`),
    ...game ? [`games/${game}/words.`] : [],
  ]
    .map((start) => `../${start}${wanted}.js`);
  const load = ++loads;
  const modules = await Promise.all(paths.map((path) => import(path)));
  if (load !== loads) return;
  words = Object.assign({}, ...modules.map((module) => module.default));
  language = wanted;
  document.documentElement.lang = wanted === "zh" ? "zh-Hant-TW" : "en";
}

/** Add the words of sheets and screens that a first game does not need. */
export async function loadMoreWords(part = "more") {
  parts.add(`${part}.`);
  const more = await import(`../words/${part}.${language}.js`);
  Object.assign(words, more.default);
}

/** @param {Words} more They last until the next `loadWords`. */
export const addWords = (more) => Object.assign(words, more);

/** @param {string} key */
export const has = (key) => key in words;

/**
 * The text under `key`, with `{name}` filled in and `{n|one|many}` chosen.
 * @param {string} key
 * @param {Record<string, unknown>} [values]
 */
export function t(key, values = {}) {
  if (!has(key)) console.error(`No ${language} text for ${key}`);
  return (words[key] ?? key).replace(
    /\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g,
    (slot, name, one, many, at, text) => {
      if (one !== undefined) return values[name] === 1 ? one : many;
      const value = String(values[name] ?? "");
      return gap(text[at - 1], value[0]) + value + gap(text[at + slot.length], value.slice(-1));
    },
  );
}

/** A Latin name needs air beside Chinese characters. */
const gap = (ours = "", theirs = "") =>
  /[\u4e00-\u9fff]/.test(ours) && /[a-z\d]/i.test(theirs) ? " " : "";

/**
 * "a, b and c".
 * @param {string[]} items
 */
export function list(items) {
  if (items.length < 2) return items.join("");
  return items.slice(0, -1).join(t("list.comma")) + t("list.and") + items[items.length - 1];
}

/** @param {string} text Roughly how much room it takes, in Latin letters. */
export const breadth = (text) => text.length + (text.match(/[\u2e80-\uffef]/g)?.length ?? 0);
