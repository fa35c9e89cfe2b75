/** The player's own arrangement of their cards: the order, the selection, and what is set aside for which meld. */

import { isWild, RANKS, rankOf, SUITS, suitOf } from "./card.js";

/** @import {Meld, SetAside} from "types/poker-play" */
/**
 * @typedef {object} Held
 * @property {number} id Tells identical cards apart, in this browser only. A later card has a higher one.
 * @property {string} card
 * @property {number | null} slot
 * @property {boolean} picked
 */
/** @typedef {"rank" | "suit"} Sort */
/** @typedef {{kind: Meld["kind"] | null, low: number | null}} Reading How the player wants a slot's cards laid. */

const rankPlace = (/** @type {string} */ card) => (isWild(card) ? 100 : 0) + RANKS.indexOf(rankOf(card));
const suitPlace = (/** @type {string} */ card) => (isWild(card) ? 100 : 0) + Object.values(SUITS).indexOf(suitOf(card));

/** @type {Record<Sort, (one: string, other: string) => number>} */
export const COMPARE = {
  rank: (one, other) => rankPlace(one) - rankPlace(other) || suitPlace(one) - suitPlace(other),
  suit: (one, other) => suitPlace(one) - suitPlace(other) || rankPlace(one) - rankPlace(other),
};

/** Its fields are plain data, and are stored as they are. */
export class Hand {
  deal = 0;
  down = false;
  /** @type {Held[]} */
  held = [];
  /** @type {Sort} */
  sort = "rank";
  /** The player has moved cards, so `held` is in their order and `sort` waits for the next deal. */
  byHand = false;
  /** @type {Record<number, Reading>} */
  readings = {};
  nextId = 1;

  /** @param {Partial<Hand>} stored */
  static from(stored) {
    return Object.assign(new Hand(), stored);
  }

  /**
   * Brings it into line with the server's cards, which have no ids: so it goes by how many there are of each.
   * @param {string[]} cards @param {number} deal @param {boolean} down
   * @param {number[]} [played] The ids last sent to be played, which are the first of their kind to go.
   */
  follow(cards, deal, down, played = []) {
    if (deal !== this.deal) Object.assign(this, { deal, held: [], byHand: false, readings: {} });
    const leaving = (/** @type {Held} */ each) => (played.includes(each.id) ? 2 : Number(each.picked));
    const unmatched = [...cards];
    for (const each of [...this.held].sort((one, other) => leaving(one) - leaving(other))) {
      const at = unmatched.indexOf(each.card);
      if (at >= 0) unmatched.splice(at, 1);
      else this.#drop(each);
    }
    for (const card of unmatched) this.held.push({ id: this.nextId++, card, slot: null, picked: false });
    if (down !== this.down) this.setAside(this.aside, null);
    this.down = down;
  }

  /** @param {Held} gone */
  #drop(gone) {
    if (gone.slot !== null) delete this.readings[gone.slot];
    this.held = this.held.filter((each) => each !== gone);
  }

  get picked() {
    return this.held.filter((each) => each.picked);
  }

  get aside() {
    return this.held.filter((each) => each.slot !== null);
  }

  /** @param {number} slot */
  inSlot(slot) {
    return this.held.filter((each) => each.slot === slot);
  }

  /** The latest to arrive of a card's copies. @param {string | null} card */
  newest(card) {
    return this.held.filter((each) => each.card === card).sort((one, other) => other.id - one.id)[0] ?? null;
  }

  /** A copy of a card, one that is not set aside if there is one. @param {string} card */
  spare(card) {
    return this.held.find((each) => each.card === card && each.slot === null) ?? this.newest(card);
  }

  /** @param {Held[]} these */
  pickOnly(these) {
    for (const each of this.held) each.picked = these.includes(each);
  }

  /** @param {Held[]} these @param {number | null} slot Null puts them back. */
  setAside(these, slot) {
    for (const each of these) {
      for (const changed of [each.slot, slot]) if (changed !== null) delete this.readings[changed];
      Object.assign(each, { slot, picked: false });
    }
  }

  /** Each of two cards takes the other's slot, or its place among the rest. @param {Held} one @param {Held} other */
  swap(one, other) {
    const [first, second] = [one.slot, other.slot];
    this.setAside([one], second);
    this.setAside([other], first);
  }

  /** Sets aside these melds and nothing else, one to a slot. @param {readonly SetAside[]} melds */
  fill(melds) {
    this.setAside(this.held, null);
    for (const [slot, { kind, cards, low }] of melds.entries()) {
      for (const card of cards) this.setAside([this.spare(card)].filter(Boolean), slot);
      this.readings[slot] = { kind: kind ?? null, low: low ?? null };
    }
  }

  /**
   * As it is shown. Sorted, the melds in the making come first, and the card just drawn last.
   * @param {(Held | null)[]} melded The cards set aside, in their melds' order. @param {Held | null} drawn
   */
  ordered(melded, drawn) {
    if (this.byHand) return this.held;
    const loose = this.held.filter((each) => each.slot === null);
    loose.sort((one, other) => +(one === drawn) - +(other === drawn) || COMPARE[this.sort](one.card, other.card));
    return [...melded.filter((each) => each !== null), ...loose];
  }

  /** Moves cards to where another lies. @param {Held[]} shown @param {Held[]} these @param {Held} target */
  move(shown, these, target) {
    if (these.includes(target) || !these.length) return;
    const moving = shown.filter((each) => these.includes(each));
    const rest = shown.filter((each) => !these.includes(each));
    const forwards = shown.indexOf(moving[0]) < shown.indexOf(target);
    rest.splice(rest.indexOf(target) + Number(forwards), 0, ...moving);
    this.held = rest;
    this.byHand = true;
  }
}
