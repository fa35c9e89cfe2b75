/** A domino, in numerals or pips. Its styles are in tile.css, and `--w` there is its short side. */

import { h } from "../../lib/dom.js";
import { recall, remember } from "../../lib/storage.js";

/** @typedef {[number, number]} Tile */

/** Where the pips of each number lie: rows, with a mark for each column. */
const PIPS = [
  "",
  "... .#. ...",
  "..# ... #..",
  "..# .#. #..",
  "#.# ... #.#",
  "#.# .#. #.#",
  "#.# #.# #.#",
  "#.# ### #.#",
  "### #.# ###",
  "### ### ###",
  "### #.# #.# ###",
  "### ### ### #.#",
  "### ### ### ###",
  "#### #..# #.## ####",
  "#### #.## ##.# ####",
  "#### #### ##.# ####",
].map((picture) => {
  const rows = picture.split(" ");
  const at = (/** @type {number} */ index, /** @type {number} */ of) => (of > 3 ? 5.4 + index * 6.4 : 7 + index * 8);
  const dots = rows.flatMap((row, y) =>
    [...row].map((mark, x) =>
      mark === "#" ? `M${at(x, row.length).toFixed(1)} ${at(y, rows.length).toFixed(1)}h0` : "",
    ),
  );
  return { d: dots.join(""), "stroke-width": rows.length > 3 ? 5 : 6 };
});

let pips = recall("pips", false);

/** Numerals or pips. */
export const faces = {
  get pips() {
    return pips;
  },
  /** For the tiles drawn from now on. @param {boolean | null} choice Null for this device's habit. */
  show(choice) {
    pips = choice ?? recall("pips", false);
  },
  /** Makes it this device's habit. @param {boolean} choice */
  keep(choice) {
    remember("pips", choice);
  },
};

/** "9–6", the same whichever way round it lies. @param {Tile} numbers */
export function tileName([a, b]) {
  return `${Math.max(a, b)}–${Math.min(a, b)}`;
}

/** @param {Tile} numbers */
export function isDouble([a, b]) {
  return a === b;
}

/** @param {number} number */
export function pipsOf(number) {
  return h("svg", { viewBox: "0 0 30 30" }, h("path", PIPS[number]));
}

/** One half of a tile. @param {number} number @param {boolean} [open] The end that the next tile must match. */
export function half(number, open = false) {
  const face = pips ? pipsOf(number) : number;
  return h("span.half", { class: { open }, "data-number": number }, face);
}

/**
 * @param {Tile | [number]} numbers Left or top first. One number alone is a square: an end with no tile yet.
 * @param {{upright?: boolean, open?: boolean}} [how] `open` fills in the last half, or both of an upright double.
 */
export function tile(numbers, { upright = false, open = false } = {}) {
  const props = { class: { upright, square: numbers.length === 1 } };
  const halves = numbers.map((number, index) => half(number, open && (upright || index === numbers.length - 1)));
  return h("span.tile", { ...props, role: "img", "aria-label": numbers.join("–") }, halves);
}
