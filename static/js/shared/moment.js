/** A game's big moments: flags drop and confetti falls, once. The styles are in css/games/common.css. */

import { h, patch } from "../lib/dom.js";
import { play } from "../lib/sound.js";

const SCRAPS = 22;
const SHOWN_MS = 2_200;

/**
 * A headline under flags and confetti, to stand on a table. They move when it is first drawn.
 * @param {string} title @param {string} [detail]
 */
export function headline(title, detail) {
  // Steps that share no factor with their ranges scatter the scraps evenly, and alike on every redraw.
  const scraps = Array.from({ length: SCRAPS }, (_, n) =>
    h("i", { vars: { "--x": (n * 37) % 100, "--y": (n * 53) % 70, "--turn": `${n * 47}deg` } }),
  );
  return h(
    ".headline",
    { key: "headline" },
    h(".flags"),
    h(".confetti", null, scraps),
    h("h2", null, title),
    detail && h("p", null, detail),
  );
}

/**
 * Shows a headline over the top of a table for a moment, with a sound. It lets taps through, and a screen reader is
 * told by the log.
 * @param {Element} over @param {{title: string, detail?: string, sound: import("../lib/sound.js").Sound}} moment
 */
export function celebrate(over, { title, detail, sound }) {
  if (!over.isConnected || document.hidden) return;
  play(sound);
  over.querySelector(".moment")?.remove();
  const layer = Object.assign(document.createElement("div"), { className: "moment", ariaHidden: "true" });
  patch(layer, headline(title, detail));
  over.append(layer);
  setTimeout(() => layer.remove(), SHOWN_MS);
}
