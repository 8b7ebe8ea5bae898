/** A match's history, unfolded so that any moment is at hand. */

/** @import { Game, GameEvent, Table } from "../kit/board.d.ts" */
/** @import { History, PrivateView } from "../types/protocol.d.ts" */
import { merge } from "../net/patch.js";

/**
 * @typedef {object} Moment
 * @property {number} seq
 * @property {Table} table
 * @property {Record<string, object>} hands The private views that we were given, by seat.
 * @property {GameEvent[]} events
 * @property {number[]} scores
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
  for (const step of steps) {
    table = merge(table, step.public);
    privates = merge(privates, step.privates ?? (step.private && { [String(seat)]: step.private }));
    const events = /** @type {GameEvent[]} */ (step.events).filter(({ type }) =>
      !secrets.includes(type)
    );
    if (table.status === "open" || !step.scores || !(events.length || step.kind === "act")) {
      continue;
    }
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
      events,
      scores: step.scores,
      undone: step.kind === "undo",
    });
  }
  return moments;
}

/** @type {(moments: Moment[], seq: number) => number} The last moment that is not after `seq`. */
export const indexAt = (moments, seq) =>
  Math.max(0, moments.filter((one) => one.seq <= seq).length - 1);

/** @type {(moments: Moment[], from: number, way: 1 | -1) => number} Where a turn next begins. */
export const nextTurn = (moments, from, way) => {
  let index = from + way;
  while (moments[index] && !moments[index].events.some(({ type }) => type === "turn")) index += way;
  return index;
};
