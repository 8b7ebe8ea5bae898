// Schema classes for the stand-in, read off the tape so that they follow the real game's views.

import { ArraySchema, MapSchema, schema, t } from "@colyseus/schema";
import { matches } from "./tape.js";

const PRIMITIVES = { number: "int8", string: "string", boolean: "boolean" };

/** The class of each field or item of a schema class or collection, where it is not primitive. */
const parts = new WeakMap();

/** The narrowest type that holds every sample: a primitive's name, a class or a collection. */
function infer(samples) {
  const values = samples.filter((sample) => sample !== null);
  if (values.length === 0) return { item: "string" };
  if (typeof values[0] !== "object") {
    const large = values.some((value) => Math.abs(value) > 127);
    return { item: large ? "number" : PRIMITIVES[typeof values[0]] };
  }
  if (Array.isArray(values[0])) {
    return { collection: "array", item: infer(values.flat()).item };
  }
  const keys = [...new Set(values.flatMap(Object.keys))];
  if (keys.some((key) => !/^[a-z_]+$/.test(key))) {
    return {
      collection: "map",
      item: infer(values.flatMap(Object.values)).item,
    };
  }
  const fields = keys.map((
    key,
  ) => [key, infer(values.map((value) => value[key] ?? null))]);
  const item = schema(
    Object.fromEntries(fields.map(([key, type]) => [key, declare(type)])),
  );
  parts.set(item, Object.fromEntries(fields));
  return { item };
}

function declare({ collection, item }) {
  if (collection) return t[collection](item).optional();
  return (typeof item === "string" ? t[item]() : t.ref(item)).optional();
}

/** Makes the instance or collection that belongs at `key` of `parent`. */
export function empty(parent, key) {
  const type = parts.get(parent) ?? parts.get(parent.constructor)[key];
  if (!type.collection) return new type.item();
  const made = type.collection === "map" ? new MapSchema() : new ArraySchema();
  parts.set(made, { item: type.item });
  return made;
}

const steps = matches.flat();
const Board = infer(steps.map((step) => step.public)).item;
const Hand = infer(steps.flatMap((step) => Object.values(step.private))).item;

const State = schema({
  at: t.uint16(),
  board: Board,
  players: t.map(Hand).view(),
}, "State");

export function newState() {
  const state = new State({ board: new Board() });
  parts.set(state.players, { item: Hand });
  return state;
}
