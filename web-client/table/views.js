/** The views that a live table gives its board. */

/** @import { GameEvent, View } from "../kit/board.d.ts" */
/** @import { Viewer } from "../net/viewer.js" */

/** @type {(viewer: Viewer, rest: Pick<View, "hint" | "guided">) => View} */
export const ownView = (viewer, rest) => {
  const { seq, table, seat, legal, advice, advised, happenings } = viewer;
  const player = seat === null ? null : table.seats[seat];
  return {
    mode: player ? "live" : "spectator",
    seq,
    table,
    game: table.game,
    seat,
    mine: viewer.private?.game ?? (player && {}),
    hands: null,
    legal: canMove(viewer) ? legal : [],
    advice,
    advised,
    helpers: player?.helpers ?? [],
    events: eventsIn(happenings),
    ...rest,
  };
};

/**
 * Built from what is public, so that a field added to `View` cannot leak by being forgotten.
 * @type {(view: Pick<View, "seq" | "table">, events: GameEvent[]) => View}
 */
export const publicView = ({ seq, table }, events) => ({
  mode: "spectator",
  seq,
  table,
  game: table.game,
  seat: null,
  mine: null,
  hands: null,
  legal: [],
  advice: null,
  advised: false,
  hint: null,
  helpers: [],
  events,
  guided: false,
});

/** @param {Viewer} viewer Whether the table waits for this person. */
export const canMove = ({ seat, table, legal }) =>
  seat !== null && legal.length > 0 && !table.seats[seat].bot && !isPaused(table);

/** @param {View["table"]} table */
export const isPaused = (table) => !!table.paused && !table.result;

/** @param {{ events: GameEvent[] }[]} happenings Their events, since the last fork. */
export function eventsIn(happenings) {
  const events = happenings.flatMap((happening) => happening.events);
  return events.slice(events.map(({ type }) => type).lastIndexOf("forked") + 1);
}
