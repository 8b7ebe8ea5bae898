/** Where cells and edges lie in the drawn garden. */

/** @import { Action, Cell, GameEvent, Point } from "./terms.d.ts" */
import { RADIUS, SQUASH } from "./art/plots.js";

export const ACROSS = RADIUS * Math.sqrt(3);
const DOWN = RADIUS * 1.5 * SQUASH;

/** @type {(cell: Cell) => string} */
export const keyOf = ([q, r]) => `${q},${r}`;

/** @type {(key: string) => Cell} */
export const cellOf = (key) => /** @type {[number, number]} */ (key.split(",").map(Number));

/** @type {(cell: Cell) => Point} */
export const centre = ([q, r]) => ({ x: ACROSS * (q + r / 2), y: DOWN * r });

/** @type {(points: Point[]) => Point} */
export const middle = (points) => ({
  x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
  y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
});

/** @type {(from: Cell, to: Cell) => number} */
export const steps = ([q1, r1], [q2, r2]) =>
  Math.max(Math.abs(q1 - q2), Math.abs(r1 - r2), Math.abs(q1 + r1 - q2 - r2));

/**
 * The two corners of the edge between two cells.
 * @param {readonly number[]} edge
 */
export function corners([q1, r1, q2, r2]) {
  const one = centre([q1, r1]), other = centre([q2, r2]);
  const { x, y } = middle([one, other]);
  const dx = (other.y - one.y) / SQUASH / Math.sqrt(12);
  const dy = (one.x - other.x) * SQUASH / Math.sqrt(12);
  return [{ x: x + dx, y: y + dy }, { x: x - dx, y: y - dy }];
}

/**
 * The cell that an action names, or the two beside a channel.
 * @param {Action} action
 * @returns {Cell[]}
 */
export function cellsOf(action) {
  const numbers = action.filter((part) => typeof part === "number");
  const [q, r, ...rest] = numbers.slice(numbers.length % 2);
  return q === undefined ? [] : rest.length ? [[q, r], [rest[0], rest[1]]] : [[q, r]];
}

/**
 * Where an event happened: a cell, or the two beside a channel.
 * @param {GameEvent} event
 * @returns {Cell[] | undefined}
 */
export function placeOf(event) {
  if (event.type === "channel_laid") return cellsOf(event.edge);
  if (event.type === "rained") return event.grew;
  return "at" in event ? [event.at] : "to" in event ? [event.to] : undefined;
}

/**
 * All that the log points out for an event, which for a claimed card is each of its plots.
 * @param {GameEvent} event
 * @returns {Cell[][]}
 */
export function placesOf(event) {
  if (event.type === "card_claimed") return event.cells?.map((cell) => [cell]) ?? [];
  const cells = placeOf(event);
  return cells ? [cells] : [];
}
