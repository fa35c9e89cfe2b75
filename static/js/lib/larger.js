/** "Larger" is each device's own choice. The styles follow `<html data-larger>`, and a table's script may ask `scale`. */

import { recall, remember } from "./storage.js";

export const larger = {
  get: () => /** @type {boolean} */ (recall("larger", false)),
  /** @param {boolean} on */
  set(on) {
    remember("larger", on || null);
    applyLarger();
    // Whatever measures the page does so again.
    dispatchEvent(new Event("resize"));
  },
};

export function applyLarger() {
  document.documentElement.toggleAttribute("data-larger", larger.get());
}

/** By how much pieces are enlarged: `--scale` in the styles. */
export function scale() {
  return Number(getComputedStyle(document.documentElement).getPropertyValue("--scale")) || 1;
}
