/** A phone's entries wait here, across page loads, until the room has stored them or their author has seen why not. */

import { reason } from "../lib/api.js";
import { newId } from "../lib/ids.js";
import { recall, remember } from "../lib/storage.js";

/** @import {TableContext} from "../shared/table-context.js" */
/** @typedef {Pick<TableContext, "frame" | "online" | "send" | "redraw">} Line The way to the room. */
/** @typedef {{type: string, round: number, replaces: string | null} & Record<string, any>} Entry */
/**
 * @typedef {object} Slip
 * @property {string} id
 * @property {Entry} action With its `game_no`.
 * @property {string} label What it says, in words.
 * @property {boolean} [tried] It has left the phone, and so may be stored already.
 * @property {string} [refusal] Why the room did not take it.
 */

const ROOMS = "rooms-with-entries";

/** The rooms whose outbox on this phone is not empty. */
export function roomsWithEntries() {
  return recall(ROOMS, /** @type {string[]} */ ([]));
}

export class Outbox {
  #room;
  #key;
  #line;
  #sending = false;

  /** @param {string} room @param {Line} line */
  constructor(room, line) {
    this.#room = room;
    this.#key = `entries:${room}`;
    this.#line = line;
    addEventListener("storage", ({ key }) => key?.endsWith(this.#key) && this.#line.redraw());
  }

  /** Oldest first. */
  get waiting() {
    return this.#slips.filter((slip) => !slip.refusal);
  }

  get refused() {
    return this.#slips.filter((slip) => slip.refusal);
  }

  /** Sends what is waiting, if the room can take it now. @param {Line} [line] */
  tend(line = this.#line) {
    this.#line = line;
    if (!this.#sending) this.#send();
  }

  /** @param {Entry} entry @param {string} label */
  add(entry, label) {
    const slips = this.#slips;
    const slip = { id: newId(), action: { ...entry, game_no: this.#line.frame.room.game_no }, label };
    // A slip that nobody else has seen is simply rewritten, or torn up.
    const mended = slips.findIndex(({ id, tried }) => id === entry.replaces && !tried);
    if (mended >= 0) slip.action.replaces = slips[mended].action.replaces;
    if (mended < 0) {
      slips.push(slip);
    } else if (entry.type === "undo") {
      slips.splice(mended, 1);
      if (slip.action.replaces !== null) slips.push(slip);
    } else {
      slips[mended] = slip;
    }
    this.#keep(slips);
    this.#line.redraw();
  }

  /** The room is gone, or has shut this phone out. @param {string} refusal */
  giveUp(refusal) {
    if (!this.waiting.length) return;
    this.#keep(this.#slips.map((slip) => ({ refusal, ...slip })));
    this.#line.redraw();
  }

  /** @param {string[]} ids */
  discard(ids) {
    this.#keep(this.#slips.filter(({ id }) => !ids.includes(id)));
    this.#line.redraw();
  }

  /** Read afresh each time, since another tab may have the same room open. */
  get #slips() {
    return [...recall(this.#key, /** @type {Slip[]} */ ([]))];
  }

  /** @param {Slip[]} slips */
  #keep(slips) {
    remember(this.#key, slips.length ? slips : null);
    const others = roomsWithEntries().filter((room) => room !== this.#room);
    remember(ROOMS, slips.length ? [...others, this.#room] : others);
  }

  /** @param {string} id @param {Partial<Slip>} changes */
  #note(id, changes) {
    this.#keep(this.#slips.map((slip) => (slip.id === id ? { ...slip, ...changes } : slip)));
  }

  /** One at a time, so that they arrive in order whatever has to be sent again. */
  async #send() {
    this.#sending = true;
    // A connection is online a moment before its first frame says whether the game is paused.
    await Promise.resolve();
    while (this.waiting.length && this.#line.online && !this.#line.frame.room.paused) {
      const [{ id, action }] = this.waiting;
      this.#note(id, { tried: true });
      try {
        await this.#line.send({ type: "act", id, action, seat: this.#line.frame.you.own });
        this.discard([id]);
      } catch (error) {
        this.#note(id, { refusal: reason(error) });
        this.#line.redraw();
      }
    }
    this.#sending = false;
  }
}
