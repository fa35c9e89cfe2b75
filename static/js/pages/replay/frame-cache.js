import { get } from "../../lib/api.js";

/** @import {ReplayPage, StateFrame} from "types/replay" */
/** @typedef {number | "mover" | null} Hand Whose hand is shown. */

const PAGE = 100;
const LOOK_AHEAD = 30;

/** A game's frames with one hand showing, fetched a page at a time and kept. */
export class FrameCache {
  /** @type {StateFrame[]} */
  frames = [];
  /** By move, the table as a round left it, before that move's deal. @type {Map<number, StateFrame>} */
  closings = new Map();
  /** @type {Map<number, Promise<void>>} */
  #pages = new Map();
  #api;

  /** @param {string} api @param {Hand} hand */
  constructor(api, hand) {
    this.#api = api;
    this.hand = hand;
  }

  /** Resolves once this move is among `frames`. @param {number} move */
  fetch(move) {
    const start = move - (move % PAGE);
    const page = this.#pages.get(start) ?? this.#fetchPage(start);
    this.#pages.set(start, page);
    return page;
  }

  /** A failure here is met again, and shown, when the move is wanted. @param {number} move @param {number} last */
  lookAhead(move, last) {
    this.fetch(Math.min(move + LOOK_AHEAD, last)).catch(() => {});
  }

  /** @param {number} start */
  async #fetchPage(start) {
    try {
      /** @type {ReplayPage} */
      const page = await get(`${this.#api}/replay`, this.hand === null ? { start } : { start, seat: this.hand });
      for (const [offset, frame] of page.frames.entries()) this.frames[start + offset] = frame;
      for (const { move, frame } of page.closings) this.closings.set(move, frame);
    } catch (error) {
      this.#pages.delete(start);
      throw error;
    }
  }
}
