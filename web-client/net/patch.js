/**
 * JSON Merge Patch (RFC 7386). Neither argument is changed, and the result shares their parts.
 * @template T
 * @param {T} target
 * @param {object} [patch]
 * @returns {T}
 */
export function merge(target, patch) {
  if (!patch) return target;
  /** @type {Record<string, unknown>} */
  const merged = isObject(target) ? { ...target } : {};
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete merged[key];
    else merged[key] = isObject(value) ? merge(merged[key], value) : value;
  }
  return /** @type {T} */ (merged);
}

/** @type {(value: unknown) => value is Record<string, unknown>} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
