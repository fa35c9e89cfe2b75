/** What this browser remembers. Where storage is blocked or full, it remembers until the page is left. */

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** @template T @param {string} key @param {T} fallback @returns {T} */
export function recall(key, fallback) {
  if (unsaved.has(key)) return /** @type {T} */ (unsaved.get(key) ?? fallback);
  try {
    return JSON.parse(localStorage.getItem(`cantina:${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} key @param {unknown} value Anything that JSON can hold. Null forgets. */
export function remember(key, value) {
  try {
    if (value == null) localStorage.removeItem(`cantina:${key}`);
    else localStorage.setItem(`cantina:${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** The name last given on this device. */
export const myName = {
  get: () => recall("name", ""),
  set: (/** @type {string} */ name) => remember("name", name.trim()),
};
