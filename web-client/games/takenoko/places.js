/** Places in words, as steps from the pond that a player can count on the board. */

/** @import { Cell } from "./terms.d.ts" */
import { t } from "../../kit/i18n.js";

/** Anticlockwise from the right, as are the words `way.N` and `side.N`. */
const WAYS = [[1, 0], [1, -1], [0, -1], [-1, 0], [-1, 1], [0, 1]];

/** Every cell is some steps one way and then some the next way round. @param {Cell} cell */
export function address([q, r]) {
  for (const [way, [q1, r1]] of WAYS.entries()) {
    const next = (way + 1) % 6, [q2, r2] = WAYS[next];
    const first = r * q2 - q * r2, second = q * r1 - r * q1;
    if (first <= 0 || second < 0) continue;
    const legs = [t(`way.${way}`, { n: first })];
    if (second) legs.push(t(`way.${next}`, { n: second }));
    return t("place.from_pond", { steps: legs.join(t("place.then")) });
  }
  return t("place.pond");
}

/** @param {Cell[]} cells A tile, or the two beside an edge. */
export function placeName([cell, other]) {
  const [q, r] = cell, plot = q || r ? t("place.plot", { where: address(cell) }) : address(cell);
  if (!other) return plot;
  const side = WAYS.findIndex(([dq, dr]) => q + dq === other[0] && r + dr === other[1]);
  return t("place.edge", { side: t(`side.${side}`), plot });
}

/** @param {Cell[]} cells */
export const addresses = (cells) => cells.map(address).join(t("place.next"));
