/** The pieces and the mission row's events, in words. */

/** @import { GameEvent } from "../../kit/board.d.ts" */
/** @import { Catalogue } from "./types.d.ts" */
import { list, t } from "../../kit/i18n.js";

/** "a pig and 2 sheep". @param {string[]} [animals] */
export const herd = (animals = []) =>
  list([...new Set(animals)].map((animal) => {
    const n = animals.filter((other) => other === animal).length;
    return t(n === 1 ? `one.${animal}` : `many.${animal}`, { n });
  })) || t("herd.none");

/** @param {Catalogue} catalogue @param {string} card */
export function cardName({ missions }, card) {
  const { habitat, animals } = missions[card];
  return t("card.name", { animals: herd(animals), place: t(`at.${habitat}`) });
}

/** @param {GameEvent} missed Why the challenge failed. */
export const shortfall = ({ lacks, extra }) =>
  t(`short.${lacks?.length ? extra?.length ? "both" : "lacks" : "extra"}`, {
    lacks: herd(lacks),
    extra: herd(extra),
  });

/**
 * One line of the log, with each field of the event in words. A peeked face is never named.
 * @param {GameEvent} event @param {string[]} names @param {Catalogue} catalogue
 * @param {Record<string, unknown>} more
 */
export function tell(event, names, catalogue, more = {}, key = `event.${event.type}`) {
  if (event.type === "peeked") return null;
  if (event.type === "skip") key += `.${event.step}`;
  return t(key, {
    ...event,
    name: names[event.seat],
    slot: event.slot + 1,
    animal: event.animal && herd([event.animal]),
    card: event.card && cardName(catalogue, event.card),
    why: event.type === "mission_missed" && shortfall(event),
    ...more,
  }) || null;
}

export const ROW_EVENTS = [
  "peek",
  "peeked",
  "flip",
  "mission_won",
  "mission_missed",
  "slot_dealt",
  "row_dealt",
  "skip",
];
