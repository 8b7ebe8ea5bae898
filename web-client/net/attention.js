/** Tells the server when a player sees that it is their turn, so that it sends them no alert. */

/** @import { Viewer, ViewerEvent } from "./viewer.js" */

/** A tab that nobody has touched for this long may be forgotten on another device. */
const ATTENTION = 120_000;

let touchedAt = Date.now();
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => touchedAt = Date.now(), true);
}

/** @type {(viewer: Viewer, event: ViewerEvent) => void} */
export const reportSeen = (viewer, event) => {
  const turnMayBegin = event.type === "snapshot" ||
    event.type === "update" && event.events.some(({ type }) => ["turn", "resumed"].includes(type));
  const looking = !document.hidden && Date.now() - touchedAt < ATTENTION;
  if (turnMayBegin && looking && viewer.legal.length) {
    viewer.socket.send({ type: "seen", seq: viewer.seq });
  }
};
