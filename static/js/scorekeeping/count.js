import { recall, remember } from "../lib/storage.js";

/** @import {Pad} from "./pad.js" */
/** @import {Figures} from "./pad-sheet.js" */
/**
 * @typedef {object} Counting
 * @property {string | null} replaces The entry that was on the screen when the counting began.
 * @property {Figures} figures That entry's, with any changes but for the points being counted.
 * @property {string[]} taps
 * @property {string} digits
 */

const MOST_DIGITS = 4;

/** One player's score while it is being counted. A reload, or a look at another player's, loses none of it. */
export class Count {
  #pad;
  #key;

  /** @param {Pad<any>} pad @param {number} round @param {number} seat */
  constructor(pad, round, seat) {
    this.#pad = pad;
    this.round = round;
    this.seat = seat;
    this.#key = `count ${round} ${seat}`;
    // A count that was left unfinished gives way to a score entered since.
    if (this.replaces !== (pad.sheet.mark(round, seat)?.id ?? null)) this.forget();
  }

  /** Piece by piece, or as a total: this device's choice. @returns {"pieces" | "total"} */
  get way() {
    return recall("counting", "pieces");
  }

  set way(way) {
    remember("counting", way);
    this.#pad.redraw();
  }

  get isBegun() {
    return this.#pad.context.store.get(this.#key, null) !== null;
  }

  get replaces() {
    return this.#counting.replaces;
  }

  /** The keys of each piece. The last may be incomplete. */
  get pieces() {
    const { taps } = this.#counting;
    const size = this.#pad.pieces.taps;
    return Array.from({ length: Math.ceil(taps.length / size) }, (_, at) => taps.slice(at * size, (at + 1) * size));
  }

  get isBlank() {
    return !(this.way === "total" ? this.#counting.digits : this.#counting.taps).length;
  }

  get isMidPiece() {
    return this.way === "pieces" && this.#counting.taps.length % this.#pad.pieces.taps > 0;
  }

  /** As they would be saved. The points are null until there are some. @returns {Figures} */
  get figures() {
    const { figures, digits } = this.#counting;
    if (this.isBlank) return figures;
    const { taps, points } = this.#pad.pieces;
    const whole = this.pieces.filter((keys) => keys.length === taps);
    const sum = this.way === "total" ? Number(digits) : whole.reduce((all, keys) => all + points(keys), 0);
    return { ...figures, points: sum };
  }

  /** @param {string} key */
  press(key) {
    const { taps, digits } = this.#counting;
    if (this.way === "pieces") this.#change({ taps: [...taps, key] });
    else if (digits.length < MOST_DIGITS) this.#change({ digits: String(Number(digits + key)) });
  }

  deleteLast() {
    const { taps, digits } = this.#counting;
    this.#change(this.way === "pieces" ? { taps: taps.slice(0, -1) } : { digits: digits.slice(0, -1) });
  }

  /** @param {number} piece */
  remove(piece) {
    this.#change({ taps: this.pieces.filter((_, at) => at !== piece).flat() });
  }

  /** @param {Partial<Figures>} extras */
  set(extras) {
    this.#change({ figures: { ...this.#counting.figures, ...extras } });
  }

  forget() {
    this.#pad.context.store.set(this.#key, undefined);
  }

  /** @returns {Counting} */
  get #counting() {
    const held = this.#pad.sheet.mark(this.round, this.seat);
    const figures = held?.figures ?? { points: null, down: false, penalty: 0 };
    return this.#pad.context.store.get(this.#key, { replaces: held?.id ?? null, figures, taps: [], digits: "" });
  }

  /** @param {Partial<Counting>} changes */
  #change(changes) {
    this.#pad.context.store.set(this.#key, { ...this.#counting, ...changes });
    this.#pad.redraw();
    this.#pad.querySelector(".counted > :last-child")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}
