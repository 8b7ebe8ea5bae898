/** The pieces and the mission row's events, in words. */

/** @import { MissionMissed } from "../../types/safari.d.ts" */
/** @import { Catalogue, ZooEvent } from "./types.d.ts" */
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

/** @param {number} n How many animals are in it. @param {boolean} [low] */
export const bagName = (n, low) =>
  n ? t("supply.bag", { n }) + (low ? t("supply.bag.low") : "") : t("obstacle.bag_empty");

/** @param {MissionMissed} missed Why the challenge failed. */
export const shortfall = ({ lacks, extra }) =>
  t(`short.${lacks.length ? extra.length ? "both" : "lacks" : "extra"}`, {
    lacks: herd(lacks),
    extra: herd(extra),
  });

/**
 * The log's line for an event at the mission row, as `Game.narrate` returns it.
 * @param {ZooEvent} event @param {string[]} names @param {Catalogue} catalogue
 * @param {Record<string, unknown>} [where] Words for the habitat that was pointed at.
 */
export function narrateRow(event, names, catalogue, where) {
  switch (event.type) {
    // A peeked face is never named, and the news of a won card is the win, not its replacement.
    case "peeked":
    case "slot_dealt":
      return null;
    case "skip":
      return t(`event.skip.${event.step}`, { name: names[event.seat] });
    case "peek":
    case "flip":
    case "mission_won":
    case "mission_missed":
      return t(`event.${event.type}`, {
        ...event,
        ...where,
        name: names[event.seat],
        slot: event.slot + 1,
        card: "card" in event && cardName(catalogue, event.card),
        why: event.type === "mission_missed" && shortfall(event),
      });
  }
}
