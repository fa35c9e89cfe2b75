import { reason } from "../../lib/api.js";
import { t } from "../../lib/i18n.js";
import { loadTable } from "../../shared/game-table.js";
import { TableContext } from "../../shared/table-context.js";
import { announce } from "../../ui/announce.js";
import { FrameCache } from "./frame-cache.js";

/** @import {StateFrame} from "types/room" */
/** @import {Hand} from "./frame-cache.js" */

const SPEEDS = [1, 2, 4];
const MOVE_MS = 700;
const LETTER_MS = 15;
const LONGEST_MS = 4_000;
/** Safari refuses a page that changes its address too often. */
const ADDRESS_MS = 400;

/** Moves through a game, and keeps its table showing the move that it has reached. */
export class Player {
  /** The move that is wanted. The table follows once its frame has come. */
  move = 0;
  /** A move that ends a round and deals the next is two stops, and the first is wanted. */
  #beforeDeal = false;
  playing = false;
  speed = SPEEDS[0];
  /** What happened in the move on show. @type {string[]} */
  sentences = [];
  fault = "";
  /** Null until it has been given a frame. @type {import("../../shared/game-table.js").AnyTable | null} */
  table = null;
  frameCache;
  /** The seat whose hand is asked for, until its player lifts the cover. @type {number | null} */
  covered = null;
  #page;
  #element;
  /** @type {{move: number, beforeDeal: boolean, frameCache: FrameCache} | null} */
  #shown = null;
  #fetching = false;
  #closed = false;
  #nextMove = 0;
  #nextAddress = 0;

  /** @param {import("./page.js").ReplayPage} page */
  constructor(page) {
    const { room, over, rounds, last_move } = page.recap;
    this.#page = page;
    this.rounds = rounds;
    this.last = last_move;
    this.#element = loadTable(room.game, room.mode === "score" ? "score" : "table").catch(console.warn);
    this.frameCache = new FrameCache(page.api, !page.setting.hands ? null : over ? "mover" : page.ownSeat);
  }

  /** The table as a round left it, if that is the stop wanted. */
  get closing() {
    return this.#beforeDeal ? this.frameCache.closings.get(this.move) : undefined;
  }

  /** Whose hand is chosen, whether or not it is covered. */
  get hand() {
    return this.covered ?? this.frameCache.hand;
  }

  get atEnd() {
    return this.move === this.last && !this.closing;
  }

  get round() {
    const reached = this.move - (this.closing ? 1 : 0);
    return this.rounds.filter(({ move }) => move <= reached).at(-1) ?? this.rounds[0];
  }

  /** Offered at the move that ended the round. */
  get roundResult() {
    const ended = !this.waiting && this.move > 0 && this.rounds.some(({ move }) => move === this.move);
    return ended || this.table?.view.result ? this.table?.roundResult() : null;
  }

  get waiting() {
    const shown = this.#shown;
    return shown?.move !== this.move || shown.beforeDeal !== this.#beforeDeal || shown.frameCache !== this.frameCache;
  }

  /** @param {number} move */
  seek(move) {
    this.playing = false;
    this.#goTo(move);
  }

  /** @param {1 | -1} way */
  step(way) {
    this.playing = false;
    if (way > 0) this.#onwards();
    else if (!this.#beforeDeal && this.frameCache.closings.has(this.move)) this.#goTo(this.move, true);
    else this.#goTo(this.move - 1);
  }

  /** To the next round's start, or back to the last start. @param {1 | -1} way */
  skip(way) {
    const starts = [...this.rounds.map(({ move }) => move), this.last];
    const onwards = starts.find((move) => move > this.move) ?? this.last;
    this.seek(way > 0 ? onwards : (starts.filter((move) => move < this.move).at(-1) ?? 0));
  }

  toggle() {
    this.playing = !this.playing;
    if (!this.playing) this.#stay();
    else if (this.atEnd) this.#goTo(0);
    else this.#onwards();
  }

  pause() {
    this.playing = false;
    this.#stay();
  }

  changeSpeed() {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    this.#page.redraw();
  }

  /** On a shared phone in mid-game, a hand is not even fetched until its cover is lifted. @param {Hand} hand */
  chooseHand(hand) {
    if (!this.#page.coversHands) return this.#showHand(hand);
    this.covered = typeof hand === "number" ? hand : null;
    this.playing = false;
    this.table = this.#shown = null;
    this.sentences = [];
    this.#showHand(null);
  }

  liftCover() {
    const seat = this.covered;
    this.covered = null;
    this.#showHand(seat);
  }

  /** @param {Hand} hand */
  #showHand(hand) {
    if (hand !== this.frameCache.hand) this.frameCache = new FrameCache(this.#page.api, hand);
    this.#stay();
  }

  async retry() {
    // A browser never retries a script that failed to load.
    if (await this.#element) this.#stay();
    else location.reload();
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#nextMove);
    clearTimeout(this.#nextAddress);
  }

  #stay() {
    this.#goTo(this.move, this.#beforeDeal);
  }

  #onwards() {
    if (this.closing || this.atEnd) this.#goTo(this.move);
    else this.#goTo(this.move + 1, true);
  }

  /** @param {number} move */
  #goTo(move, beforeDeal = false) {
    this.#beforeDeal = beforeDeal;
    this.move = Math.min(Math.max(move, 0), this.last);
    this.fault = "";
    clearTimeout(this.#nextMove);
    clearTimeout(this.#nextAddress);
    this.#nextAddress = setTimeout(() => history.replaceState(null, "", `#move=${this.move}`), ADDRESS_MS);
    if (this.table && this.frameCache.frames[this.move]) this.#show(this.table);
    else this.#catchUp();
    this.#page.redraw();
  }

  /** One request at a time, for the latest move wanted, so that a drag across the scrubber does not queue pages. */
  async #catchUp() {
    if (this.#fetching) return;
    this.#fetching = true;
    try {
      const [table] = await Promise.all([this.#element, this.frameCache.fetch(this.move)]);
      while (!this.#closed && !this.frameCache.frames[this.move]) await this.frameCache.fetch(this.move);
      if (!table) this.fault = t("The table did not load.");
      else if (!this.#closed && this.waiting) this.#show(table);
    } catch (error) {
      if (this.waiting) this.fault = reason(error);
    } finally {
      this.#fetching = false;
    }
    if (this.fault) this.playing = false;
    this.#page.redraw();
  }

  /** @param {import("../../shared/game-table.js").AnyTable} table */
  #show(table) {
    const { move, frameCache, closing } = this;
    if (this.waiting) {
      const frame = closing ?? afterClosing(frameCache, move);
      // Pieces travel only on a step forwards. After a jump they are simply there.
      const stepped = this.#shown?.move === move - 1 && this.#beforeDeal;
      const context = new TableContext(this.#page.setting.room, stepped ? frame : { ...frame, events: [] });
      this.sentences = frame.events.map((event) => context.say(event)).filter(Boolean);
      this.#shown = { move, beforeDeal: this.#beforeDeal, frameCache };
      this.table = table;
      table.show(context);
      // The scrubber reads its own value out.
      if (!document.activeElement?.matches(".scrubber") && this.speed === 1) announce(this.sentences.join(" "));
      frameCache.lookAhead(move, this.last);
    }
    if (this.atEnd) this.playing = false;
    const toRead = Math.min(MOVE_MS + LETTER_MS * this.sentences.join(" ").length, LONGEST_MS);
    if (this.playing) this.#nextMove = setTimeout(() => this.#onwards(), toRead / this.speed);
  }
}

/** A move's frame, without the events that its closing has told. @param {FrameCache} frameCache @param {number} move */
function afterClosing(frameCache, move) {
  const frame = frameCache.frames[move];
  return { ...frame, events: frame.events.slice(frameCache.closings.get(move)?.events.length) };
}
