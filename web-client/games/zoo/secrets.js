/** When a view of the mission row holds something that only its seat may see. */

/** @import { ZooView } from "./types.d.ts" */

/** The private fields and events that a look back must not show again. */
export const FLEETING = { fields: ["peek"], events: ["peeked"] };

/** A card being peeked at, or one that a helper keeps in sight. @param {ZooView} view */
export const showsPeek = (view) =>
  Boolean(view.mine?.peek) || view.helpers.includes("keep_peeks") && remembers(view);

/** @param {ZooView} view The events and the advice arrive apart, so either may be first to tell. */
function remembers({ advice, events }) {
  const slots = new Set();
  for (const event of events) {
    if (event.type === "peeked") slots.add(event.slot);
    else if (event.type === "flip") slots.delete(event.slot);
    else if (event.type === "row_dealt") slots.clear();
  }
  return slots.size > 0 || Object.keys(advice?.remembered ?? {}).length > 0;
}
