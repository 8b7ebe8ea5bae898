/** Safari's places, moves and events, in words. */

/** @import { Action } from "../../kit/board.d.ts" */
/** @import { SafariCatalogue } from "../../types/safari.d.ts" */
/** @import { SafariEvent, SafariView } from "./types.d.ts" */
import { t } from "../../kit/i18n.js";
import { herd, narrateRow } from "../zoo/phrases.js";

/** "the water at sign 10". @param {string} kind @param {number} tile */
const placeName = (kind, tile) => t("tile.plain", { n: tile + 1, kind: t(`kind.${kind}`) });

/** A place with its animals. @param {SafariView} view @param {number} tile */
export function tileName({ game }, tile) {
  const { kind, animals } = game.tiles[tile];
  if (kind === "start" || kind === "binoculars") return placeName(kind, tile);
  return t("tile.habitat", { n: tile + 1, kind: t(`kind.${kind}`), animals: herd(animals) });
}

/** The cars and the places, for a screen reader. @param {SafariView} view */
export function describeTable(view) {
  const { game, table } = view;
  const cars = Object.entries(game.players).map(([seat, { car, friend, tile }]) =>
    t(tile === undefined ? "state.unparked" : "state.car", {
      name: table.seats[seat].name,
      place: tile !== undefined && placeName(game.tiles[tile].kind, tile),
      animals: herd(car),
      friend: t(`animal.${friend}`),
    })
  );
  return [...cars, ...Object.keys(game.tiles).map((tile) => tileName(view, +tile))];
}

/** A whole move. @param {SafariView} view @param {Action} action @param {(slot: number) => string} cardLabel */
export function describeMove(view, [verb, first, second, third], cardLabel) {
  const { game, table, seat } = view;
  switch (verb) {
    case "park":
      return t("do.park", { tile: tileName(view, +first) });
    case "drive": {
      const tile = ((game.players[seat ?? 0].tile ?? 0) + +first) % Object.keys(game.tiles).length;
      return t("do.drive", { pips: first, tile: tileName(view, tile) });
    }
    case "peek":
    case "flip":
      return t(`do.${verb}`, { card: cardLabel(+first) });
    case "point":
      return t("do.try", { card: cardLabel(+first), tile: tileName(view, +second) });
    case "swap": {
      const [gave, took] = [second, third].map((animal) => herd([String(animal)]));
      return t("do.swap", { name: table.seats[first].name, gave, took });
    }
    case "skip":
      return t(`skip.${game.pending}`);
  }
  return t(`do.${verb}`, { animal: first && herd([String(first)]) });
}

/** @param {SafariEvent} event @param {string[]} names @param {SafariCatalogue} catalogue */
export function narrate(event, names, catalogue) {
  /** @param {Record<string, unknown>} fields */
  const line = (fields) =>
    t(`event.${event.type}`, { name: "seat" in event && names[event.seat ?? 0], ...fields });
  switch (event.type) {
    case "park":
      return line({ place: placeName("start", event.tile) });
    case "draw":
      return line({ animal: herd([event.animal]) });
    case "roll":
      return line({ 0: event.dice[0], 1: event.dice[1] });
    case "drive":
      return line({ pips: event.pips, place: placeName(event.kind, event.tile) });
    case "refill":
    case "pick":
    case "drop":
      return line({ animal: herd([event.animal]), place: placeName(event.kind, event.tile) });
    case "swap":
      return line({
        other: names[event.other],
        gave: herd([event.gave]),
        took: herd([event.took]),
      });
    case "ran_out":
      return t(`event.ran_out.${event.ending}`);
    case "mission_won":
    case "mission_missed": {
      const { habitat, animals } = catalogue.missions[event.card];
      const place = placeName(habitat, event.tile ?? 0);
      return narrateRow(event, names, catalogue, { place, animals: herd(animals) });
    }
  }
  return narrateRow(event, names, catalogue);
}
