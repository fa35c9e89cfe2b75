/** A phone's entries wait here, across page loads, until the room has stored them or their author has seen why not. */

import { reason } from "../lib/api.js";
import { newId } from "../lib/ids.js";
import { recall, remember } from "../lib/storage.js";

/** @import {TableContext} from "../shared/table-context.js" */
/** @typedef {Pick<TableContext, "frame" | "online" | "send" | "redraw">} Sender The way to the room. */
/** @typedef {{type: string, round: number, replaces: string | null} & Record<string, any>} Entry */
/**
 * @typedef {object} Queued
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
  #sender;
  #sending = false;

  /** @param {string} room @param {Sender} sender */
  constructor(room, sender) {
    this.#room = room;
    this.#key = `entries:${room}`;
    this.#sender = sender;
    addEventListener("storage", ({ key }) => key?.endsWith(this.#key) && this.#sender.redraw());
  }

  /** Oldest first. */
  get waiting() {
    return this.#queue.filter((queued) => !queued.refusal);
  }

  get refused() {
    return this.#queue.filter((queued) => queued.refusal);
  }

  /** Sends what is waiting, if the room can take it now. @param {Sender} [sender] */
  tend(sender = this.#sender) {
    this.#sender = sender;
    if (!this.#sending) this.#send();
  }

  /** @param {Entry} entry @param {string} label */
  add(entry, label) {
    const queue = this.#queue;
    const queued = { id: newId(), action: { ...entry, game_no: this.#sender.frame.room.game_no }, label };
    // An entry that nobody else has seen is simply rewritten, or dropped.
    const mended = queue.findIndex(({ id, tried }) => id === entry.replaces && !tried);
    if (mended >= 0) queued.action.replaces = queue[mended].action.replaces;
    if (mended < 0) {
      queue.push(queued);
    } else if (entry.type === "undo") {
      queue.splice(mended, 1);
      if (queued.action.replaces !== null) queue.push(queued);
    } else {
      queue[mended] = queued;
    }
    this.#keep(queue);
    this.#sender.redraw();
  }

  /** The room is gone, or has shut this phone out. @param {string} refusal */
  giveUp(refusal) {
    if (!this.waiting.length) return;
    this.#keep(this.#queue.map((queued) => ({ refusal, ...queued })));
    this.#sender.redraw();
  }

  /** @param {string[]} ids */
  discard(ids) {
    this.#keep(this.#queue.filter(({ id }) => !ids.includes(id)));
    this.#sender.redraw();
  }

  /** Read afresh each time, since another tab may have the same room open. */
  get #queue() {
    return [...recall(this.#key, /** @type {Queued[]} */ ([]))];
  }

  /** @param {Queued[]} queue */
  #keep(queue) {
    remember(this.#key, queue.length ? queue : null);
    const others = roomsWithEntries().filter((room) => room !== this.#room);
    remember(ROOMS, queue.length ? [...others, this.#room] : others);
  }

  /** @param {string} id @param {Partial<Queued>} changes */
  #note(id, changes) {
    this.#keep(this.#queue.map((queued) => (queued.id === id ? { ...queued, ...changes } : queued)));
  }

  /** One at a time, so that they arrive in order whatever has to be sent again. */
  async #send() {
    this.#sending = true;
    // A connection is online a moment before its first frame says whether the game is paused.
    await Promise.resolve();
    while (this.waiting.length && this.#sender.online && !this.#sender.frame.room.paused) {
      const [{ id, action }] = this.waiting;
      this.#note(id, { tried: true });
      try {
        await this.#sender.send({ type: "act", id, action, seat: this.#sender.frame.you.own });
        this.discard([id]);
      } catch (error) {
        this.#note(id, { refusal: reason(error) });
        this.#sender.redraw();
      }
    }
    this.#sending = false;
  }
}
