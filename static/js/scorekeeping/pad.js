import { Count } from "./count.js";
import { counter } from "./counter.js";
import { overview } from "./overview.js";
import { PadSheet } from "./pad-sheet.js";
import { RealTable } from "./real-table.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Figures, PadView} from "./pad-sheet.js" */
/** @typedef {{value: string, name: string, face: Child}} Key */
/**
 * How a game's pieces are counted.
 * @typedef {object} Pieces
 * @property {string} name Such as "tiles".
 * @property {string} how Such as "Tap each half".
 * @property {Key[]} keys
 * @property {number} taps How many keys make one piece.
 * @property {(keys: string[]) => number} points What a whole piece scores.
 * @property {(keys: string[]) => Child} picture A piece, or the part of it that has been tapped.
 */

/**
 * The score.js of a game in which everyone scores in each round: a list of the players, and a keypad for each.
 * @template {PadView} View
 * @extends {RealTable<View>}
 */
export class Pad extends RealTable {
  /** What the game calls a round. */
  unit = "round";
  sheet = /** @type {PadSheet} */ (/** @type {unknown} */ (null));
  /** A round other than the present one, while it is being looked at. @type {number | null} */
  #turnedTo = null;
  /** @type {Count | null} */
  count = null;

  /** @returns {Pieces} */
  get pieces() {
    throw new Error("A game says what its pieces are.");
  }

  /** The most that a hand can hold. @param {number} _round */
  mostPoints(_round) {
    return 0;
  }

  /** How to set the table for a round. @param {number} _round @returns {Child} */
  setting(_round) {
    return null;
  }

  /** A line under a player's name. @param {number} _round @param {number} _seat */
  task(_round, _seat) {
    return "";
  }

  /** What an entry takes besides its points. @param {Count} _count @returns {Child} */
  extras(_count) {
    return null;
  }

  /** Those extras as fields of the entry. @param {Figures} _figures */
  fieldsOf(_figures) {
    return {};
  }

  /** @param {Record<string, any>} entry @returns {Figures} */
  figuresOf(entry) {
    return { points: entry.points, down: false, penalty: 0 };
  }

  get round() {
    return this.count?.round ?? Math.min(this.#turnedTo ?? this.sheet.round, this.sheet.lastRound);
  }

  /** Such as "Round 4". @param {number} round */
  roundName(round) {
    return `${this.unit[0].toUpperCase()}${this.unit.slice(1)} ${round}`;
  }

  /** @param {number} round */
  turnTo(round) {
    this.#turnedTo = round === this.sheet.round ? null : round;
    this.context.redraw();
  }

  /** Opens the keypad for a player, or with null goes back to the list. @param {number | null} seat */
  open(seat) {
    const { round } = this;
    this.count = seat === null ? null : new Count(this, round, seat);
    this.context.redraw();
    /** @type {HTMLElement | null} */ (this.querySelector("h2"))?.focus({ preventScroll: true });
    this.querySelector(".player-tab.lit")?.scrollIntoView({ block: "nearest", inline: "center" });
  }

  /** Who is still to be scored, clockwise from a seat. @param {number} round @param {number} from */
  nextUp(round, from) {
    const missing = this.sheet.missing(round).filter((seat) => this.sheet.mayScore(round, seat));
    return missing.find((seat) => seat >= from) ?? missing.at(0) ?? null;
  }

  /** @param {Count} count @param {Figures} figures */
  save(count, figures) {
    const { round, seat, replaces } = count;
    const name = this.context.names[seat];
    const { points } = figures;
    const label = `${points === null ? `${name} missed` : `${points} for ${name} in`} ${this.unit} ${round}`;
    count.forget();
    this.enter({ type: "score", round, player: seat, points, replaces, ...this.fieldsOf(figures) }, label);
    this.open(this.nextUp(round, seat));
  }

  draw() {
    const unsent = this.unsent.map(({ id, action }) => {
      return { id, round: action.round, player: action.player, figures: this.figuresOf(action) };
    });
    const before = this.sheet;
    this.sheet = new PadSheet(this.view, unsent);
    const { count } = this;
    if (count) {
      const justClosed = before.missing(count.round).length > 0 && this.sheet.missing(count.round).length === 0;
      if (justClosed) this.#turnedTo = null;
      const barred = !this.mayEnter || !this.sheet.mayScore(count.round, count.seat);
      if (barred || (justClosed && !count.isBegun)) this.count = null;
    }
    return this.count ? counter(this, this.count) : overview(this);
  }
}
