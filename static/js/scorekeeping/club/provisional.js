/** A club's balances as they will be once what waits on this phone has gone through. */

import { sum } from "../rules/scoring.js";

/** @import {ClubInfo, MemberInfo} from "types/club" */
/** @import {ClubQueue, Item} from "./queue.js" */
/** @typedef {Record<string, number>} Nets By member. */
/** @typedef {{players: string[], totals: number[], cash: boolean, kitty: number, undone?: boolean}} Ended A game for money. */

/** @param {string} id @param {string} name @param {number} colour @returns {MemberInfo} */
function newcomer(id, name, colour) {
  const unclaimed = { admin: false, retired: false, claimed: false, phone: false, pay_link: null };
  return { id, name, colour, balance: 0, in_play: 0, ...unclaimed };
}

/** Each seat's money from an item that is a finished game for money. @param {ClubQueue} queue @param {Item} item @returns {number[] | undefined} */
export function totalsOf(queue, item) {
  const { players, winner, totals, rules } = item.body;
  if (item.frame) return queue.outboxOf(item).view.result?.totals;
  return totals ?? players.map((/** @type {string} */ id) => rules.stake * (id === winner ? players.length - 1 : -1));
}

/** Largest debtor to largest creditor. The club may later find fewer payments. @param {Nets} balances */
function planFor(balances) {
  const left = { ...balances };
  const plan = [];
  for (;;) {
    const order = Object.keys(left).sort((one, other) => left[one] - left[other]);
    const [from, to] = [order[0], order[order.length - 1]];
    const amount = Math.min(-left[from], left[to]);
    if (!(amount > 0)) return plan;
    plan.push({ from, to, amount });
    left[from] += amount;
    left[to] -= amount;
  }
}

/**
 * @template {ClubInfo} Club
 * @param {Club} club @param {ClubQueue} queue @param {(game: string) => boolean} forMoney
 * @param {Ended[]} inRooms What this phone's entries in the club's rooms will change.
 * @returns {Club & {provisional?: boolean}}
 */
export function withUnsent(club, queue, forMoney, inRooms) {
  // Once the ledger has moved on, an item that has left may be in it.
  const items = queue.items.filter(
    ({ refusal, tried }) => !refusal && !(tried?.way === "whole" && tried.entries < club.entries),
  );
  if (!items.length && !inRooms.length) return club;
  const newcomers = items.filter(({ kind }) => kind === "member");
  const members = [
    ...club.members,
    ...newcomers.map(({ id, body }, n) => newcomer(id, body.names[0], club.members.length + n)),
  ];
  const balances = Object.fromEntries(members.map(({ id, balance }) => [id, balance]));
  let { settle_up, kitty, last_game, rules } = club;
  let provisional = false;
  const knownAs = (/** @type {string} */ id) => club.aliases?.[id] ?? id;

  /** @param {string} id @param {number} amount */
  function credit(id, amount) {
    balances[knownAs(id)] = (balances[knownAs(id)] ?? 0) + amount;
    provisional ||= amount !== 0;
  }

  /** @param {Ended} game */
  function count({ players, totals, cash, kitty: percent, undone }) {
    const sign = undone ? -1 : 1;
    const shares = totals.map((total) => (kitty && total > 0 ? Math.floor((total * percent) / 100) : 0));
    if (kitty) kitty = { ...kitty, total: kitty.total + sign * sum(shares) };
    if (cash) return;
    for (const [seat, id] of players.entries()) credit(id, sign * (totals[seat] - shares[seat]));
    if (kitty) credit(kitty.keeper, sign * sum(shares));
    settle_up = planFor(balances);
  }

  /** A line of the plan shrinks, and the others stay as people have read them. @param {Item["body"]} payment */
  function pay({ from, to, amount }) {
    credit(from, amount);
    credit(to, -amount);
    const line = settle_up.find((each) => each.from === from && each.to === to && each.amount >= amount);
    const shrunk = settle_up.map((each) => (each === line ? { ...each, amount: each.amount - amount } : each));
    settle_up = line ? shrunk.filter((each) => each.amount) : planFor(balances);
  }

  inRooms.forEach(count);
  for (const item of items) {
    const { game, players, cash = false, kitty: percent = 0 } = item.body;
    if (item.kind === "payment") pay(item.body);
    if (item.kind === "rules") rules = { ...rules, ...item.body.rules };
    // A result for an earlier date has no time of day.
    if (item.frame || item.body.played_at?.includes("T"))
      last_game = { game, mode: "score", cash, kitty: percent, members: players.map(knownAs) };
    const totals = game && forMoney(game) && totalsOf(queue, item);
    if (totals) count({ players, totals, cash, kitty: percent });
  }
  const settled = new Set(inRooms.flatMap(({ players }) => players));
  const counted = members.map((each) => ({
    ...each,
    balance: balances[each.id],
    in_play: settled.has(each.id) ? 0 : each.in_play,
  }));
  return { ...club, members: counted, settle_up, kitty, last_game, rules, provisional };
}
