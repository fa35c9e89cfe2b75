/** A phone's entries wait here, across page loads, until the room has stored them or their author has seen why not. */

import { reason } from "../lib/api.js";
import { newId } from "../lib/ids.js";
import { recall, remember } from "../lib/storage.js";

/** @import {TableContext} from "../table/context.js" */
/** @typedef {{type: string, round: number, replaces: string | null} & Record<string, any>} Entry */
/**
 * @typedef {object} Slip
 * @property {string} id
 * @property {Entry} action With its `game_no`.
 * @property {string} label What it says, in words.
 * @property {boolean} [tried] It has left the phone, and so may be stored already.
 * @property {string} [refusal] Why the room did not take it.
 */

export class Outbox {
  #key;
  #context;
  #sending = false;

  /** @param {TableContext} context */
  constructor(context) {
    this.#key = `entries:${context.roomId}`;
    this.#context = context;
    addEventListener("storage", ({ key }) => key?.endsWith(this.#key) && this.#context.redraw());
  }

  /** Oldest first. */
  get waiting() {
    return this.#slips.filter((slip) => !slip.refusal);
  }

  get refused() {
    return this.#slips.filter((slip) => slip.refusal);
  }

  /** Sends what is waiting, if the room can take it now. @param {TableContext} context */
  tend(context) {
    this.#context = context;
    if (!this.#sending) this.#send();
  }

  /** @param {Entry} entry @param {string} label */
  add(entry, label) {
    const slips = this.#slips;
    const slip = { id: newId(), action: { ...entry, game_no: this.#context.frame.room.game_no }, label };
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
    this.#context.redraw();
  }

  /** @param {string[]} ids */
  discard(ids) {
    this.#keep(this.#slips.filter(({ id }) => !ids.includes(id)));
    this.#context.redraw();
  }

  /** Read afresh each time, since another tab may have the same room open. */
  get #slips() {
    return [...recall(this.#key, /** @type {Slip[]} */ ([]))];
  }

  /** @param {Slip[]} slips */
  #keep(slips) {
    remember(this.#key, slips.length ? slips : null);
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
    while (this.waiting.length && this.#context.online && !this.#context.frame.room.paused) {
      const [{ id, action }] = this.waiting;
      this.#note(id, { tried: true });
      try {
        await this.#context.send({ type: "act", id, action, seat: this.#context.frame.you.own });
        this.discard([id]);
      } catch (error) {
        this.#note(id, { refusal: reason(error) });
        this.#context.redraw();
      }
    }
    this.#sending = false;
  }
}
