/** A night's times as a form holds them, and the sittings and rounds that fit between them. */

/** A guess at a round's minutes: so many, and so many more for each player. The clock later goes by the real pace. */
const ROUND_MINUTES = /** @type {Record<string, number[]>} */ ({
  train: [4, 1.5],
  poker: [5, 1.5],
  mexico: [0.5, 0.25],
});
const SITTING_MINUTES = 55;
const CHANGEOVER_MINUTES = 3;
export const USUAL_MINUTES = 180;
/** How long before its time a night may begin, and how long one with no start may last. */
const EARLIEST_MINUTES = 180;
const LONGEST_MINUTES = 720;
const MINUTE_MS = 60_000;

const two = (/** @type {number} */ part) => String(part).padStart(2, "0");

/** As a field of type `date` holds it. @param {Date} time */
export function dayOf(time) {
  return [time.getFullYear(), two(time.getMonth() + 1), two(time.getDate())].join("-");
}

/** As a field of type `time` holds it. @param {Date} time */
export function hourOf(time) {
  return [two(time.getHours()), two(time.getMinutes())].join(":");
}

/** ISO 8601, with this device's offset. @param {Date} time */
export function isoOf(time) {
  const offset = -time.getTimezoneOffset();
  const size = Math.abs(offset);
  // untranslated: a format
  return `${dayOf(time)}T${hourOf(time)}:00${offset < 0 ? "-" : "+"}${two(Math.floor(size / 60))}:${two(size % 60)}`;
}

/** The first time after `time` that the clock shows `hour`. @param {Date} time @param {string} hour */
export function nextAt(time, hour) {
  const [hours, minutes] = hour.split(":").map(Number);
  const on = (/** @type {number} */ days) =>
    new Date(time.getFullYear(), time.getMonth(), time.getDate() + days, hours, minutes);
  return on(0) > time ? on(0) : on(1);
}

/** The nearest time to now, before or after, that the clock shows `hour`. @param {string} hour */
export function nearestAt(hour) {
  return nextAt(later(new Date(), -LONGEST_MINUTES), hour);
}

/** @param {Date} time @param {number} minutes */
export function later(time, minutes) {
  return new Date(time.getTime() + minutes * MINUTE_MS);
}

/** @param {Date} start @param {Date} end */
export function minutesBetween(start, end) {
  return (end.getTime() - start.getTime()) / MINUTE_MS;
}

/**
 * A night that is held again keeps its hours and its day of the week. It may be one that has just begun.
 * @param {Date} start @param {Date} ended @param {Date} now
 */
export function nextWeeks(start, ended, now) {
  // One that was paused may have ended days after it started.
  const end = nextAt(start, hourOf(ended));
  const on = (/** @type {Date} */ time, /** @type {number} */ weeks) =>
    new Date(time.getFullYear(), time.getMonth(), time.getDate() + 7 * weeks, time.getHours(), time.getMinutes());
  let weeks = 1;
  while (on(end, weeks) <= now) weeks += 1;
  return { start: on(start, weeks), end: on(end, weeks) };
}

/**
 * New times for a night that begins now and was planned for some other day, or null if it was not.
 * It keeps its hours where they are near, and else its length.
 * @param {Date | null} start @param {Date} end @param {Date} now
 */
export function movedToToday(start, end, now) {
  // One that was paused may have an end that is days after its start.
  const length = start ? minutesBetween(start, nextAt(start, hourOf(end))) : LONGEST_MINUTES - EARLIEST_MINUTES;
  const fits = (/** @type {Date} */ time) => time > now && minutesBetween(now, time) <= length + EARLIEST_MINUTES;
  if (fits(end)) return null;
  const sameHour = nextAt(now, hourOf(end));
  const moved = fits(sameHour) ? sameHour : later(now, start ? length : USUAL_MINUTES);
  return { starts_at: start && isoOf(later(moved, -length)), ends_at: isoOf(moved) };
}

/** A night that has begun and whose end is this long past was left for another evening. @param {Date} end @param {Date} now */
export function isAnotherEvening(end, now) {
  return minutesBetween(end, now) > EARLIEST_MINUTES;
}

/** @param {string} game @param {number} players At a table. */
export function roundMinutes(game, players) {
  const [least, each] = ROUND_MINUTES[game] ?? ROUND_MINUTES.train;
  return least + each * players;
}

/** How long it takes in all. @param {{sittings: number, rounds: number}} shape @param {number} aRound @param {number} rest */
export function minutesFor({ sittings, rounds }, aRound, rest) {
  const gaps = Math.max(0, sittings - 1);
  return (
    sittings * rounds * aRound + (rest && gaps ? rest + (gaps - 1) * CHANGEOVER_MINUTES : gaps * CHANGEOVER_MINUTES)
  );
}

/**
 * Sittings of about an hour, with as many rounds as fit.
 * @param {number} minutes @param {number} aRound @param {number} rest The break.
 * @param {{sittings: number, rounds: number}} most
 */
export function propose(minutes, aRound, rest, most) {
  const within = (/** @type {number} */ count, /** @type {number} */ limit) => Math.max(1, Math.min(count, limit));
  const sittings = within(Math.round((minutes - rest) / SITTING_MINUTES), most.sittings);
  const playing = minutes - minutesFor({ sittings, rounds: 0 }, aRound, rest);
  return { sittings, rounds: within(Math.floor(playing / sittings / aRound), most.rounds) };
}
