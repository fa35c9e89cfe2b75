/** A score pad, for any game in which every player scores in every round. */

import { t } from "../../lib/i18n.js";
import { charged } from "../pad-sheet.js";
import { sum } from "./scoring.js";

/** @import {Figures, PadView} from "../pad-sheet.js" */
/** @import {Entry, Made, Round, Rules, Scoring} from "./scoring.js" */
/** @typedef {{points: number, down: boolean, penalty: number}[]} Tally A round that counts, by seat. */
/**
 * What differs from game to game.
 * @template {PadView} View
 * @typedef {object} PadGame
 * @property {Scoring["label"]} label
 * @property {(rules: Rules, constants: any) => number[]} headCounts
 * @property {(rules: Rules, seats: number, constants: any) => object} blank Its own fields of a view.
 * @property {(view: View, action: Entry) => Figures} figures
 * @property {(view: View, round: number, figures: Figures) => boolean} allows
 * @property {(view: View, tallies: Tally[]) => number} length The round with which the rules end it, at the latest.
 * @property {(view: View, tallies: Tally[]) => View} counted The view with its scores, its totals and what follows.
 * @property {(view: View, tallies: Tally[]) => {places: number[]}} result All of it but its totals and `early`.
 */

const MISSED = { points: null, down: false, penalty: 0 };

/** @param {PadView} view @param {number} round @param {number} seat */
const markOf = (view, round, seat) => view.entries[round - 1]?.[seat] ?? null;
/** @param {PadView} view */
const seatsOf = (view) => [...view.totals.keys()];
/** @param {PadView} view */
const closedOf = (view) => view.closed ?? view.scores.length;
/** @param {Entry} action */
const isNewScore = ({ type, replaces }) => type === "score" && !replaces;

/** Whoever missed the round takes its highest score. @param {PadView} view @param {number} round @returns {Tally} */
function tally(view, round) {
  const row = seatsOf(view).map((seat) => markOf(view, round, seat)?.figures ?? MISSED);
  const highest = Math.max(...row.map(({ points }) => points ?? 0));
  return row.map((figures) => ({ ...figures, points: figures.points ?? highest }));
}

/** Rounds close, points count, and the game ends or goes on. @template {PadView} View @param {PadGame<View>} game @param {View} view @returns {View} */
function settled(game, view) {
  const present = seatsOf(view).filter((seat) => !view.left.includes(seat));
  const presentFrom = (/** @type {number} */ from) => present.find((seat) => seat >= from) ?? present[0];
  const missing = (/** @type {number} */ round) => present.filter((seat) => !markOf(view, round, seat));
  const tallies = Array.from({ length: closedOf(view) }, (_, before) => tally(view, before + 1));
  const called = view.final_round ?? Number.POSITIVE_INFINITY;
  const lastRound = () => Math.min(game.length(view, tallies), view.called_off ? closedOf(view) : called);
  let starter = presentFrom(view.starter);
  while (tallies.length < lastRound() && !missing(tallies.length + 1).length) {
    tallies.push(tally(view, tallies.length + 1));
    starter = presentFrom(starter + 1);
  }
  const counting = tallies.slice(0, lastRound());
  const over = tallies.length >= lastRound();
  const round = over ? Math.max(counting.length, 1) : counting.length + 1;
  const most_rounds = Math.min(game.length(view, counting), called);
  const stage = { round, most_rounds, starter, closed: tallies.length, waiting_for: over ? [] : missing(round) };
  const next = game.counted({ ...view, ...stage }, counting);
  const early = over && tallies.length < game.length(view, tallies);
  const result = over ? { ...game.result(next, counting), totals: next.totals, early } : null;
  return { ...next, result, may_undo_end: early && present.length > 1 };
}

/** @template {PadView} View @param {PadGame<View>} game @param {View} view @param {Made} made @returns {View | null} */
function scored(game, view, { id, action }) {
  const { round = 0, player } = action;
  const figures = game.figures(view, action);
  const held = markOf(view, round, player);
  const was = held?.figures ?? (round <= closedOf(view) ? MISSED : null);
  if (was && same(was, figures)) return view;
  if (held && action.replaces !== held.id) return null;
  const skips = round - 1 > closedOf(view) && !markOf(view, round - 1, player);
  if (!was && (view.result || round > view.most_rounds || skips)) return null;
  if (!game.allows(view, round, figures)) return null;
  const mark = /** @type {NonNullable<typeof held>} */ ({ id, figures, corrections: was ? [{ was }] : [] });
  const entries = Array.from({ length: Math.max(round, view.entries.length) }, (_, before) =>
    seatsOf(view).map((seat) => (before + 1 === round && seat === player ? mark : markOf(view, before + 1, seat))),
  );
  return settled(game, { ...view, entries });
}

/** @param {Figures} one @param {Figures} other */
function same(one, other) {
  return one.points === other.points && one.down === other.down && one.penalty === other.penalty;
}

/** The pairs of figures for seats that have one in both rounds. @param {Round} mine @param {Round} theirs */
function inBoth(mine, theirs) {
  return mine.cells.map((cell, seat) => [cell, theirs.cells[seat]]).filter((pair) => !pair.includes(null));
}

/** @template {PadView} View @param {PadGame<View>} game @returns {Scoring<View>} */
export function padScoring(game) {
  return {
    forMoney: false,
    label: game.label,

    fault(rules, seats, constants) {
      const counts = game.headCounts(rules, constants);
      if (!counts.length) return t("These house rules do not fit the set. Change them.");
      const [least, most] = [Math.min(...counts), Math.max(...counts)];
      const why = t("These rules seat {least} to {most} players, not {seats}.", { least, most, seats });
      return counts.includes(seats) ? "" : why;
    },

    blank(rules, seats, constants) {
      const empty = { entries: [], scores: [], totals: Array(seats).fill(0), left: [], recent: [], starter: 0 };
      const open = { closed: 0, final_round: null, called_off: false, to_move: null, last_round: null };
      return settled(game, /** @type {any} */ ({ ...empty, ...open, ...game.blank(rules, seats, constants) }));
    },

    applied(view, made) {
      const { type, seat } = made.action;
      if (type === "score") return scored(game, view, made);
      if (view.result || view.left.includes(seat)) return null;
      const left = type === "resign" ? [...view.left, seat] : view.left;
      return settled(game, { ...view, left, called_off: type === "end" || view.totals.length - left.length < 2 });
    },

    aimed: (_view, action) => action,

    insisted(view, action) {
      const held = markOf(view, action.round ?? 0, action.player);
      return action.type === "score" ? { ...action, replaces: held?.id ?? null } : action;
    },

    ids: (view) => view.entries.flat().flatMap((mark) => mark?.id ?? []),
    totals: (view) => view.totals,
    rows: (view) => view.scores,

    lines(view) {
      return view.scores.map((row, before) => {
        const cells = row.map((value, seat) => {
          const { points, down } = markOf(view, before + 1, seat)?.figures ?? MISSED;
          return { value, note: points === null ? t("Missed") : down ? t("Down") : "" };
        });
        return { label: game.label(before + 1), detail: "", cells };
      });
    },

    // Each player has a place in each round, so a score that this phone had not seen matters only in a place that it
    // has filled too.
    overlap(view, waiting) {
      const stored = new Set(this.ids(view));
      const own = new Set(waiting.map(({ id }) => id));
      const fresh = waiting.filter(({ id, action }) => isNewScore(action) && !stored.has(id));
      const clashes = fresh.filter(({ action }) => markOf(view, action.round ?? 0, action.player));
      if (!clashes.length) return null;
      const first = Math.min(...clashes.map(({ action }) => action.round ?? 0));
      /** @param {number} round @param {(seat: number) => Figures | null | undefined} figuresOf @returns {Round} */
      const asRound = (round, figuresOf) => {
        const cells = seatsOf(view).map((seat) => figuresOf(seat));
        return { key: String(round), round, cells: cells.map((each) => (each ? shownAs(each) : null)) };
      };
      const mine = [...new Set(fresh.map(({ action }) => action.round ?? 0))]
        .filter((round) => round >= first)
        .sort((one, other) => one - other)
        .map((round) =>
          asRound(round, (seat) => {
            const made = fresh.find(({ action }) => action.round === round && action.player === seat);
            return made && game.figures(view, made.action);
          }),
        );
      const theirs = view.entries
        .map((row, before) => asRound(before + 1, (seat) => (own.has(row[seat]?.id ?? "") ? null : row[seat]?.figures)))
        .filter(({ round, cells }) => round >= first && cells.some((cell) => cell !== null));
      return { mine, theirs };
    },

    agree: (mine, theirs) => inBoth(mine, theirs).every(([one, other]) => one === other),

    resemble(mine, theirs) {
      const pairs = inBoth(mine, theirs);
      const equal = pairs.filter(([one, other]) => one === other).length;
      const partial = pairs.length < mine.cells.length;
      return (partial && mine.round === theirs.round) || (pairs.length > 0 && 2 * equal > pairs.length);
    },

    answered(view, waiting, answers) {
      const later = [...answers].filter(([, { key }]) => !key).map(([round]) => Number(round));
      later.sort((one, other) => one - other);
      const moved = waiting.flatMap((queued) => {
        const { action } = queued;
        const answer = isNewScore(action) && answers.get(String(action.round));
        if (!answer) return [queued];
        const round = answer.key ? Number(answer.key) : view.entries.length + 1 + later.indexOf(action.round ?? 0);
        const held = markOf(view, round, action.player);
        if (held && (answer.is === "same" || same(held.figures, game.figures(view, action)))) return [];
        return [{ ...queued, action: { ...action, round, replaces: held?.id ?? null } }];
      });
      // A player's rounds must arrive in order. An end or a resignation keeps its place among the scores.
      const scores = moved.filter(({ action }) => action.type === "score");
      scores.sort((one, other) => (one.action.round ?? 0) - (other.action.round ?? 0));
      return moved.map((queued) => (queued.action.type === "score" ? (scores.shift() ?? queued) : queued));
    },
  };
}

/** Stands for "missed" among a round's cells. */
const MISSED_CELL = -1;

/** @param {Figures} figures */
function shownAs(figures) {
  return figures.points === null ? MISSED_CELL : charged(figures);
}

/** Each seat's total. @param {PadView} view @param {number[][]} rows */
export function columnSums(view, rows) {
  return view.totals.map((_, seat) => sum(rows.map((row) => row[seat])));
}
