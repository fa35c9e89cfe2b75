import { get } from "../lib/api.js";
import { seatColour } from "../lib/avatar.js";
import { h } from "../lib/dom.js";
import { showMoney } from "../lib/money.js";
import { Fetched } from "./fetched.js";
import { showNight } from "./parts.js";

/** @import {Chart} from "types/clubs-frames" */
/** @import {ClubPage} from "./page.js" */

const WIDTH = 316;
const HEIGHT = 116;
const TOP = 10;
const BOTTOM = 94;
const LETTER = 7;
const LINE = 13;
/** A currency with no symbol would take the room of the line. */
const CODE = /[A-Z]{3}\s/;
const NIGHTS_FOR_A_MIDDLE_DATE = 5;

/** A member's balance, night by night. */
export class BalanceChart {
  /** @type {Fetched<Chart>} */
  #fetched;
  #page;

  /** @param {ClubPage} page */
  constructor(page) {
    this.#page = page;
    this.#fetched = new Fetched(page);
  }

  /** @param {string} id */
  draw(id) {
    const page = this.#page;
    const member = page.member(id);
    const whose = id === page.club.you ? "Your" : `${member.name}’s`;
    return this.#fetched.draw(
      [id, page.club.entries, page.club.members.length].join(),
      () => get(`${page.api}/members/${id}/chart`),
      (chart) =>
        chart.points.length > 0 &&
        h(
          "section.chart.panel",
          { key: "chart", vars: { "--seat": seatColour(member.colour) } },
          h("b", null, `${whose} balance, night by night`),
          plot(chart, (amount) => showMoney(amount, page.club, { signed: true, bare: true }).replace(CODE, "")),
        ),
    );
  }
}

/** @param {Chart} chart @param {(amount: number) => string} show */
function plot({ start, points }, show) {
  const values = [start, ...points.map(({ balance }) => balance)];
  const last = points.length;
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  /** @param {number} value */
  const y = (value) => (high === low ? (TOP + BOTTOM) / 2 : TOP + ((high - value) / (high - low)) * (BOTTOM - TOP));
  const levels = [0, ...[high, low].filter((level) => Math.abs(y(level) - y(0)) >= LINE)];
  const left = 8 + LETTER * Math.max(...levels.map((level) => show(level).length));
  const right = WIDTH - 12 - LETTER * show(values[last]).length;
  /** @param {number} place */
  const x = (place) => left + (place / last) * (right - left);
  const line = values.map((value, place) => `${x(place)},${y(value)}`).join(" ");
  const dated = new Set([1, last >= NIGHTS_FOR_A_MIDDLE_DATE ? Math.ceil(last / 2) : 1, last]);
  const inWords = points.map(({ night, balance }) => `${showNight(night)}: ${show(balance)}`).join(", ");
  return h(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": inWords },
    levels.map((level) => [
      h("path", { class: level ? "level" : "zero", d: `M${left} ${y(level)}H${right}` }),
      h("text", { x: left - 5, y: y(level) + 4, "text-anchor": "end" }, show(level)),
    ]),
    h("polygon", { points: `${left},${y(0)} ${line} ${right},${y(0)}` }),
    h("polyline", { points: line }),
    points.map(({ balance }, n) => h("circle", { cx: x(n + 1), cy: y(balance), r: n + 1 === last ? 4.5 : 2.6 })),
    h("text.now", { x: right + 8, y: y(values[last]) + 4 }, show(values[last])),
    [...dated].map((place) =>
      h("text", { x: x(place), y: HEIGHT - 4, "text-anchor": "middle" }, showNight(points[place - 1].night)),
    ),
  );
}
