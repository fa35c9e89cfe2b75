/** The tiles that a photo was read as, with the changes that a person has made since. */

import { tileName } from "../tile.js";

/** @import {PhotoHand, PhotoTile} from "types/pips" */
/** @import {Tile} from "../tile.js" */
/** @typedef {PhotoTile["corners"]} Corners */
/** @typedef {Exclude<PhotoTile["doubt"], "near_stray">} Doubt */
/**
 * @typedef {object} Held
 * @property {number} key
 * @property {Tile} pips
 * @property {Corners | null} corners None for a tile that was added.
 * @property {Tile[]} alternatives
 * @property {Doubt} doubt
 * @property {boolean} confirmed A person has answered a question about it.
 */

export class Hand {
  #engine;
  #nextKey = 0;

  /** @param {PhotoHand} reading @param {number} engine */
  constructor(reading, engine) {
    this.#engine = engine;
    this.strays = reading.strays;
    /** @type {Held[]} */
    this.tiles = reading.tiles.map(({ pips, corners, alternatives, doubt }) => {
      // The other doubts depend on the rest of the hand, so they are worked out again after each change.
      const own = doubt === "unclear" || doubt === "cut_off" || doubt === "not_in_set" ? doubt : null;
      return { key: this.#nextKey++, pips, corners, alternatives, doubt: own, confirmed: false };
    });
  }

  /** @param {Held} held @returns {Doubt} */
  doubtOf(held) {
    if (held.confirmed) return null;
    if (held.doubt) return held.doubt;
    if (held.pips.every((number) => number === this.#engine)) return "engine";
    return this.tiles.some((other) => other !== held && tileName(other.pips) === tileName(held.pips)) ? "twice" : null;
  }

  /** The tile to ask about. One that is hard to read comes first, since it may be what makes another a repeat. */
  get doubted() {
    const doubted = this.tiles.filter((held) => this.doubtOf(held));
    return doubted.find((held) => held.doubt) ?? doubted.at(0);
  }

  /** @param {Held} held @param {Tile} pips */
  change(held, pips) {
    const confirmed = tileName(pips) === tileName(held.pips);
    Object.assign(held, { pips, doubt: null, confirmed });
  }

  /** @param {Tile} pips @param {Corners | null} stray Where it lies, if it was seen but not read. */
  add(pips, stray) {
    this.tiles.push({ key: this.#nextKey++, pips, corners: stray, alternatives: [], doubt: null, confirmed: false });
    if (stray) this.dismiss(stray);
  }

  /** @param {Held} held */
  remove(held) {
    this.tiles = this.tiles.filter((other) => other !== held);
  }

  /** @param {Corners} stray */
  dismiss(stray) {
    this.strays = this.strays.filter((other) => other !== stray);
  }
}
