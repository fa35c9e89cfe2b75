/** A hand as its player has arranged it: a planned chain, and the loose tiles. The server knows none of this. */

import { isDouble, tileName } from "./tile.js";

/** @import {Tile} from "./tile.js" */
/** @typedef {"plan" | "loose"} Zone */
/** @typedef {Record<string, {tile: Tile, zone: Zone, place: number}>} Places */
/** @typedef {{plan: Tile[], loose: Tile[], selected: string | null, drawn: string[], played: Places}} Arrangement */

const high = (/** @type {Tile} */ tile) => Math.max(...tile);
const low = (/** @type {Tile} */ tile) => Math.min(...tile);
const flipped = (/** @type {Tile} */ [a, b]) => /** @type {Tile} */ ([b, a]);

/** @type {Record<string, (one: Tile, other: Tile) => number>} */
const ORDERS = {
  number: (one, other) => high(other) - high(one) || low(other) - low(one),
  weight: (one, other) => other[0] + other[1] - one[0] - one[1] || high(other) - high(one),
  doubles: (one, other) => Number(isDouble(other)) - Number(isDouble(one)) || ORDERS.number(one, other),
};

/** Tiles go by their names, which do not change when they are flipped. */
export class HandLayout {
  /** @param {Partial<Arrangement>} [saved] */
  constructor({ plan = [], loose = [], selected = null, drawn = [], played = {} } = {}) {
    this.plan = plan;
    this.loose = loose;
    this.selected = selected;
    /** The latest to come from the boneyard. */
    this.drawn = drawn;
    /** Where each played tile lay, in case it is taken back. */
    this.played = played;
  }

  get tiles() {
    return [...this.plan, ...this.loose];
  }

  /** @param {string | null} name */
  find(name) {
    return this.tiles.find((tile) => tileName(tile) === name);
  }

  /** @param {string} name @returns {Zone} */
  zoneOf(name) {
    return this.plan.some((tile) => tileName(tile) === name) ? "plan" : "loose";
  }

  /** Lets go of what was played, and takes in what was drawn or taken back. All else stays put. @param {Tile[]} hand */
  hold(hand) {
    const dealt = this.tiles.length === 0;
    const names = new Set(hand.map(tileName));
    const lost = this.tiles.filter((tile) => !names.has(tileName(tile)));
    for (const tile of lost) {
      const zone = this.zoneOf(tileName(tile));
      this.played[tileName(tile)] = { tile, zone, place: this[zone].indexOf(tile) };
      this[zone] = this[zone].filter((other) => other !== tile);
    }
    for (const [name, { tile, zone, place }] of Object.entries(this.played).reverse()) {
      if (!names.has(name)) continue;
      this[zone].splice(place, 0, tile);
      delete this.played[name];
    }
    const gained = hand.filter((tile) => !this.find(tileName(tile)));
    this.loose = [...this.loose, ...gained];
    if (dealt) this.sort("number");
    else if (gained.length || lost.length) this.drawn = gained.map(tileName);
    if (!this.find(this.selected)) this.selected = null;
  }

  /** @param {string} name */
  flip(name) {
    const zone = this.zoneOf(name);
    this[zone] = this[zone].map((tile) => (tileName(tile) === name ? flipped(tile) : tile));
  }

  /**
   * In the plan, the tile turns to meet the one before it.
   * @param {string} name @param {Zone} zone
   * @param {number} place Among the zone's tiles as they lie now.
   * @param {number} start The number that the plan begins from.
   */
  put(name, zone, place, start) {
    const tile = this.find(name);
    if (!tile) return;
    const [before, after] = [this[zone].slice(0, place), this[zone].slice(place)].map((tiles) =>
      tiles.filter((other) => other !== tile),
    );
    const wanted = before.at(-1)?.[1] ?? start;
    const turned = zone === "plan" && tile[1] === wanted ? flipped(tile) : tile;
    const other = zone === "plan" ? "loose" : "plan";
    this[other] = this[other].filter((each) => each !== tile);
    this[zone] = [...before, turned, ...after];
  }

  /** @param {string} name @param {-1 | 1} step @param {number} start */
  nudge(name, step, start) {
    const zone = this.zoneOf(name);
    const place = this[zone].findIndex((tile) => tileName(tile) === name);
    this.put(name, zone, step < 0 ? Math.max(0, place - 1) : place + 2, start);
  }

  /** To the end of the plan, or back out of it. @param {string} name @param {number} start */
  transfer(name, start) {
    const zone = this.zoneOf(name) === "plan" ? "loose" : "plan";
    this.put(name, zone, this[zone].length, start);
  }

  /** @param {Tile[]} chain Takes the place of the plan. */
  layOut(chain) {
    const held = chain.filter((tile) => this.find(tileName(tile)));
    const names = new Set(held.map(tileName));
    this.loose = [...this.loose, ...this.plan].filter((tile) => !names.has(tileName(tile)));
    this.plan = held;
  }

  /** The loose tiles only. @param {"number" | "weight" | "doubles"} order */
  sort(order) {
    this.loose = this.loose.map((tile) => /** @type {Tile} */ ([high(tile), low(tile)])).sort(ORDERS[order]);
  }

  /** Whether a planned tile meets the one before it. @param {number} place @param {number} start */
  joins(place, start) {
    return this.plan[place][0] === (this.plan[place - 1]?.[1] ?? start);
  }
}
