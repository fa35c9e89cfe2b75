/** The night's countdown, for its page, its grid and its TV. */

import { patch } from "../../lib/dom.js";
import { LOCALE, t } from "../../lib/i18n.js";
import { play } from "../../lib/sound.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {NightView} from "types/night" */
/**
 * @typedef {object} Reading
 * @property {string} label What it counts to.
 * @property {string} digits Empty once the time is up, or while it is far off.
 * @property {string} instead What stands in their place then.
 * @property {number} gone The part of the time that has passed, from 0 to 1.
 * @property {boolean} urgent
 */

const WARNING_SECONDS = 300;
const DOORS_OPEN_SECONDS = 1800;
const TICK_MS = 250;
const FAR_OFF_SECONDS = 3 * 3600;
/** A finish within this of the end is on time. */
const LEEWAY_SECONDS = 300;

/** The hall's offset from UTC in minutes, where it is used in place of this device's. */
let hallOffset = 0;

/** For a television, whose time zone may be anything. @param {NightView} night */
export function keepHallTime({ ends_at, starts_at }) {
  const [, sign, hours, minutes] = (ends_at ?? starts_at)?.match(/([+-])(\d\d):(\d\d)$/) ?? ["", "+", "0", "0"];
  hallOffset = Number(sign + hours) * 60 + Number(sign + minutes);
}

/** @param {number} seconds Unix time. @param {Intl.DateTimeFormatOptions} [more] */
export function timeOfDay(seconds, more) {
  const timeZone = hallOffset ? "UTC" : undefined;
  const time = new Date((seconds + hallOffset * 60) * 1000);
  return time.toLocaleString(LOCALE, { hour: "numeric", minute: "2-digit", timeZone, ...more });
}

/** "4:05", "1:04:05". @param {number} seconds */
function digitsOf(seconds) {
  const two = (/** @type {number} */ part) => String(part % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return (minutes < 60 ? [minutes, two(seconds)] : [Math.floor(minutes / 60), two(minutes), two(seconds)]).join(":");
}

/** An element that keeps time by itself, so that the page around it need not be redrawn. It chimes, too. */
export class Countdown {
  #element = document.createElement("div");
  #page;
  #describe;
  #left = 0;
  #called = true;

  /** @param {import("./follower.js").Follower} page @param {(reading: Reading) => Child} describe */
  constructor(page, describe) {
    this.#page = page;
    this.#describe = describe;
    this.#element.className = "countdown";
    this.#element.setAttribute("role", "timer");
    setInterval(() => page.frame && this.draw(), TICK_MS);
  }

  draw() {
    const { clock, paused, last_round } = this.#page.night;
    const left = clock && !paused ? Math.max(0, Math.ceil(-this.#page.secondsSince(clock.until))) : 0;
    const passed = (/** @type {number} */ mark) => this.#left > mark && left <= mark;
    const playing = clock?.counts_to === "sitting_end";
    if (clock && !paused && (passed(0) || (playing && passed(WARNING_SECONDS)) || (last_round && !this.#called))) {
      play("chime");
    }
    [this.#left, this.#called] = [left, last_round];
    if (!clock) return null;
    const farOff = !playing && left > FAR_OFF_SECONDS;
    const [label, up] = {
      start: [farOff ? t("The night starts") : t("The night starts in"), t("Any moment now")],
      sitting_end: [t("This sitting ends in"), t("Finish this round")],
      break_end: [t("The break ends in"), t("Back to the tables")],
      next_sitting: [t("Next sitting in"), t("Find your table")],
    }[clock.counts_to];
    const waiting = farOff ? timeOfDay(clock.until, { weekday: "short", day: "numeric", month: "short" }) : up;
    const now = clock.paused_at ?? clock.until - left;
    const reading = {
      label: left ? label : "",
      digits: left && !farOff ? digitsOf(left) : "",
      instead: paused ? t("Paused") : waiting,
      gone: Math.max(0, Math.min(1, (now - clock.since) / Math.max(1, clock.until - clock.since))),
      urgent: playing && !paused && left <= WARNING_SECONDS,
    };
    this.#element.classList.toggle("urgent", reading.urgent);
    patch(this.#element, this.#describe(reading));
    return this.#element;
  }
}

/** Until then, names that the host types or ticks are of people still to come. @param {import("./follower.js").Follower} page */
export function doorsAreOpen(page) {
  const { clock } = page.night;
  return clock?.counts_to !== "start" || page.secondsSince(clock.until) > -DOORS_OPEN_SECONDS;
}

/** What follows the countdown. @param {NightView} night */
export function whatFollows({ clock, last_round, ends_at }) {
  if (!clock) return "";
  const time = timeOfDay(clock.until);
  if (clock.counts_to === "start")
    return ends_at ? t("Ends at {time}", { time: timeOfDay(Date.parse(ends_at) / 1000) }) : "";
  if (clock.counts_to !== "sitting_end") return t("At {time}", { time });
  if (last_round) return t("This is the last round");
  if (clock.then === "break") return t("Then a break, at {time}", { time });
  return clock.then === "podium"
    ? t("Then the podium, at {time}", { time })
    : t("Then new tables, at {time}", { time });
}

/** When the night would end at tonight's pace, and whether that is too late. @param {NightView} night */
export function outlook({ clock, ends_at }) {
  if (!clock?.finish || !ends_at) return null;
  const end = Date.parse(ends_at) / 1000;
  return { time: timeOfDay(clock.finish), end: timeOfDay(end), late: clock.finish > end + LEEWAY_SECONDS };
}
