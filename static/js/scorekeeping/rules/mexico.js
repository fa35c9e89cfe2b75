/** Mexico's tab: lives, the leader, the end and the payout. */

import { t } from "../../lib/i18n.js";
import { places, sum } from "./scoring.js";

/** @import {View} from "types/mexico-score" */
/** @import {Entry, Made, Rules, Scoring} from "./scoring.js" */
/** @typedef {Pick<View["entries"][number], "id" | "losers" | "increments" | "corrected"> & {by?: number}} Loss */
/** @typedef {Loss | {seat: number}} Cause A loss, or a resignation. */

/** @param {Entry} action */
const isNewRound = ({ type, replaces }) => type === "lost" && !replaces;

/** In the order that they came. @param {View} view @returns {Cause[]} */
function causesOf({ entries, resignations = [] }) {
  const before = (/** @type {number} */ round) => resignations.filter((each) => each.round === round);
  return [...entries.flatMap((loss) => [...before(loss.round), loss]), ...before(entries.length + 1)];
}

/** Works the tab out from its start. @param {View} view @param {Cause[]} causes @param {Rules} rules @returns {View | null} */
function settled(view, causes, rules) {
  const lives = view.lives.map(() => view.full_lives);
  const [outIn, outAt] = [view.lives.map(() => /** @type {number | null} */ (null)), view.lives.map(() => 0)];
  const seats = [...lives.keys()];
  /** Clockwise from a seat. @param {number} from */
  const stillIn = (from) => [...seats.slice(from), ...seats.slice(0, from)].filter((seat) => lives[seat]);
  const [entries, resignations] = /** @type {[View["entries"], View["resignations"]]} */ ([[], []]);
  let leader = /** @type {number | null} */ (null);

  for (const [at, cause] of causes.entries()) {
    const round = entries.length + 1;
    const resigns = "seat" in cause;
    if (resigns) resignations.push({ seat: cause.seat, round });
    if (resigns && !lives[cause.seat]) continue;
    const payers = resigns ? [cause.seat] : cause.losers;
    if (stillIn(0).length === 1 || payers.some((seat) => !lives[seat])) return null;
    if (!resigns) leader = stillIn(leader ?? payers[0]).find((seat) => payers.includes(seat)) ?? null;
    const paid = payers.map((seat) => {
      const lost = resigns ? lives[seat] : Math.min(cause.increments, lives[seat]);
      lives[seat] -= lost;
      return { seat, amount: lost * view.increment };
    });
    const out = payers.filter((seat) => !lives[seat]);
    for (const seat of out) [outIn[seat], outAt[seat]] = [round, at];
    if (!stillIn(0).length) return null;
    if (leader !== null) leader = stillIn(leader)[0];
    if (!resigns) entries.push(/** @type {View["entries"][number]} */ ({ ...cause, round, paid, out }));
  }
  if (entries.length > (view.final_round ?? entries.length)) return null;

  const money = lives.map((left) => left * view.increment);
  const pot = view.stake * lives.length - sum(money);
  const last = { last_round: entries.at(-1) ?? null, round: entries.length + 1, result: null, may_undo_end: false };
  const tab = { ...view, lives, money, pot, out_in: outIn, leader, entries, resignations, ...last };
  const won = stillIn(0).length === 1;
  if (!won && !view.called_off && entries.length !== view.final_round) return tab;

  const early = !won && (view.called_off || view.final_round !== rules.rounds);
  const refund = !won && view.refunded;
  const payout = refund ? money.map((left) => view.stake - left) : shares(pot, lives);
  const ranks = places(seats.map((seat) => (refund ? [] : [-lives[seat], -outAt[seat]])));
  const paidOut = money.map((left, seat) => left + payout[seat]);
  const winners = refund ? [] : seats.filter((seat) => ranks[seat] === 1);
  const result = { winners, totals: paidOut.map((left) => left - view.stake), places: ranks, early };
  return { ...tab, money: paidOut, pot: 0, round: Math.max(entries.length, 1), result, may_undo_end: early };
}

/** By largest remainder; between equal remainders, the earlier seat. @param {number} pot @param {number[]} weights */
function shares(pot, weights) {
  const remainders = weights.map((weight) => (pot * weight) % sum(weights));
  const whole = weights.map((weight, seat) => (pot * weight - remainders[seat]) / sum(weights));
  const roundedUp = [...weights.keys()].sort((one, other) => remainders[other] - remainders[one]);
  return whole.map((part, seat) => part + Number(roundedUp.indexOf(seat) < pot - sum(whole)));
}

/** @param {View} view @param {Made} made @param {Rules} rules */
function applied(view, { id, action }, rules) {
  const causes = causesOf(view);
  const placeOf = (/** @type {unknown} */ entry) => causes.findIndex((cause) => "id" in cause && cause.id === entry);
  const place = placeOf(action.before ?? action.replaces);
  if (action.type === "lost" && (action.before || action.replaces)) {
    if (place < 0) return null;
    const loss = { id, losers: action.loser, increments: action.increments, corrected: !action.before };
    const held = !action.before && view.entries.find((each) => each.id === action.replaces);
    if (held && agree(asRound(view, held), asRound(view, loss))) return view;
    causes.splice(place, action.before ? 0 : 1, loss);
  } else if (action.type === "undo") {
    if (place < 0 || view.last_round?.id !== action.replaces) return null;
    causes.splice(place, 1);
  } else if (view.result) {
    return null;
  } else if (action.type === "end") {
    return settled({ ...view, called_off: true, refunded: action.pot !== "share" }, causes, rules);
  } else if (action.type === "resign") {
    if (view.resignations?.some(({ seat }) => seat === action.seat)) return null;
    causes.push({ seat: action.seat });
  } else {
    causes.push({ id, losers: action.loser, increments: action.increments, corrected: false });
  }
  return settled(view, causes, rules);
}

/** @param {View} view @param {{id: string, round?: number, losers: number[], increments: number}} loss */
function asRound(view, { id, round = 0, losers, increments }) {
  return { key: id, round, cells: view.lives.map((_, seat) => (losers.includes(seat) ? increments : 0)) };
}

/** @param {View} view @param {View["entries"][number]} loss */
function rowOf(view, { round, paid }) {
  const resigned = (/** @type {number} */ seat) =>
    view.resignations?.some((each) => each.seat === seat && each.round <= round);
  return view.out_in.map((outIn, seat) => {
    const payment = paid.find((each) => each.seat === seat);
    return payment ? -payment.amount : (outIn ?? round) < round || resigned(seat) ? null : 0;
  });
}

/** @param {View} view */
function lines(view) {
  const left = view.lives.map(() => view.stake);
  /** @param {string} label @param {(number | null)[]} row @param {string} last What to note by a last payment. */
  const line = (label, row, last) => {
    const cells = row.map((value, seat) => {
      left[seat] += value ?? 0;
      return { value, note: value && !left[seat] ? last : "" };
    });
    return { label, detail: "", cells };
  };
  const rounds = causesOf(view).flatMap((cause) => {
    const each = /** @type {View["entries"][number] | View["resignations"][number]} */ (cause);
    const label = t("Round {round}", { round: each.round });
    if (!("seat" in each)) return [line(label, rowOf(view, each), t("out"))];
    const forfeit = left.map((amount, seat) => (seat === each.seat ? -amount : null));
    return left[each.seat] ? [line(label, forfeit, t("resigned"))] : [];
  });
  const payout = view.money.map((amount, seat) => amount - left[seat] || null);
  return view.result ? [...rounds, line(t("Payout"), payout, "")] : rounds;
}

/** @type {Scoring<View>["agree"]} */
const agree = (mine, theirs) => mine.cells.every((cell, seat) => cell === theirs.cells[seat]);

/** @type {Scoring<View>} */
export default {
  forMoney: true,
  label: (round) => t("Round {round}", { round }),

  fault({ stake, increment }, seats, { seats: [least, most], most_lives }, money) {
    if (seats < least || seats > most) {
      return t("These rules seat {least} to {most} players, not {seats}.", { least, most, seats });
    }
    if (stake % increment === 0 && stake > 0 && stake <= most_lives * increment) return "";
    const nearest = Math.min(Math.max(Math.round(stake / increment), 1), most_lives) * increment;
    return t("The stake must be a whole number of lives, 1 to {most} of them. At {life} a life, try {stake}.", {
      most: most_lives,
      life: money(increment),
      stake: money(nearest),
    });
  },

  blank(rules, seats, constants) {
    const { stake, increment } = rules;
    const terms = { stake, increment, full_lives: stake / increment, final_round: rules.rounds, to_move: null };
    const likely_losses = constants.likely_losses[rules.mexico_raises];
    const view = { ...terms, likely_losses, lives: Array(seats).fill(0), recent: [], called_off: false };
    return /** @type {View} */ (settled(/** @type {any} */ ({ ...view, refunded: false }), [], rules));
  },

  applied,

  aimed(view, action) {
    if (isNewRound(action)) return { ...action, round: view.entries.length + 1 };
    const held = view.entries.find(({ id }) => id === action.replaces);
    return held ? { ...action, round: held.round } : action;
  },

  insisted(view, { before: _, ...action }) {
    const held = action.replaces && view.entries[(action.round ?? 0) - 1];
    return action.replaces === undefined ? action : { ...action, replaces: held ? held.id : null };
  },

  ids: (view) => view.entries.map(({ id }) => id),
  totals: (view) => view.money.map((left) => left - view.stake),
  rows: (view) => view.entries.map((loss) => rowOf(view, loss)),
  lines,

  overlap(view, waiting, seen) {
    const own = new Set(waiting.flatMap(({ id, action }) => [id, action.replaces]));
    const stored = new Set(this.ids(view));
    const mine = waiting
      .filter(({ id, action }) => isNewRound(action) && !stored.has(id))
      .map(({ id, action }) =>
        asRound(view, { id, round: action.round, losers: action.loser, increments: action.increments }),
      );
    // Release 0.1.0 kept no list of what it had seen, but that was the rounds before its own.
    const theirs = view.entries
      .filter(({ id, round }) => !own.has(id) && (seen ? !seen.includes(id) : round >= mine[0]?.round))
      .map((loss) => asRound(view, loss));
    return mine.length && theirs.length ? { mine, theirs } : null;
  },

  agree,
  resemble: agree,

  answered(_view, waiting, answers) {
    return waiting.flatMap((queued) => {
      const answer = answers.get(queued.id);
      if (!answer || answer.is === "after") return [queued];
      if (answer.is === "same") return [];
      const { before: _, ...action } = queued.action;
      return [{ ...queued, action: { ...action, [answer.is === "before" ? "before" : "replaces"]: answer.key } }];
    });
  },
};
