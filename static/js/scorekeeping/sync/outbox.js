/** A phone's entries wait here, across page loads, until the room has stored them or their author has seen why not. */

import { Refusal, reason } from "../../lib/api.js";
import { newId } from "../../lib/ids.js";
import { recall, remember } from "../../lib/storage.js";
import { loadScoring, provisional, scorings } from "../rules/scoring.js";

/** @import {TableContext} from "../../shared/table-context.js" */
/** @import {Answer, Entry} from "../rules/scoring.js" */
/** @typedef {Pick<TableContext, "frame" | "online" | "send" | "redraw">} Sender The way to the room. */
/**
 * @typedef {object} Queued
 * @property {string} id
 * @property {Entry} action With its `game_no`.
 * @property {string} label What it says, in words.
 * @property {number} [at] When it was made.
 * @property {boolean} [tried] It has left the phone, and so may be stored already.
 * @property {Entry} [sent] What left.
 * @property {string} [refusal] Why the room did not take it.
 */

/** Begins the id of a game that has no room yet. Its entries stay here until it has one, or goes to its club whole. */
export const ON_THIS_PHONE = "phone-";

const ROOMS = "rooms-with-entries";
const KNOWN = "games-known";
/** Marks a game that this phone has had a hand in. Another may finish it out of this one's sight. */
const BEGUN = "begun:";
const GAMES_REMEMBERED = 200;
const LATE_MS = 60_000;

/** The rooms whose outbox on this phone is not empty. */
export function roomsWithEntries() {
  return recall(ROOMS, /** @type {string[]} */ ([]));
}

/** The games that this phone has scored to their end, and so cannot have recorded twice unawares. */
export const knownGames = {
  /** @param {string} key A recorded game's id, or a room's with the game's number. */
  has: (key) => recall(KNOWN, /** @type {string[]} */ ([])).includes(key),
  /** @param {string} key */
  add(key) {
    if (!this.has(key)) remember(KNOWN, [...recall(KNOWN, []), key].slice(-GAMES_REMEMBERED));
  },
};

/** @type {Map<string, Outbox>} */
const outboxes = new Map();

/** A page has one for each room, so that no entry is on its way twice. @param {string} room @param {Sender} sender */
export function outboxOf(room, sender) {
  const outbox = outboxes.get(room) ?? new Outbox(room, sender);
  outboxes.set(room, outbox);
  return outbox;
}

/** An entry that nobody else has seen is simply rewritten, or dropped. @param {Queued[]} queue @param {Queued} queued */
function withEntry(queue, queued) {
  const mended = queue.find(({ id, tried, refusal }) => id === queued.action.replaces && !tried && !refusal);
  if (!mended) return [...queue, queued];
  const { replaces, before } = mended.action;
  const action = { ...queued.action, replaces };
  if (action.type === "undo") {
    return [...queue.filter((each) => each !== mended), ...(replaces ? [{ ...queued, action }] : [])];
  }
  return queue.map((each) => (each === mended ? { ...queued, at: mended.at, action: { ...action, before } } : each));
}

export class Outbox {
  #room;
  #key;
  #sender;
  #sending = false;
  /** The room's turn under which an entry was stale. Nothing more goes until a later frame has come. */
  #staleUnder = -1;
  #worked = { frame: {}, from: "", view: /** @type {any} */ (null) };

  /** @param {string} room @param {Sender} sender */
  constructor(room, sender) {
    this.#room = room;
    this.#key = `entries:${room}`;
    this.#sender = sender;
    addEventListener("storage", ({ key }) => key?.endsWith(this.#key) && this.#sender.redraw());
  }

  get frame() {
    return this.#sender.frame;
  }

  /** The game's rules, once they have loaded. */
  get scoring() {
    return scorings.get(this.frame?.room.game);
  }

  /** Oldest first. */
  get waiting() {
    return this.#queue.filter((queued) => !queued.refusal);
  }

  get refused() {
    return this.#queue.filter((queued) => queued.refusal);
  }

  /** Those of `waiting` that are for the game in hand. */
  get unsent() {
    return this.waiting.filter(({ action }) => action.game_no === this.frame.room.game_no);
  }

  /** Rounds that this phone had not seen when it entered its own. Nothing is sent until it is told which is which. @returns {import("../rules/scoring.js").Overlap | null} */
  get overlap() {
    const { scoring, frame } = this;
    return (scoring && frame.view && scoring.overlap(frame.view, this.unsent, this.#seen)) || null;
  }

  /** The game as this phone knows it: the room's, with its own entries unless they overlap. */
  get view() {
    const { scoring, frame, unsent } = this;
    if (!scoring || !frame.view || !unsent.length || this.overlap) return frame.view;
    const from = JSON.stringify(unsent);
    if (this.#worked.frame !== frame || this.#worked.from !== from) {
      this.#worked = { frame, from, view: provisional(scoring, frame.view, unsent, frame.room.rules).view };
    }
    return this.#worked.view;
  }

  /** Sends what is waiting, if the room can take it now. @param {Sender} [sender] */
  tend(sender = this.#sender) {
    this.#sender = sender;
    const game = `${this.#room} ${this.frame?.room.game_no}`;
    if (knownGames.has(BEGUN + game) && this.view?.result) knownGames.add(game);
    if (!this.#sending) this.#send();
  }

  /** Whether the rules would take it, as far as this phone knows. @param {Entry} entry */
  fits(entry) {
    const { scoring, frame } = this;
    const misfits = (/** @type {Queued[]} */ queue) =>
      scoring ? provisional(scoring, frame.view, queue, frame.room.rules).misfits.length : 0;
    return misfits(withEntry(this.unsent, { id: "", action: entry, label: "" })) <= misfits(this.unsent);
  }

  /** @param {Entry} entry @param {string} label */
  add(entry, label) {
    const { game_no } = this.frame.room;
    if (!this.overlap) this.#seeAll();
    knownGames.add(`${BEGUN}${this.#room} ${game_no}`);
    this.#keep(withEntry(this.#queue, { id: newId(), action: { ...entry, game_no }, label, at: Date.now() }));
    this.#sender.redraw();
  }

  /** Takes over the entries of a game that began on this phone, and has seen nothing of the room. @param {Queued[]} entries @param {number} gameNo */
  adopt(entries, gameNo) {
    this.#seen = [];
    knownGames.add(`${this.#room} ${gameNo}`);
    this.#keep([...this.#queue.filter(({ id }) => !entries.some((each) => each.id === id)), ...entries]);
  }

  /** The waiting entries as these answers leave them. @param {Map<string, Answer>} answers By the key of each round. */
  answered(answers) {
    return this.scoring?.answered(this.frame.view, this.unsent, answers) ?? [];
  }

  /** @param {Map<string, Answer>} answers */
  settle(answers) {
    const unsent = new Set(this.unsent.map(({ id }) => id));
    const queue = [...this.#queue.filter(({ id }) => !unsent.has(id)), ...this.answered(answers)];
    this.#seeAll();
    this.#keep(queue);
    this.#sender.redraw();
  }

  /** Sends refused entries again, into the game as it stands. @param {Queued[]} refused */
  insist(refused) {
    for (const { id, action, label } of refused) {
      const { scoring, view } = this;
      this.#keep(this.#queue.filter((each) => each.id !== id));
      this.add(view && scoring ? scoring.insisted(view, action) : action, label);
    }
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

  /** The ids of the room's entries that this phone knew of when it made its own. @returns {string[] | null} */
  get #seen() {
    return recall(`seen:${this.#room}`, null);
  }

  set #seen(ids) {
    remember(`seen:${this.#room}`, ids);
  }

  #seeAll() {
    const { scoring, frame } = this;
    this.#seen = scoring && frame.view ? scoring.ids(frame.view) : null;
  }

  /** @param {Queued[]} queue */
  #keep(queue) {
    remember(this.#key, queue.length ? queue : null);
    if (!queue.length) this.#seen = null;
    const others = roomsWithEntries().filter((room) => room !== this.#room);
    remember(ROOMS, queue.length && !this.#room.startsWith(ON_THIS_PHONE) ? [...others, this.#room] : others);
  }

  /** @param {string} id @param {Partial<Queued>} changes */
  #note(id, changes) {
    const queue = this.#queue.map((queued) => (queued.id === id ? { ...queued, ...changes } : queued));
    this.#keep(queue.reduce(withEntry, /** @type {Queued[]} */ ([])));
  }

  /** One at a time, so that they arrive in order whatever has to be sent again. */
  async #send() {
    this.#sending = true;
    // A connection is online a moment before its first frame says whether the game is paused.
    await Promise.resolve();
    if (this.#mayGo && !this.scoring) {
      await loadScoring(this.frame.room.game).then(() => this.#sender.redraw(), console.warn);
    }
    // One that has left goes again as it was: the room then says whether it has it.
    while (this.#mayGo && this.scoring && (this.waiting[0].sent || !this.overlap)) await this.#sendFirst();
    this.#sending = false;
  }

  get #mayGo() {
    const { online, frame } = this.#sender;
    return online && this.waiting.length > 0 && !frame.room.paused && frame.turn !== this.#staleUnder;
  }

  async #sendFirst() {
    const [queued] = this.waiting;
    const { id, sent = this.#forRoom(queued) } = queued;
    this.#note(id, { tried: true, sent });
    try {
      await this.#sender.send({ type: "act", id, action: sent, seat: this.frame.you.own });
      const seen = this.#seen;
      if (seen) this.#seen = [...seen, id];
      this.discard([id]);
    } catch (error) {
      const stale = error instanceof Refusal && error.code === "stale";
      if (stale) this.#staleUnder = sent.seen_turn;
      this.#note(id, stale ? { tried: false, sent: undefined } : { refusal: reason(error) });
      this.#sender.redraw();
    }
  }

  /** @param {Queued} queued @returns {Entry} */
  #forRoom({ action, at = Date.now() }) {
    const { scoring, frame } = this;
    const inHand = scoring && frame.view && action.game_no === frame.room.game_no;
    const made_at = Date.now() - at > LATE_MS ? at : undefined;
    return { ...(inHand ? scoring.aimed(frame.view, action) : action), seen_turn: frame.turn, made_at };
  }
}
