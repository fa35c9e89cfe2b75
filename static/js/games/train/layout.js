/** How the trains and the hand are fitted to the room that there is. All lengths are in pixels. */

import { isDouble } from "./tile.js";

/** @import {Tile} from "./tile.js" */
/** @typedef {{width: number, height: number}} Size */
/** @typedef {"phone" | "sideways" | "wide" | "tv"} Screen A `wide` one is a tablet or a laptop. */
/**
 * @typedef {object} Layout
 * @property {"hub" | "grid"} kind A grid shows only each train's end, where there is no room for a lane each.
 * @property {Record<string, boolean>} look Classes for looks.css.
 * @property {number} columns
 * @property {number} row The height of one train.
 * @property {number} car The short side of a tile.
 * @property {number} text
 * @property {number} hub Its width.
 * @property {number} plate The width of a name plate.
 * @property {number} sign What is kept free after a train, for its marker or "Play here".
 */

const TAP = 44;
const USUAL_REM = 16;
/** What a phone's rack and buttons usually take. The kind of layout must not change as the hand shrinks. */
const PHONE_RACK = 275;
const MOST_PHONE_LANES = 5;
/** Lengths along a train, in tiles' short sides, as cars.css has them. */
const COUPLING = 0.06;
const TUNNEL = 1.12;

const clamp = (/** @type {number} */ least, /** @type {number} */ value, /** @type {number} */ most) =>
  Math.max(least, Math.min(value, most));
const rem = () => Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
/** Pieces grow with the text, as far as "Larger" takes it. */
const pieceScale = () => clamp(1, rem() / USUAL_REM, 1.25);

/** @param {Size} table @returns {Screen} */
export function screenOf({ width, height }) {
  if (width >= Math.max(700, 36 * rem()) && height >= 440) return "wide";
  return width >= 560 && width > height ? "sideways" : "phone";
}

/** @param {Screen} screen @param {Size} table @param {number} trains @param {boolean} hasRack @returns {Layout["kind"]} */
export function kindOf(screen, table, trains, hasRack) {
  if (screen === "wide" || screen === "tv") return "hub";
  const width = screen === "sideways" && hasRack ? table.width / 2 : table.width;
  const height = table.height - (screen === "phone" && hasRack ? PHONE_RACK * pieceScale() : TAP);
  return width >= 16 * rem() && (trains <= MOST_PHONE_LANES || height / trains >= TAP + 2) ? "hub" : "grid";
}

/** The height under which a board would have to scroll. @param {Screen} screen @param {Layout["kind"]} kind @param {number} trains */
export function leastHeight(screen, kind, trains) {
  return kind === "hub" ? trains * TAP * (screen === "wide" ? pieceScale() : 1) : MOST_PHONE_LANES * TAP + 8;
}

/** @param {Size} board @param {number} trains @returns {Layout} */
export function grid({ width, height }, trains) {
  const text = 0.75 * rem();
  const columns = clamp(1, Math.floor(width / (text * 6.6)), trains > 9 ? 4 : 3);
  const least = 22 * pieceScale();
  const row = Math.max(text * 2.4 + least + 6, height / Math.ceil(trains / columns));
  const car = clamp(least, Math.min(row - text * 2.4 - 12, (width / columns - 14) / 2.9), 48);
  return { kind: "grid", look: { small: true }, columns, row, car, text, hub: 0, plate: 0, sign: 0 };
}

/**
 * @param {Screen} screen @param {Size} board @param {number} trains
 * @param {boolean} finished The round is over, so there is nothing to tap, and no sign or count to make room for.
 * @returns {Layout}
 */
export function hub(screen, { width, height }, trains, finished) {
  const small = screen === "phone" || screen === "sideways";
  const text = rem() * (small ? 0.75 : screen === "tv" ? 1.25 : 1);
  const row = Math.max(height / trains, screen === "tv" ? 0 : finished ? text * 2 : small ? TAP : TAP * pieceScale());
  const narrow = !small && width < 54 * text;
  // An upright tablet has height to spare, so a plate stands above its track and leaves it the whole width.
  const tall = narrow && !finished && screen !== "tv" && row > 6.2 * text;
  const across = small ? (finished ? 13.5 : 11.8) : tall ? 16 : narrow ? (finished ? 17 : 21) : 23.5;
  const most = screen === "tv" ? row : (small ? 40 : 60) * pieceScale();
  const car = Math.min(row * 0.76, (width / across) * (screen === "tv" ? 1 : pieceScale()), most);
  const flat = !small && (tall || row < 2.55 * text);
  const [plate, sign] = finished
    ? [small ? 2.4 : narrow ? 8 : 10, (car * 1.7) / text]
    : small
      ? [7.1, 3.85]
      : [tall ? 0 : screen === "tv" ? 10.5 : narrow ? 12.4 : 13.9, screen === "tv" ? 6 : narrow && !tall ? 7.8 : 11];
  return {
    kind: "hub",
    look: { small, narrow: narrow && !tall, tall, flat, finished },
    columns: 1,
    row,
    car,
    text,
    hub: small ? Math.min(width / 7.8, 60) : Math.min(car * 3, width / 7.5),
    plate: plate * text,
    sign: sign * text,
  };
}

/**
 * Where a lane's tiles begin, and the track from the hub to its far end.
 * @param {Layout} layout @param {number} width @param {number} place From the top. @param {number} trains
 */
export function track({ hub, row, text, plate, look }, width, place, trains) {
  const lowered = look.tall ? text * 1.2 : 0;
  const [x, middle, y] = [hub * 0.57, (trains * row) / 2, (place + 0.5) * row + lowered];
  const [rise, side] = [Math.abs(y - middle), Math.sign(y - middle)];
  const bend = hub * 0.36;
  const start = x + Math.max(bend, Math.sqrt(Math.max(0, (hub * 0.64) ** 2 - (rise * 0.6) ** 2)));
  const spur =
    rise > hub * 0.7
      ? `V${y - side * bend}Q${x} ${y} ${x + bend} ${y}`
      : `Q${x + rise * 0.4} ${y} ${x + hub * 0.64} ${y}`;
  return { start, d: `M${x} ${middle}${spur}H${width - plate / 2 - text}` };
}

/**
 * Which of a train's tiles are in sight: perhaps the first, then a tunnel that hides some, then the newest.
 * @param {Tile[]} tiles @param {Layout} layout @param {number} room Along the track.
 * @returns {{first: number, hidden: number}} How many come before the tunnel, and how many are in it.
 */
export function inSight(tiles, { kind, car, look }, room) {
  if (kind === "grid") return { first: 0, hidden: tiles.length - 1 };
  const lengths = tiles.map((tile) => (isDouble(tile) ? 1 : 2) + COUPLING);
  const newestWithin = (/** @type {number} */ left) => {
    let [count, used] = [0, 0];
    for (const length of [...lengths].reverse()) {
      used += length;
      if (used <= left) count++;
    }
    return Math.max(1, count);
  };
  if (newestWithin(room / car) === tiles.length) return { first: 0, hidden: 0 };
  const beyondTunnel = room / car - TUNNEL - COUPLING;
  const first = !look.small && newestWithin(beyondTunnel - lengths[0]) >= 3 ? 1 : 0;
  return { first, hidden: tiles.length - first - newestWithin(beyondTunnel - first * lengths[0]) };
}

/**
 * The largest tiles with which a hand leaves the trains their room. A hand too large for that scrolls.
 * @param {Screen} screen @param {Size} table @param {number} board The least height of the trains.
 * @param {{loose: number, planned: number}} count
 */
export function handSizes(screen, table, board, { loose, planned }) {
  const [wide, scale] = [screen === "wide", pieceScale()];
  const [least, most, lying] = (wide ? [50, 84, 40] : [38, 48, 30]).map((length) => length * scale);
  const [gap, above] = wide ? [8, 18] : [5, 12];
  const width = screen === "sideways" ? Math.min(table.width * 0.48, 368) - 8 : table.width - (wide ? 32 : 8);
  const planRows = planned && Math.ceil((planned + 0.5) / Math.floor(width / (lying * 2 + 4)));
  const spare = table.height - (screen === "sideways" ? 0 : board) - (wide ? 116 : 146) * scale;
  const usual = wide ? Math.max(212 * scale, table.height * 0.3) : Math.max(170 * scale, table.height * 0.28);
  const height = Math.min(spare - planRows * (lying + 14), usual - (planRows && lying));
  const inRows = (/** @type {number} */ rows) =>
    Math.min(most, width / Math.max(1, Math.ceil(loose / rows)) - gap, (height / rows - above) / 1.5);
  // Another row must be worth its height.
  const rows = [2, 3, 4].reduce((best, more) => (inRows(more) > inRows(best) * 1.15 ? more : best), 1);
  const standing = Math.max(least, inRows(rows));
  const fit = Math.floor(width / Math.max(TAP, standing + gap) + 0.01);
  const needed = Math.max(1, Math.ceil(loose / fit));
  // Rows are even, unless some are out of sight.
  const perRow = standing > inRows(needed) + 4 ? fit : Math.max(1, Math.ceil(loose / needed));
  const slot = Math.min(width / perRow, standing * 1.2);
  const tall = clamp(standing * 1.5, height / needed - above, standing * 1.72);
  return { perRow, standing, tall, lying, slot: Math.floor(slot * 10) / 10 };
}
