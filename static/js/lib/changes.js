/** Rebuilds a whole frame from the one before and the server's account of what has changed. */

/**
 * `[value]` replaces; `[count, items]` drops that many from the front of a list and adds to its end; `[]` removes a
 * field; and an object holds the changes of fields or items.
 * @param {any} value It is altered. @param {any} change @returns {any}
 */
export function applyChange(value, change) {
  if (Array.isArray(change)) return change.length === 2 ? [...value.slice(change[0]), ...change[1]] : change[0];
  for (const [key, inner] of Object.entries(change)) {
    if (Array.isArray(inner) && inner.length === 0) delete value[key];
    else value[key] = applyChange(value[key], inner);
  }
  return value;
}
