/** @import { Action } from "../types/protocol.d.ts" */

/**
 * Add an `advice_patch`. An object in it replaces or removes items of its field, and any other
 * value replaces the field. Previews come without their actions, which are those of `legal`.
 * @param {unknown} advice
 * @param {Record<string, unknown>} patch
 * @param {Action[]} legal
 */
export function patchAdvice(advice, patch, legal) {
  const fields = { .../** @type {Record<string, unknown>} */ (advice) };
  for (const [name, change] of Object.entries(patch)) {
    fields[name] = patchField(fields[name], change);
  }
  if (Array.isArray(patch.previews)) {
    fields.previews = patch.previews.map((one, index) => ({ action: legal[index], ...one }));
  }
  return fields;
}

/** @type {(old: unknown, change: unknown) => unknown} */
const patchField = (old, change) => {
  if (!change || typeof change !== "object" || Array.isArray(change)) return change;
  if (Array.isArray(old)) return Object.assign([...old], change);
  const items = Object.entries({ .../** @type {object} */ (old), ...change });
  return Object.fromEntries(items.filter(([, item]) => item !== null));
};
