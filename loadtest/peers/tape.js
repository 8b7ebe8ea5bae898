// The stand-in game of both peers: recorded matches, played back change by change.
// The state and its changes are the real game's, and no rule is ever worked out.

import { readFileSync } from "node:fs";
import process from "node:process";

const [port, tapeFile, variant] = process.argv.slice(2);

export const settings = { host: "127.0.0.1", port: Number(port), variant };

/** Each match is a list of steps. The first sets the table, and each of the others is a move. */
export const matches = JSON.parse(readFileSync(tapeFile, "utf8"));

/** Whether `action` by `seat` is the move that `step` recorded. */
export function follows(step, seat, action) {
  return step?.seat === seat &&
    step.action.every((part, index) => part === action[index]);
}

/**
 * Applies a merge patch in place, touching no more than hand-written rules would.
 * `empty(parent, key, value)` makes the container for a new part of the state.
 */
export function change(target, patch, empty) {
  const isMap = typeof target.set === "function";
  for (const key in patch) {
    const value = patch[key];
    if (value === null) {
      if (isMap) target.delete(key);
      else if (Object.getPrototypeOf(target) === Object.prototype) {
        delete target[key];
      } else target[key] = undefined;
      continue;
    }
    const held = isMap ? target.get(key) : target[key];
    let next = value;
    if (typeof value === "object") {
      next = held ?? empty(target, key, value);
      (Array.isArray(value) ? changeList : change)(next, value, empty);
    }
    if (next === held) continue;
    if (isMap) target.set(key, next);
    else target[key] = next;
  }
}

/** A merge patch replaces a whole list, where rules would take out an item or add one. */
function changeList(list, wanted, empty) {
  wanted.forEach((item, index) => {
    while (
      index < list.length && !(typeof item !== "object" && item === list[index])
    ) {
      list.splice(index, 1);
    }
    if (index < list.length) return;
    if (typeof item !== "object") return list.push(item);
    const made = empty(list, index, item);
    change(made, item, empty);
    list.push(made);
  });
  if (list.length > wanted.length) {
    list.splice(wanted.length, list.length - wanted.length);
  }
}
