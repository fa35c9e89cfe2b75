/** Where the cards of a hand lie, in pixels: fanned in one row where they fit, and otherwise in rows that overlap. */

import { scale } from "../../lib/larger.js";

/** @typedef {{x: number, y: number, width: number, height: number, turn: number}} Spot The part of a card that shows. */
/**
 * @typedef {object} Layout
 * @property {Spot[]} spots
 * @property {number} card A card's width.
 * @property {number} step How much of it shows beside the next.
 * @property {number} height
 * @property {number} across The cards in a full row.
 * @property {"full" | "stacked"} faces
 */
/**
 * @typedef {object} Room
 * @property {number} width The hand's.
 * @property {number} height The whole table's.
 * @property {number} scale More than 1 under "Larger".
 * @property {boolean} roomy A tablet or a laptop.
 * @property {boolean} beside A phone on its side, whose rack stands beside the cloth.
 */

const TALL = 1.4;
const TARGET = 44;
/** With no height to spare for a second row, a card shows as little as this. */
const LEAST_STEP = 30;
const SPARE_HEIGHT_FROM = 800;
const GROUP_GAP = 24;
const CAPTION = 26;
const MOST_ROWS = 4;
/** On a phone, a card's width over the part of it that shows. */
const OVERLAP = 1.44;

/** @param {{width: number, height: number}} table Its size. @returns {Room} */
export function roomFor({ width, height }) {
  const roomy = width >= 700 && height >= 480;
  const beside = width >= 540 && height < 480;
  const rack = beside ? Math.min(Math.max(width * 0.52, 340), 520) : width;
  return { width: rack - (roomy ? 32 : 8), height, scale: scale(), roomy, beside };
}

/** One row, with a gap and room for a caption at each group. Null if it does not fit. @param {number[]} groups Their sizes. @param {Room} room @returns {Layout | null} */
export function fanned(groups, { width, height, scale, roomy }) {
  const count = groups.reduce((sum, size) => sum + size, 0);
  const card = (height < 620 ? 80 : height < 700 ? 92 : 100) * scale;
  const ends = groups.length * (card + GROUP_GAP);
  const step = Math.min(card * 0.62, (width - ends) / Math.max(1, count - groups.length));
  if (!roomy || step < (height < SPARE_HEIGHT_FROM ? LEAST_STEP : TARGET) * scale) return null;
  let left = (width - ends + GROUP_GAP - step * (count - groups.length)) / 2;
  const spots = groups.flatMap((size) => {
    const start = left;
    left += step * (size - 1) + card + GROUP_GAP;
    // However long a fan is, its ends turn and drop no further.
    const spread = Math.min(1.5, 9 / size);
    return Array.from({ length: size }, (_, at) => {
      const turn = (at - (size - 1) / 2) * spread;
      const y = CAPTION + turn * turn * 0.35;
      return { x: start + at * step, y, width: at === size - 1 ? card : step, height: card * TALL, turn };
    });
  });
  return { spots, card, step, height: CAPTION + card * TALL + 16, across: count, faces: "full" };
}

/** The short row is on top. @param {number} count @param {Room} room @returns {Layout} */
export function inRows(count, { width, height, scale, roomy, beside }) {
  const overhang = OVERLAP - 1;
  const fitting = (/** @type {number} */ step) => Math.max(1, Math.floor(width / step - (roomy ? 1 : overhang)));
  // Larger cards give way before the rack would take the table's room.
  const most = Math.max(
    fitting(46 * scale),
    Math.min(fitting(TARGET), Math.ceil(count / (beside ? MOST_ROWS - 1 : MOST_ROWS))),
  );
  const card = roomy ? 88 * scale : (width / (most + overhang)) * OVERLAP;
  const rows = Math.max(1, Math.ceil(count / most));
  const across = Math.ceil(count / rows);
  const step = Math.min(card * (roomy ? 0.66 : 0.8), (width - card) / Math.max(1, across - 1));
  const short = height < 560;
  const stacked = roomy ? height < SPARE_HEIGHT_FROM : rows > 2 || height < 400;
  const rise = Math.max(TARGET, card * (stacked ? (short ? 0.6 : 0.67) : 0.87));
  const bottom = stacked ? rise : card * (rows > 1 && short ? 1 : TALL * 0.9);
  const missing = rows * across - count;
  const spots = Array.from({ length: count }, (_, at) => {
    const [row, column] = [Math.floor((at + missing) / across), (at + missing) % across];
    const inRow = row ? across : across - missing;
    const x = (width - card - step * (inRow - 1)) / 2 + step * (row ? column : at);
    const showing = { width: column === across - 1 ? card : step, height: row === rows - 1 ? bottom : rise };
    return { x, y: 8 + row * rise, ...showing, turn: 0 };
  });
  return { spots, card, step, height: 8 + (rows - 1) * rise + bottom, across, faces: stacked ? "stacked" : "full" };
}
