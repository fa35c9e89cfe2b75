/** How the trains are laid out in the room that there is. All lengths are in pixels. */

import { isDouble } from "./tile.js";

/** @import {Tile} from "./tile.js" */
/**
 * @typedef {object} Layout
 * @property {"lanes" | "grid" | "hub"} kind
 * @property {number} columns
 * @property {number} row The height of one train.
 * @property {number} last The short side of a train's last tile.
 * @property {number} car The short side of its other tiles.
 * @property {number} text
 * @property {boolean} [roomy] A name stands above its track and leaves the whole length to the tiles.
 */

const MOST_LANES = 5;
const LEAST_LANE = 44;
const LEAST_CELL = 56;
const HUB_WIDTH = 640;
const HUB_ROW = 38;
const GAP = 4;
const USUAL_TEXT = 16;
const ENLARGED = 1.2;

const clamp = (/** @type {number} */ least, /** @type {number} */ value, /** @type {number} */ most) =>
  Math.max(least, Math.min(value, most));

/**
 * @param {number} width @param {number} height @param {number} trains
 * @param {{alwaysHub: boolean, rackless: boolean}} how With no rack to grow and shrink, lanes may use all the height.
 * @returns {Layout}
 */
export function layOut(width, height, trains, { alwaysHub, rackless }) {
  const textScale = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_TEXT;
  if (textScale > ENLARGED && !alwaysHub) {
    // The reader's text is too large to go beside the tiles, so the lanes are tall, and scroll.
    const last = 16 * textScale + 14;
    return { kind: "lanes", columns: 1, row: last * 1.3, last, car: last * 0.73, text: 14 * textScale, roomy: true };
  }
  if (alwaysHub || (width >= HUB_WIDTH && height / trains >= HUB_ROW)) {
    const row = height / trains;
    const last = Math.min(row * 0.84, width / 16);
    const text = Math.min(row * 0.46, width / 44);
    return { kind: "hub", columns: 1, row, last, car: last * 0.78, text, roomy: row > last + text * 2.7 };
  }
  if (trains <= MOST_LANES || (rackless && height / trains >= LEAST_LANE + GAP)) {
    const row = Math.max(LEAST_LANE, height / trains - GAP);
    const last = clamp(32, Math.min(row * 0.72, width / 9.5), 48);
    return { kind: "lanes", columns: 1, row, last, car: last * 0.73, text: 14 };
  }
  const columns = trains > 9 ? 4 : 3;
  const row = Math.max(LEAST_CELL, height / Math.ceil(trains / columns) - GAP);
  const last = clamp(24, Math.min(row - 38, (width / columns - 18) / 2), 52);
  return { kind: "grid", columns, row, last, car: last * 0.62, text: columns > 3 ? 12 : 14 };
}

/** How many of a train's latest tiles fit along its track. @param {Tile[]} tiles @param {Layout} layout @param {number} track */
export function carsThatFit(tiles, { kind, last, car, text }, track) {
  if (kind === "grid") return Math.min(1, tiles.length);
  const coupling = car * 0.07;
  const counter = text * 2.1;
  let used = 0;
  for (const [shown, tile] of [...tiles].reverse().entries()) {
    const length = shown ? car * (isDouble(tile) ? 1 : 2) : last + (isDouble(tile) ? car + coupling : last);
    used += length + coupling;
    const needsCounter = shown < tiles.length - 1;
    if (shown && used + (needsCounter ? counter : 0) > track) return shown;
  }
  return tiles.length;
}
