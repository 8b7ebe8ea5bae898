import assert from "node:assert/strict";
import { browserTest } from "./browser_test.js";
import { recall, remember } from "../kit/storage.js";
import { keyFragment, playersIn, replaceKey, settleKeys } from "./keys.js";
import { fetchGames } from "./my-games.js";
import { currentPlayer, keys, playerFor, players, restorePlayers, savePlayers } from "./players.js";
import { keep, kept, savedMatches } from "./saved-matches.js";
import { lookUp, seatTokens } from "./seats.js";

const names = () => players().map(({ name }) => name);

/** Stands for the server: a cookie, and matches whose seats list their tokens. */
function serve(browser, matches = {}) {
  const server = { cookie: [], matches };
  browser.answer = ({ route, token, body }) => {
    if (route === "POST device/restore") return { players: server.cookie };
    if (route === "PUT device/players") return (server.cookie = body.players), {};
    const [, match, rest] = route.match(/matches\/(\w+)(.*)/) ?? [], seats = matches[match];
    if (!seats) return "no_such_match";
    const seatOf = (one) => seats.find(({ tokens }) => tokens?.includes(one));
    const mine = seatOf(token);
    if (!rest) return { match, seats: { ...seats }, seat: mine && seats.indexOf(mine) };
    if ((seatOf(body.token) ?? mine) !== mine) return "already_seated";
    mine.tokens.push(body.token);
    return {};
  };
  return server;
}

browserTest("a player is made unasked, named later, and shares no key at a table", async (at) => {
  const { key } = currentPlayer();
  assert.equal(playerFor({ name: "Mei" }).key, key);
  assert.equal(playerFor({ name: "Mei", avatar: "pig" }).key, key);
  assert.notEqual(playerFor({ name: "Bo" }).key, key);
  assert.notEqual(playerFor({ name: "Mei" }, [key]).key, key);
  await at.wait();
});

browserTest("a key in the cookie survives a page that could not read it", async (at) => {
  await restorePlayers();
  playerFor({ name: "Bo" });
  await at.wait();
  const server = serve(at);
  server.cookie = [{ key: "mei", name: "Mei" }];
  await restorePlayers();
  await at.wait();
  assert.deepEqual(names(), ["Bo", "Mei"]);
  assert.deepEqual(server.cookie.map(({ name }) => name), ["Bo", "Mei"]);

  savePlayers(players().slice(0, 1));
  await at.wait();
  assert.deepEqual([names(), server.cookie.length], [["Bo"], 1]);
});

browserTest("the first release's seats are adopted, each by its own player", async (at) => {
  remember("me", { name: "Mei", avatar: "rabbit" });
  remember("matches", [
    { match: "TWINS", tokens: ["a", "b", "c"] },
    { match: "SOLO", tokens: ["d"], guided: true },
    { match: "RECORD", tokens: [] },
    { match: "GONE", tokens: ["e"] },
  ]);
  const before = savedMatches();
  await restorePlayers();
  await settleKeys();
  assert.deepEqual(savedMatches(), before, "nothing is dropped while the server is away");

  const { matches } = serve(at, {
    TWINS: [["Mei", "a"], ["Bo", "b"], ["Bo", "c"]].map(([name, one]) => ({ name, tokens: [one] })),
    SOLO: [{ name: "Panda", tokens: ["d"] }, { name: "Bot", bot: "easy" }],
  });
  assert.deepEqual(seatTokens(await lookUp("TWINS")), ["a", "b", "c"]);
  await settleKeys();
  assert.deepEqual(names(), ["Mei", "Bo", "Bo 2"]);
  assert.deepEqual(seatTokens(await lookUp("TWINS")), keys());
  assert.deepEqual(matches.SOLO[0].tokens, ["d", keys()[0]]);
  assert.deepEqual(savedMatches(), [{ ...before[1], tokens: [] }, before[2]]);
  await at.wait();
});

browserTest("a token that cannot be adopted is kept, however many games follow", async (at) => {
  serve(at, { FULL: [{ name: "Mei", tokens: ["a"] }] });
  const { answer } = at;
  at.answer = (call) => call.route.endsWith("/keys") ? "too_large" : answer(call);
  keep("FULL", { tokens: ["a"] });
  await settleKeys();
  for (let game = 0; game < 250; game++) keep(`G${game}`, { guided: true });
  assert.deepEqual(kept("FULL").tokens, ["a"]);
  assert.equal(savedMatches().length, 201);
  await at.wait();
});

browserTest("a new key whose answer was lost is sent again, not made again", async (at) => {
  const { key } = playerFor({ name: "Mei" });
  await Promise.all([assert.rejects(replaceKey(key)), at.wait(4000)]);
  const [, next] = keys();
  at.answer = () => ({ players: [] });
  await settleKeys();
  const sent = at.calls.filter(({ route }) => route === "POST me/key");
  assert.ok(sent.length > 1 && sent.every((one) => one.token === key && one.body.token === next));
  assert.deepEqual([keys(), recall("dropped")], [[next], [key.slice(0, 8)]]);
  await at.wait();
});

browserTest("a link carries players, and a damaged one carries nobody", () => {
  const some = [
    { key: "a".repeat(32), name: "小美 & #1", avatar: "pig" },
    { key: "b".repeat(32), name: "", avatar: undefined },
  ];
  assert.deepEqual(playersIn(keyFragment(some)), some);
  assert.deepEqual(playersIn(keyFragment(some).slice(0, 20)), []);
  assert.deepEqual(playersIn(keyFragment([{ ...some[0], name: "x".repeat(25) }])), []);
});

browserTest("a shared device lists each game once, those that wait first", async (at) => {
  remember("players", [{ key: "mei", name: "Mei" }, { key: "bo", name: "Bo" }]);
  const game = (match, updated, more) => ({ match, updated, seq: 3, seat: 0, ...more });
  const pages = {
    "mei ": { matches: [game("NEW", 9), game("BOTH", 1)], next: "2" },
    "mei after=2": { matches: [game("DONE", 10, { result: {} })] },
    "bo ": { matches: [game("BOTH", 1, { seat: 1, waits: true })] },
  };
  at.answer = ({ route, token }) => pages[`${token} ${route.split("?")[1]}`];
  assert.equal((await fetchGames(1)).more, true);
  const { games, more } = await fetchGames(2);
  assert.deepEqual([games.map(({ match }) => match), more], [["BOTH", "NEW", "DONE"], false]);
  assert.deepEqual(games[0].tokens, { 0: "mei", 1: "bo" });
});
