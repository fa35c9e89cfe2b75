import { announce } from "../lib/announce.js";
import { reason } from "../lib/api.js";
import { TableContext } from "../table/context.js";
import { loadTable } from "../table/game-table.js";
import { Reel } from "./reel.js";

/** @import {StateFrame} from "types/room" */
/** @import {Hand} from "./reel.js" */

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
  playing = false;
  speed = SPEEDS[0];
  /** What happened in the move on show. @type {string[]} */
  sentences = [];
  fault = "";
  /** Null until it has been given a frame. @type {import("../table/game-table.js").AnyTable | null} */
  table = null;
  reel;
  #page;
  #element;
  /** @type {{move: number, reel: Reel} | null} */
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
    this.reel = new Reel(page.api, !page.setting.hands ? null : over ? "mover" : page.ownSeat);
  }

  get round() {
    return this.rounds.filter(({ move }) => move <= this.move).at(-1) ?? this.rounds[0];
  }

  /** The next round is dealt in the move that ends the last, so the table itself no longer shows how that ended. */
  get roundResult() {
    const ended = !this.waiting && this.move > 0 && this.move === this.round.move;
    return ended || this.table?.view.result ? this.table?.roundResult() : null;
  }

  get waiting() {
    return this.#shown?.move !== this.move || this.#shown.reel !== this.reel;
  }

  /** @param {number} move */
  seek(move) {
    this.playing = false;
    this.#goTo(move);
  }

  /** To the next round's start, or back to the last start. @param {1 | -1} way */
  skip(way) {
    const starts = [...this.rounds.map(({ move }) => move), this.last];
    const onwards = starts.find((move) => move > this.move) ?? this.last;
    this.seek(way > 0 ? onwards : (starts.filter((move) => move < this.move).at(-1) ?? 0));
  }

  toggle() {
    this.playing = !this.playing;
    this.#goTo(this.playing ? (this.move + 1) % (this.last + 1) : this.move);
  }

  changeSpeed() {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    this.#page.redraw();
  }

  /** @param {Hand} hand */
  showHand(hand) {
    if (hand !== this.reel.hand) this.reel = new Reel(this.#page.api, hand);
    this.#goTo(this.move);
  }

  async retry() {
    // A browser never retries a script that failed to load.
    if (await this.#element) this.#goTo(this.move);
    else location.reload();
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#nextMove);
    clearTimeout(this.#nextAddress);
  }

  /** @param {number} move */
  #goTo(move) {
    this.move = Math.min(Math.max(move, 0), this.last);
    this.fault = "";
    clearTimeout(this.#nextMove);
    clearTimeout(this.#nextAddress);
    this.#nextAddress = setTimeout(() => history.replaceState(null, "", `#move=${this.move}`), ADDRESS_MS);
    if (this.table && this.reel.frames[this.move]) this.#show(this.table);
    else this.#catchUp();
    this.#page.redraw();
  }

  /** One request at a time, for the latest move wanted, so that a drag across the scrubber does not queue pages. */
  async #catchUp() {
    if (this.#fetching) return;
    this.#fetching = true;
    try {
      const [table] = await Promise.all([this.#element, this.reel.fetch(this.move)]);
      while (!this.#closed && !this.reel.frames[this.move]) await this.reel.fetch(this.move);
      if (!table) this.fault = "The table did not load.";
      else if (!this.#closed && this.waiting) this.#show(table);
    } catch (error) {
      if (this.waiting) this.fault = reason(error);
    } finally {
      this.#fetching = false;
    }
    if (this.fault) this.playing = false;
    this.#page.redraw();
  }

  /** @param {import("../table/game-table.js").AnyTable} table */
  #show(table) {
    const { move, reel } = this;
    if (this.waiting) {
      const frame = /** @type {StateFrame} */ (reel.frames[move]);
      // Pieces travel only on a step forwards. After a jump they are simply there.
      const stepped = this.#shown?.move === move - 1;
      const context = new TableContext(this.#page.setting.room, stepped ? frame : { ...frame, events: [] });
      this.sentences = frame.events.map(({ says }) => context.say(says)).filter(Boolean);
      this.#shown = { move, reel };
      this.table = table;
      table.show(context);
      // The scrubber reads its own value out.
      if (!document.activeElement?.matches(".scrubber") && this.speed === 1) announce(this.sentences.join(" "));
      reel.lookAhead(move, this.last);
    }
    if (move === this.last) this.playing = false;
    const toRead = Math.min(MOVE_MS + LETTER_MS * this.sentences.join(" ").length, LONGEST_MS);
    if (this.playing) this.#nextMove = setTimeout(() => this.#goTo(move + 1), toRead / this.speed);
  }
}
