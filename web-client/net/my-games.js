/** The games of all the players on this device, as one list. */

/** @import { MyMatches, Summary } from "../types/protocol.d.ts" */
import { call } from "./api.js";
import { keys } from "./players.js";
import { refused } from "./refusal.js";
import { forget, savedMatches } from "./saved-matches.js";

/** @typedef {Summary & { tokens: Record<number, string> }} MyGame `tokens` holds ours, by seat. */
/** @typedef {{ games: MyGame[], more: boolean }} GameList */
/** @typedef {{ summary: Summary, token?: string }} Found */

const SAVED_A_PAGE = 12;

/**
 * The first pages of each player's list.
 * @param {number} pages
 * @param {boolean} [putAway]
 * @returns {Promise<GameList>}
 */
export async function fetchGames(pages, putAway = false) {
  /** @type {Found[]} */
  const found = [];
  let more = false;
  await Promise.all(
    keys().map(async (token) => {
      const query = new URLSearchParams(putAway ? "put_away=1" : "");
      for (let page = 0; page < pages; page++) {
        /** @type {MyMatches} */
        const { matches, next } = await call("GET", `me/matches?${query}`, { token });
        found.push(...matches.map((summary) => ({ summary, token })));
        if (!next) return;
        query.set("after", next);
      }
      more = true;
    }),
  );
  return { games: combine(found.map(asGame)), more };
}

/**
 * What only this device knows of: opened records, and seats that no key holds yet.
 * @param {number} pages
 * @returns {Promise<GameList>}
 */
export async function fetchSaved(pages) {
  const saved = savedMatches().filter(({ tokens, guided }) =>
    tokens.length || guided === undefined
  );
  const found = await Promise.all(
    saved.slice(0, pages * SAVED_A_PAGE).map(({ match, tokens: [token] }) =>
      call("GET", `matches/${match}`, { token }).then(
        (summary) => [{ summary, token }],
        (error) => {
          if (refused(error, "no_such_match")) forget(match);
          return [];
        },
      )
    ),
  );
  const games = found.flat().map(asGame).filter(({ result, seat }) => result || seat !== undefined);
  return { games, more: saved.length > found.length };
}

/** @type {(found: Found) => MyGame} */
const asGame = ({ summary, token }) => ({
  ...summary,
  tokens: token && summary.seat !== undefined ? { [summary.seat]: token } : {},
});

/**
 * Each match once: those that wait for someone here, then running ones, then finished ones.
 * @param {MyGame[]} games
 */
export function combine(games) {
  /** @type {Map<string, MyGame>} */
  const byMatch = new Map();
  for (const game of games) {
    const other = byMatch.get(game.match) ?? game;
    const newer = (game.seq - other.seq || Number(!!game.waits)) > 0 ? game : other;
    byMatch.set(game.match, { ...newer, tokens: { ...game.tokens, ...other.tokens } });
  }
  const group = (/** @type {MyGame} */ { waits, result }) => waits ? 0 : result ? 2 : 1;
  return [...byMatch.values()].sort((a, b) => group(a) - group(b) || b.updated - a.updated);
}
