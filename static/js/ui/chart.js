/** A line chart of running totals, with each line named at its end. Its styles are in css/chart.css. */

import { h } from "../lib/dom.js";
import { seatColour } from "./avatar.js";

/**
 * @typedef {object} Series
 * @property {number[]} values The starting value, then one for each label.
 * @property {number} colour
 * @property {string} [name]
 */
/**
 * @typedef {object} Plot
 * @property {Series[]} series
 * @property {string[]} labels At least one.
 * @property {(value: number) => string} show
 * @property {string} description The chart in words.
 * @property {number} [chosen] The series that stands out.
 * @property {number} [width]
 * @property {number} [height]
 */

const TOP = 10;
const AXIS = 22;
const LETTER = 7;
const LINE = 13;
const LEADER = 12;
const NAME_LETTERS = 7;
export const MOST_NAMED = 8;
const MOST_DOTS = 40;
const LABELS_FOR_A_MIDDLE_ONE = 5;
/** A last step that stretches the scale this many times, as a pot's payout may, is drawn off the scale. */
const LEAP = 3;
const LEAP_ROOM = 30;

/** @param {Plot} plot */
export function lineChart({ series, labels, show, description, chosen = 0, width = 316, height = 116 }) {
  const [last, bottom, alone] = [labels.length, height - AXIS, series.length === 1];
  const { y, low, high } = scale(series, bottom);
  const levels = [0, ...[high, low].filter((level) => Math.abs(y(level) - y(0)) >= LINE)];
  const ends = series
    .map(({ name, values }, index) => ({ index, text: `${shortened(name)} ${show(values[last])}`.trim() }))
    .map((end) => ({ ...end, y: y(series[end.index].values[last]) }));
  const named = series.length > MOST_NAMED ? [ends[chosen]] : ends;
  const left = 8 + LETTER * Math.max(...levels.map((level) => show(level).length));
  const right = width - LEADER - LETTER * Math.max(...ends.map(({ text }) => text.length));
  const x = (/** @type {number} */ place) => left + (place / last) * (right - left);
  const ticks = new Set([last, ...(last > 1 ? [1] : []), ...(last >= LABELS_FOR_A_MIDDLE_ONE ? [last >> 1] : [])]);
  const placed = /** @type {number[]} */ ([]);

  /** Labels are placed last first, and one that would touch another is left out. @param {number} place */
  function tick(place) {
    const room = LETTER * Math.max(labels[place - 1].length, labels[last - 1].length);
    if (placed.some((other) => Math.abs(other - x(place)) < room)) return null;
    placed.push(x(place));
    return h("text", { x: x(place), y: height - 4, "text-anchor": "middle" }, labels[place - 1]);
  }

  /** @param {number} index */
  function line(index) {
    const { values, colour } = series[index];
    const points = values.map((value, place) => `${x(place)},${y(value)}`);
    const leaps = values[last] > high;
    const dotted = index === chosen && last <= MOST_DOTS;
    const tone = index === chosen ? "chosen" : series.length > MOST_NAMED ? "faint" : `dash-${index % 4}`;
    return h(
      "g.series",
      { key: index, class: tone, vars: { "--seat": seatColour(colour) } },
      alone && h("polygon", { points: `${left},${y(0)} ${points.join(" ")} ${right},${y(0)}` }),
      h("polyline", { points: (leaps ? points.slice(0, -1) : points).join(" ") }),
      leaps && h("polyline.leap", { points: points.slice(-2).join(" ") }),
      dotted && values.slice(1, -1).map((value, n) => h("circle", { cx: x(n + 1), cy: y(value), r: 2.6 })),
      h("circle", { cx: right, cy: y(values[last]), r: index === chosen ? 4.5 : 3 }),
    );
  }

  return h(
    "svg.line-chart",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": description },
    levels.map((level) => [
      h("path", { class: level ? "level" : "zero", d: `M${left} ${y(level)}H${right}` }),
      h("text", { x: left - 5, y: y(level) + 4, "text-anchor": "end" }, show(level)),
    ]),
    [...[...series.keys()].filter((index) => index !== chosen), chosen].map(line),
    spread(named, bottom).map(({ index, text, y, at }) =>
      h(
        "g.end",
        { class: { chosen: index === chosen }, vars: { "--seat": seatColour(series[index].colour) } },
        !alone && h("path", { d: `M${right} ${y}L${right + LEADER - 2} ${at}` }),
        h("text", { x: right + LEADER, y: at + 4 }, text),
      ),
    ),
    [...ticks].map(tick),
  );
}

/** @param {Series[]} series @param {number} bottom */
function scale(series, bottom) {
  const all = series.flatMap(({ values }) => values);
  const [low, highest] = [Math.min(0, ...all), Math.max(0, ...all)];
  const before = Math.max(0, ...series.flatMap(({ values }) => values.slice(0, -1)));
  const leaps = series.length > 1 && before > low && highest - low >= LEAP * (before - low);
  const [high, top] = leaps ? [before, TOP + LEAP_ROOM] : [highest, TOP];
  /** @param {number} value */
  const y = (value) => {
    if (value > high) return top - (LEAP_ROOM * (value - high)) / (highest - high);
    return high === low ? (top + bottom) / 2 : top + ((high - value) / (high - low)) * (bottom - top);
  };
  return { y, low, high };
}

/** Gives each label a height, `at`, near its line's and clear of the others. */
function spread(/** @type {{index: number, text: string, y: number}[]} */ ends, /** @type {number} */ bottom) {
  const labels = ends.map((end) => ({ ...end, at: end.y })).sort((one, other) => one.y - other.y);
  for (const [n, label] of labels.entries()) {
    const lowest = bottom - LINE * (labels.length - 1 - n);
    label.at = Math.min(Math.max(label.y, n ? labels[n - 1].at + LINE : TOP), lowest);
  }
  return labels;
}

/** A name in a right-to-left script is closed off, so that its number stays after it. */
function shortened(name = "") {
  const letters = [...name];
  const short = letters.length > NAME_LETTERS ? `${letters.slice(0, NAME_LETTERS - 1).join("")}…` : name;
  return short + (/[\u0590-\u08ff]/.test(short) ? "\u200e" : "");
}
