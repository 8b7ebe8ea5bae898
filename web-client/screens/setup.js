/** `?setup=GAME&seats=person.easy&o.OPTION=…&s.SETTING=…`: a link that starts a new game each time. */

/** @import { Table } from "../kit/board.d.ts" */
/** @import { Route } from "../ui/router.js" */
import { loadWords } from "../kit/i18n.js";
import { gameInfo } from "../net/api.js";
import { playerFor } from "../net/players.js";
import { refusal } from "../net/refusal.js";
import { faces, loadFaces } from "../ui/avatar.js";
import { anyAnimal } from "../ui/identity.js";
import { go } from "../ui/router.js";
import { LEVELS, openTable } from "./new-table.js";

const PERSON = "person";

/** @param {Table} table */
export function setupQuery({ game_id, seats, options, settings }) {
  const players = Object.values(seats).map(({ bot }) => bot ?? PERSON);
  /** @type {(prefix: string, values: object) => [string, string][]} */
  const flat = (prefix, values) =>
    Object.entries(values).map(([name, value]) => [prefix + name, String(value)]);
  return {
    setup: game_id,
    seats: players.join("."),
    ...Object.fromEntries([...flat("o.", options), ...flat("s.", { ...settings, listed: false })]),
  };
}

/** @param {Route} route */
export default async function setup({ query, signal }) {
  const [info] = await Promise.all([gameInfo(query.get("setup") ?? ""), loadFaces(), loadWords()]);
  const players = (query.get("seats") ?? PERSON).split(".");
  const known = players.every((one) => one === PERSON || LEVELS.some((level) => level === one));
  if (!known || !players.includes(PERSON) || players.length > info.max_players) {
    throw refusal("bad_setup");
  }
  players.splice(players.indexOf(PERSON), 1);
  const host = playerFor(anyAnimal());
  let people = 1;
  const others = players.map((one) =>
    LEVELS.find((level) => level === one) ??
      playerFor(anyAnimal(Object.keys(faces).slice(0, people++)))
  );
  /** @param {string} prefix */
  const values = (prefix) =>
    Object.fromEntries(
      [...query].filter(([name]) => name.startsWith(prefix)).map(([name, value]) => [
        name.slice(prefix.length),
        /^(true|false|0|[1-9]\d*)$/.test(value) ? JSON.parse(value) : value,
      ]),
    );
  const match = await openTable(info.id, host, {
    others,
    options: values("o."),
    settings: values("s."),
    start: others.length + 1 >= info.min_players,
  });
  if (!signal.aborted) go({ m: match }, true);
}
