/**
 * A link that starts a new game each time:
 * `?setup=GAME&seats=person.easy&first=SEAT&o.OPTION=…&s.SETTING=…&h.SEAT=HELPER.HELPER`.
 */

/** @import { Table } from "../kit/board.d.ts" */
/** @import { Player } from "../net/players.js" */
/** @import { GameInfo } from "../types/protocol.d.ts" */
/** @import { Route } from "../ui/router.js" */
import { loadWords, t } from "../kit/i18n.js";
import { callWithRetry, gameInfo } from "../net/api.js";
import { playerFor } from "../net/players.js";
import { refusal } from "../net/refusal.js";
import { faces, loadFaces } from "../ui/avatar.js";
import { go } from "../ui/router.js";
import { LEVELS, openTable } from "./new-table.js";

const PERSON = "person";

/** @param {Table} table */
export function setupQuery({ game_id, seats, options, settings, first }) {
  const players = Object.values(seats).map(({ bot }) => bot ?? PERSON);
  /** @type {(prefix: string, values: object) => [string, string][]} */
  const flat = (prefix, values) =>
    Object.entries(values).map(([name, value]) => [prefix + name, String(value)]);
  const helpers = Object.entries(seats)
    .flatMap(([seat, { helpers }]) => helpers?.length ? [[`h.${seat}`, helpers.join(".")]] : []);
  return {
    setup: game_id,
    seats: players.join("."),
    ...first !== undefined && { first },
    ...Object.fromEntries([...flat("o.", options), ...flat("s.", settings), ...helpers]),
  };
}

/** @param {Route} route */
export default async function setup({ query, signal }) {
  const [info] = await Promise.all([gameInfo(query.get("setup") ?? ""), loadFaces(), loadWords()]);
  const { seats, first } = readSeats(query, info);
  let people = 0;
  const [host, ...others] = seats.map(({ level }) =>
    level ??
      playerFor({
        name: t("room.numbered", { n: ++people }),
        avatar: Object.keys(faces)[people - 1],
      })
  );
  /** @param {string} prefix */
  const values = (prefix) =>
    Object.fromEntries(
      [...query].filter(([name]) => name.startsWith(prefix)).map(([name, value]) => [
        name.slice(prefix.length),
        /^(true|false|0|[1-9]\d*)$/.test(value) ? JSON.parse(value) : value,
      ]),
    );
  const { key: token } = /** @type {Player} */ (host);
  const table = { others, first, options: values("o."), settings: values("s.") };
  const match = await openTable(info.id, /** @type {Player} */ (host), table);
  for (const [seat, player] of [host, ...others].entries()) {
    const { helpers } = seats[seat];
    if (!helpers.length || typeof player === "string") continue;
    const request = { token: player.key, body: { helpers } };
    await callWithRetry("PATCH", `matches/${match}/seats/${seat}`, request);
  }
  if (seats.length >= info.min_players) {
    await callWithRetry("POST", `matches/${match}/start`, { token, body: {} });
  }
  if (!signal.aborted) go({ m: match }, true);
}

/**
 * Whoever makes a table sits in its first seat, so the seats are turned until that is a person's.
 * @param {URLSearchParams} query
 * @param {GameInfo} info
 */
function readSeats(query, info) {
  const listed = (query.get("seats") ?? PERSON).split(".").map((who, number) => ({
    who,
    level: LEVELS.find((level) => level === who),
    helpers: query.get(`h.${number}`)?.split(".") ?? [],
    begins: query.get("first") === String(number),
  }));
  const host = listed.findIndex(({ who }) => who === PERSON);
  const seats = [...listed.slice(host), ...listed.slice(0, host)];
  const first = seats.findIndex(({ begins }) => begins);
  const sound = host >= 0 && seats.length <= info.max_players &&
    (first >= 0 || !query.has("first")) &&
    seats.every(({ who, level, helpers }) =>
      (level || who === PERSON) && helpers.every((one) => info.helpers.includes(one))
    );
  if (!sound) throw refusal("bad_setup");
  return { seats, first: first < 0 ? undefined : first };
}
