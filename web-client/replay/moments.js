/** A match's history, unfolded so that any moment is at hand. */

/** @import { Game, GameEvent, Table, View } from "../kit/board.d.ts" */
/** @import { History, PrivateView } from "../types/protocol.d.ts" */
import { merge } from "../net/patch.js";
import { eventsIn, publicView } from "../table/views.js";

/** @typedef {number | "all" | "table"} Viewpoint A seat's, every seat's, or a spectator's. */

/** The most moves that are played to someone who was away. */
const MOST_MISSED = 30;

/**
 * @typedef {object} Moment
 * @property {number} seq
 * @property {Table} table
 * @property {Record<string, object>} hands The private views that we were given, by seat.
 * @property {Record<string, object>} advice Theirs, if it was asked for.
 * @property {GameEvent[]} events
 * @property {number[]} scores
 * @property {boolean} moved
 * @property {boolean} undone
 */

/**
 * The moments from the start on. Entries that tell of nothing are passed over.
 * @param {History} history
 * @param {Game["fleeting"]} hidden What must not be shown again.
 */
export function unfold({ steps, seat }, { fields, events: secrets } = { fields: [], events: [] }) {
  /** @type {Moment[]} */
  const moments = [];
  let table = /** @type {Table} */ ({});
  /** @type {Record<string, PrivateView>} */
  let privates = {};
  /** @type {Moment["advice"]} */
  let advice = {};
  for (const step of steps) {
    advice = merge(advice, step.advice);
    table = merge(table, step.public);
    privates = merge(privates, step.privates ?? (step.private && { [String(seat)]: step.private }));
    const events = /** @type {GameEvent[]} */ (step.events).filter(({ type }) =>
      !secrets.includes(type)
    );
    // A fork's own entry is passed over with its waiting room, so its start tells of it.
    if (step.kind === "start" && table.forked_at) events.unshift({ type: "forked" });
    const shows = step.kind === "act" || step.kind !== "access" && events.length > 0;
    if (table.status === "open" || !step.scores || !shows) continue;
    const hands = Object.fromEntries(
      Object.entries(privates).map(([number, { game }]) => [
        number,
        Object.fromEntries(Object.entries(game ?? {}).filter(([name]) => !fields.includes(name))),
      ]),
    );
    moments.push({
      seq: step.seq,
      table,
      hands,
      advice,
      events,
      scores: step.scores,
      moved: step.kind === "act",
      undone: step.kind === "undo",
    });
  }
  return moments;
}

/** @type {(moments: Moment[], index: number, viewpoint: Viewpoint, mode: "review" | "replay") => View} */
export const viewAt = (moments, index, viewpoint, mode) => {
  const { hands, advice } = moments[index], seat = typeof viewpoint === "number" ? viewpoint : null;
  return {
    ...publicView(moments[index], eventsIn(moments.slice(0, index + 1))),
    mode,
    seat,
    mine: seat === null ? null : hands[seat] ?? {},
    hands: viewpoint === "all" ? hands : null,
    pastAdvice: viewpoint === "all" ? advice : seat === null ? {} : { [seat]: advice[seat] },
  };
};

/**
 * Where the moves begin that these seats' players have not seen: after the entry `seen`, and after
 * their own last move, on whatever device. With none, it is past the last moment.
 * @type {(moments: Moment[], seen: number, seats: (number | null)[]) => number}
 */
export const missed = (moments, seen, seats) => {
  let first = moments.length, moves = 0;
  for (let index = moments.length - 1; index > 0 && moments[index].seq > seen; index--) {
    const { turn = -1, seats: players } = moments[index - 1].table;
    if (!moments[index].moved) continue;
    if (seats.includes(turn) && !players[turn].bot || ++moves > MOST_MISSED) break;
    first = index;
  }
  return first;
};

/** @type {(moments: Moment[], seq: number) => number} The last moment that is not after `seq`. */
export const indexAt = (moments, seq) =>
  Math.max(0, moments.filter((one) => one.seq <= seq).length - 1);

/** @type {(moments: Moment[], from: number, way: 1 | -1) => number} Where a turn next begins. */
export const nextTurn = (moments, from, way) => {
  let index = from + way;
  while (moments[index] && !moments[index].events.some(({ type }) => type === "turn")) index += way;
  return index;
};
