import assert from "node:assert/strict";
import { account, betterMoves, playedMoves, turnNumber } from "./turns.js";

/** @returns {any} */
const moment = (seq, type, more = {}) => ({
  seq,
  moved: type === "act",
  events: [{ type, seq, ...more }],
  table: { game: seq },
  hands: {},
});

Deno.test("the moves of a turn leave out a hint and what was taken back", () => {
  const moments = [
    moment(4, "act"),
    moment(5, "act"),
    moment(6, "act"),
    moment(7, "undone", { moves: 1 }),
    moment(8, "hint_taken"),
    moment(9, "act"),
    moment(10, "act"),
  ];
  const moves = playedMoves(moments, { seat: 0, first: 5, last: 9, played: [["a"], ["b"]] });
  assert.deepEqual(
    moves.map(({ action, game, events }) => [action[0], game, events[0].seq]),
    [["a", 4, 5], ["b", 8, 9]],
  );
});

Deno.test("a better turn does not tell what its last move would have turned up", () => {
  const positions = ["", "moved", "drew"].map((type) => ({
    public: {},
    private: {},
    events: [{ type }],
  }));
  const moves = betterMoves(positions, { seat: 0, better: [["move"], ["draw"]] });
  assert.deepEqual(moves.map(({ events }) => events), [[{ type: "moved" }], []]);
});

Deno.test("turns are numbered for each seat", () => {
  const turns = [0, 1, 0, 1].map((seat, n) => ({ seat, first: 5 * n }));
  assert.deepEqual(turns.map((turn) => turnNumber({ turns }, turn)), [1, 1, 2, 2]);
});

Deno.test("luck and choices add up after rounding", () => {
  const seat = { own: -0.124, others: 0.204, luck: -0.08 - 1 / 3 };
  assert.deepEqual(account(seat, 3), { even: 33, own: -12, others: 20, luck: -41, result: 0 });
});
