/** Paints the picture for the group chat. It is laid out as on a phone, 360 by 450, and painted three times as large. */

import { LANGUAGE, plural } from "../../lib/i18n.js";
import { initials } from "../../ui/avatar.js";

/** @typedef {{name: string, colour: number, wins: number}} Winner */
/**
 * @typedef {object} Card
 * @property {string} game
 * @property {string} kicker
 * @property {string} headline
 * @property {string} [amount] The part of the headline that is in gold.
 * @property {string} line
 * @property {{title: string, winners: Winner[]}} season The most wins first.
 * @property {string} foot
 * @property {string} [footnote]
 */
/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {{size: number, least?: number, weight?: number, display?: boolean, colour?: string, room?: number, align?: CanvasTextAlign}} Type */

const [WIDTH, HEIGHT, SCALE] = [360, 450, 3];
const [MIDDLE, MARGIN, FOOT] = [WIDTH / 2, 16, 394];
const ROOM = WIDTH - 2 * MARGIN;
const RAYS = 24;
const SEAT_COLOURS = 8;
const MOST_WINNERS = 3;
/** Each is x, y, a turn, and a colour. @type {[number, number, number, string][]} */
const CONFETTI = [
  [28, 84, 0.6, "marigold"],
  [52, 128, -0.5, "cream"],
  [24, 168, 1.1, "papel-agua"],
  [72, 172, 0.3, "papel-lila"],
  [292, 92, -0.7, "papel-sol"],
  [334, 112, 0.9, "papel-lila"],
  [306, 146, 0.2, "cream"],
  [336, 176, -0.9, "papel-agua"],
];

/** @param {string} name */
const token = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

/** @param {Card} card @param {import("./art.js").Art} art */
export function paint(card, { bunting, pieces }) {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH * SCALE, height: HEIGHT * SCALE });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.scale(SCALE, SCALE);
  cloth(pen, card.game);
  pen.drawImage(bunting, 0, 0, WIDTH, 47);
  write(pen, card.kicker.toLocaleUpperCase(LANGUAGE), MIDDLE, 70, { size: 12, least: 9, weight: 800 });
  const hasSeason = card.season.winners.length > 0;
  const [side, baseline] = hasSeason ? [176, 256] : [216, 322];
  const rise = headline(pen, card, baseline);
  if (pieces) pen.drawImage(pieces, MIDDLE - (side - rise) / 2, 58, side - rise, side - rise);
  write(pen, card.line, MIDDLE, baseline + 26, { size: 15, least: 11, weight: 600 });
  if (hasSeason) season(pen, card.season);
  foot(pen, card);
  return canvas;
}

/** @param {Pen} pen @param {string} game */
function cloth(pen, game) {
  pen.fillStyle = token(`cloth-${game}`) || token("felt");
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.fillStyle = "#ffffff10";
  pen.beginPath();
  for (let ray = 0; ray < RAYS; ray++) {
    pen.moveTo(MIDDLE, 150);
    pen.arc(MIDDLE, 150, HEIGHT, (2 * ray * Math.PI) / RAYS, ((2 * ray + 1) * Math.PI) / RAYS);
  }
  pen.fill();
  for (const [x, y, turn, colour] of CONFETTI) {
    pen.save();
    pen.translate(x, y);
    pen.rotate(turn);
    pen.fillStyle = token(colour);
    pen.fillRect(-4, -2.5, 8, 5);
    pen.restore();
  }
}

/** Sets the largest type in which the text fits, and says whether there is one. @param {Pen} pen @param {string} text @param {Type} type */
function fit(pen, text, { size, least = size, weight = 700, display, room = ROOM }) {
  const family = token(display ? "font-display" : "font-ui");
  for (let tried = size; tried >= least; tried--) {
    pen.font = `${weight} ${tried}px ${family}`;
    if (pen.measureText(text).width <= room) return true;
  }
  return false;
}

/** What is too long even in the least type is narrowed, and never cut. @param {Pen} pen @param {string} text @param {number} x @param {number} y @param {Type} type */
function write(pen, text, x, y, type) {
  fit(pen, text, type);
  pen.textAlign = type.align ?? "center";
  pen.fillStyle = token(type.colour ?? "cream");
  pen.fillText(text, x, y, type.room ?? ROOM);
}

/** It shrinks, and then wraps. Gives how much higher that makes it reach. @param {Pen} pen @param {Card} card @param {number} y */
function headline(pen, { headline: text, amount }, y) {
  const type = { size: 40, least: 28, display: true };
  const lines = fit(pen, text, type) ? [text] : halves(text);
  for (const [up, line] of lines.reverse().entries()) {
    const own = lines.length > 1 ? { ...type, size: 28, least: 18 } : type;
    const at = amount && fit(pen, line, own) ? line.lastIndexOf(amount) : -1;
    if (!amount || at < 0) {
      write(pen, line, MIDDLE, y - 30 * up, own);
      continue;
    }
    let x = MIDDLE - pen.measureText(line).width / 2;
    pen.textAlign = "left";
    for (const [place, part] of [line.slice(0, at), amount, line.slice(at + amount.length)].entries()) {
      pen.fillStyle = token(place === 1 ? "marigold" : "cream");
      pen.fillText(part, x, y - 30 * up);
      x += pen.measureText(part).width;
    }
  }
  return 22 * (lines.length - 1);
}

/** Split at the space nearest the middle. @param {string} text */
function halves(text) {
  const away = (/** @type {number} */ at) => Math.abs(at - text.length / 2);
  const [at] = [...text.matchAll(/ /g)].map(({ index }) => index).sort((one, other) => away(one) - away(other));
  return at ? [text.slice(0, at), text.slice(at + 1)] : [text];
}

/** @param {Pen} pen @param {Card["season"]} season */
function season(pen, { title, winners }) {
  for (const [colour, top] of /** @type {const} */ ([
    ["cream-edge", 303],
    ["cream", 300],
  ])) {
    // A wide, round line gives round corners where there is no `roundRect`.
    Object.assign(pen, { fillStyle: token(colour), strokeStyle: token(colour), lineWidth: 24, lineJoin: "round" });
    pen.strokeRect(MARGIN + 12, top + 12, ROOM - 24, 52);
    pen.fillRect(MARGIN + 12, top + 12, ROOM - 24, 52);
  }
  const heading = { size: 11, least: 9, weight: 800, colour: "ink-soft", room: ROOM - 20 };
  write(pen, title.toLocaleUpperCase(LANGUAGE), MIDDLE, 320, heading);
  const best = winners.slice(0, MOST_WINNERS);
  const width = Math.min(130, (ROOM - 16) / best.length);
  for (const [place, { name, colour, wins }] of best.entries()) {
    const x = MIDDLE + (place - best.length / 2) * width + 4;
    pen.fillStyle = token(`seat-${(colour % SEAT_COLOURS) + 1}`);
    pen.beginPath();
    pen.arc(x + 15, 348, 15, 0, 2 * Math.PI);
    pen.fill();
    write(pen, initials(name, best), x + 15, 353, { size: 13, weight: 800, colour: "ink", room: 26 });
    const beside = { size: 13, least: 9, align: /** @type {const} */ ("left"), room: width - 41 };
    write(pen, name, x + 35, 345, { ...beside, colour: "ink" });
    write(pen, plural("{count} win", "{count} wins", wins), x + 35, 361, {
      ...beside,
      weight: 500,
      colour: "ink-soft",
    });
  }
}

/** @param {Pen} pen @param {Card} card */
function foot(pen, { foot: text, footnote }) {
  pen.fillStyle = token("marigold");
  pen.fillRect(0, FOOT, WIDTH, HEIGHT - FOOT);
  const type = { least: 10, colour: "night", align: /** @type {const} */ ("left"), room: ROOM - 88 };
  write(pen, text, MARGIN, FOOT + (footnote ? 25 : 33), { ...type, size: 15, weight: 800 });
  if (footnote) write(pen, footnote, MARGIN, FOOT + 42, { ...type, size: 13, weight: 500 });
  // untranslated: the app's name
  write(pen, "Cantina", WIDTH - MARGIN, FOOT + 35, { size: 21, display: true, colour: "night", align: "right" });
}
