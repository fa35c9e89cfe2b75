/** What a phone has for a club: games, results and payments. They wait here, and go through in order, once. */

import { post, Refusal, reason } from "../../lib/api.js";
import { newId } from "../../lib/ids.js";
import { recall, remember } from "../../lib/storage.js";
import { loadScoring } from "../rules/scoring.js";
import { knownGames, ON_THIS_PHONE, outboxOf } from "../sync/outbox.js";
import { linkTo } from "../sync/room-link.js";

/** @import {Alike} from "types/recording" */
/** @import {StateFrame} from "types/room" */
/** @import {Queued} from "../sync/outbox.js" */
/** @typedef {Alike["games"][number]} AlikeGame */
/**
 * @typedef {object} Item
 * @property {string} id
 * @property {"game" | "result" | "payment" | "member" | "rules"} kind A `game` is scored round by round.
 * @property {Record<string, any>} body What is sent. Its `id` changes whenever its contents do.
 * @property {number} at When it was made.
 * @property {number} after How many of the ledger's entries the phone had seen by then.
 * @property {StateFrame} [frame] A game's table, before any entry.
 * @property {{way: "whole" | "table", seq?: number, entries: number}} [tried] It has left, and may be stored already.
 * @property {(string | number)[]} [apart] The keys of the club's games, or the entries of its payments, that it is not.
 * @property {{id: string, game_no: number, seats: number[]}} [room] Where its entries are to go, with each seat's there.
 * @property {boolean} [staysHere] The club would open no table for it, so it goes whole once it is over.
 * @property {AlikeGame | string} [question] A game that it may be a second record of, or what is known of such a payment.
 * @property {{entry: number, differs: boolean}} [rival] Such a payment, and whether it has another amount.
 * @property {string} [refusal] Why the club did not take it.
 */
/** @typedef {{entry?: number, room?: string, entries?: Queued[]}} Arrival Where an item went. */
/**
 * @typedef {object} QueuePage
 * @property {boolean} online
 * @property {number | null} entries The ledger's count as last seen. Null away from the club's page.
 * @property {() => void} redraw
 * @property {(item: Item, arrival: Arrival) => void} arrived
 */

const CLUBS = "clubs-with-entries";
const PATHS = { game: "/games", result: "/games", payment: "/payments", member: "/members", rules: "/settings" };
const RETRY_MS = 5_000;

/** The clubs for which something waits on this phone. */
export function clubsWithEntries() {
  return recall(CLUBS, /** @type {string[]} */ ([]));
}

/** Whether it may well go through later, as it is. @param {unknown} error */
export function isPassing(error) {
  return error instanceof Refusal && ["offline", "unavailable", "rate_limited"].includes(error.code);
}

export class ClubQueue {
  #club;
  #key;
  #page;
  #sending = false;
  #resting = false;
  /** The id that the club gave each newcomer, by their stand-in, which an open form may still hold. @type {Map<string, string>} */
  enrolled = new Map();

  /** @param {string} club @param {QueuePage} page */
  constructor(club, page) {
    this.#club = club;
    this.#key = `club-entries:${club}`;
    this.#page = page;
    addEventListener("storage", ({ key }) => key?.endsWith(this.#key) && page.redraw());
  }

  /** Oldest first. They are read afresh each time, since another tab may have the same club open. */
  get items() {
    return [...recall(this.#key, /** @type {Item[]} */ ([]))];
  }

  /** @param {string} id */
  find(id) {
    return this.items.find((item) => item.id === id);
  }

  /** A game's entries. @param {Item} item */
  outboxOf({ id, frame }) {
    const nowhere = { frame: /** @type {StateFrame} */ (frame), online: false, redraw: () => this.#page.redraw() };
    return outboxOf(ON_THIS_PHONE + id, { ...nowhere, send: () => Promise.reject() });
  }

  /** @param {Item["kind"]} kind @param {Item["body"]} body @param {Partial<Item>} [more] */
  add(kind, body, more) {
    /** @type {Item} */
    const item = { id: newId(), kind, body, at: Date.now(), after: this.#page.entries ?? 0, ...more };
    this.#keep([...this.items, item]);
    this.#page.redraw();
    return item;
  }

  /** @param {string} id @param {Partial<Item>} changes */
  note(id, changes) {
    this.#keep(this.items.map((item) => (item.id === id ? { ...item, ...changes } : item)));
  }

  /** Sends it again, with any changes. @param {Item} item @param {Item["body"]} [changes] @param {Partial<Item>} [more] */
  mend({ id, kind, body }, changes, more) {
    const fresh = { question: undefined, refusal: undefined, tried: undefined };
    // A game that could not replace another is compared afresh, or else both would count.
    if (body.replaces)
      [changes, more] = [
        { replaces: undefined, ...changes },
        { apart: [], ...more },
      ];
    this.note(id, { ...fresh, body: { ...body, ...changes, ...(kind !== "rules" && { id: newId() }) }, ...more });
    this.#page.redraw();
  }

  /** @param {Item} item */
  discard(item) {
    this.remove(item);
    this.#page.redraw();
  }

  /** Sends what can go now. */
  async tend() {
    if (this.#sending || this.#resting || !this.#page.online) return;
    this.#sending = true;
    try {
      for (const { id } of this.items) {
        const item = this.find(id);
        if (item && !item.refusal && (item.question || !(await this.#attempt(item)))) break;
      }
    } finally {
      this.#sending = false;
    }
  }

  /** @param {Item[]} items */
  #keep(items) {
    remember(this.#key, items.length ? items : null);
    const others = clubsWithEntries().filter((club) => club !== this.#club);
    remember(CLUBS, items.length ? [...others, this.#club] : others);
  }

  /** @param {Item} item */
  remove(item) {
    this.#keep(this.items.filter(({ id }) => id !== item.id));
    for (const key of ["entries:%", "seen:%", "table:%:watcher"])
      remember(key.replace("%", ON_THIS_PHONE + item.id), null);
  }

  /** @param {Item} item @param {Arrival} arrival */
  #arrive(item, arrival) {
    this.#page.arrived(item, arrival);
    this.discard(item);
    // Whatever was added meanwhile is next.
    setTimeout(() => this.tend());
    return true;
  }

  /** @param {string} path @param {object} body */
  #post(path, body) {
    return post(`/api/clubs/${this.#club}${path}`, body);
  }

  /** Says whether the next may follow. @param {Item} item @returns {Promise<boolean>} */
  async #attempt(item) {
    try {
      return await (item.kind === "game" || item.kind === "result" ? this.#sendGame(item) : this.#sendPlain(item));
    } catch (error) {
      const [why, { code, details }] = [reason(error), /** @type {Refusal} */ (error)];
      const overtaken = ["stale", "overtaken"].includes(code);
      if (isPassing(error) || (overtaken && item.kind !== "payment")) {
        // A stale game lost a race with another phone, and is compared afresh.
        if (overtaken) this.note(item.id, { tried: undefined });
        this.#rest(overtaken ? 0 : RETRY_MS);
        return false;
      }
      const rival = overtaken ? { entry: details.entry, differs: code === "stale" } : undefined;
      this.note(item.id, { tried: undefined, room: undefined, rival, [overtaken ? "question" : "refusal"]: why });
      this.#page.redraw();
      return !overtaken;
    }
  }

  /** @param {number} ms */
  #rest(ms) {
    this.#resting = true;
    setTimeout(() => {
      this.#resting = false;
      this.tend();
    }, ms);
  }

  /** @param {Item} item @param {"whole" | "table"} way @param {number} [seq] */
  #leave(item, way, seq) {
    const tried = item.tried ?? { way, seq, entries: this.#page.entries ?? item.after };
    this.note(item.id, { tried });
    return tried;
  }

  /** @param {Item} item */
  async #sendPlain(item) {
    const { kind, body, at, after, apart } = item;
    this.#leave(item, "whole");
    const late = kind === "payment" && { after, apart, paid_at: new Date(at).toISOString() };
    const answer = await this.#post(PATHS[kind], { ...late, ...body });
    if (kind === "member") this.rename(item.id, answer[0].id);
    if (kind === "payment") this.accountFor(answer.entry);
    return this.#arrive(item, { entry: answer?.entry });
  }

  /** That entry is one of this phone's payments, so none of the others can be it. @param {number} entry */
  accountFor(entry) {
    for (const { id, kind, apart = [] } of this.items)
      if (kind === "payment") this.note(id, { apart: [...apart, entry] });
  }

  /** A newcomer goes by their item's id until the club has given them one. @param {string} standIn @param {string} id */
  rename(standIn, id) {
    this.enrolled.set(standIn, id);
    this.#keep(this.items.map((item) => ({ ...item, body: this.withRealIds(item.body) })));
  }

  /** @param {Item["body"]} body @returns {Item["body"]} */
  withRealIds(body) {
    return JSON.parse(JSON.stringify(body), (_, value) => this.enrolled.get(value) ?? value);
  }

  /** @param {Item} item */
  async #sendGame(item) {
    if (item.frame) await loadScoring(item.body.game).catch(() => Promise.reject(unreachable()));
    // Only the club's page can go on with a game that is under way.
    if (this.#page.entries === null && (item.room || item.tried?.way === "table" || !this.#isOver(item))) return true;
    if (item.room) return this.#handOver(item, item.room);
    if (item.staysHere && !this.#isOver(item)) return true;
    const seq = item.tried ? item.tried.seq : await this.#compare(item);
    // It may have been played on, mended or thrown away meanwhile.
    const now = this.find(item.id);
    if (!now || now.question || now.body.id !== item.body.id) return !now;
    const { way } = this.#leave(now, this.#isOver(now) ? "whole" : "table", seq);
    if (way === "table") return this.#openTable(now, seq);
    const entries = now.frame && this.outboxOf(now).waiting;
    const scored = entries && { entries: entries.map(forEngine) };
    knownGames.add(now.body.id);
    this.#page.redraw();
    const { entry } = await this.#post("/games", { played_at: this.playedAt(now), ...now.body, ...scored, seq });
    return this.#arrive(now, { entry, entries });
  }

  /** @param {Item} item @param {number} [seq] */
  async #openTable(item, seq) {
    const { played_at: _, replaces: __, ...terms } = item.body;
    const opened = await this.#post("/games/table", { ...terms, seq }).catch((error) => {
      if (error.code !== "illegal") throw error;
    });
    if (!opened) {
      // A retired player or a club full of tables is no fault of the game, which may have ended meanwhile.
      this.note(item.id, { tried: undefined, staysHere: true });
      this.#rest(0);
      return false;
    }
    const destination = { id: opened.room, game_no: 1, seats: [...terms.players.keys()] };
    this.note(item.id, { room: destination });
    return this.#handOver(item, destination);
  }

  /** @param {Item} item */
  #isOver(item) {
    return !item.frame || !!this.outboxOf(item).view.result;
  }

  /** A game is dated by its last entry. @param {Item} item @returns {string} */
  playedAt(item) {
    const times = item.frame ? this.outboxOf(item).waiting.map(({ at = 0 }) => at) : [];
    return item.body.played_at ?? new Date(Math.max(item.at, ...times)).toISOString();
  }

  /** Looks for the same game from another phone, and leaves a question if it may be there. @param {Item} item */
  async #compare(item) {
    // It has been said which game this is.
    if (item.body.replaces) return undefined;
    const winner = item.body.winner ?? (item.frame && item.body.players[this.outboxOf(item).view.result?.winners[0]]);
    const { question, seq } = await this.lookFor({ ...item.body, played_at: this.playedAt(item), winner }, item);
    if (question) {
      this.note(item.id, { question });
      this.#page.redraw();
    }
    return seq;
  }

  /**
   * One with the same winner is the likeliest. A result is typed in afterwards, so it may repeat a game that this
   * phone had been sent and its owner had not noticed.
   * @param {Item["body"]} body @param {Pick<Item, "kind" | "after" | "apart">} seen
   */
  async lookFor(body, { kind, after, apart }) {
    const { game, players, played_at } = body;
    const search = { game, players, played_at, after: kind === "result" ? 0 : after };
    /** @type {Alike} */
    const { games, seq } = await this.#post("/games/alike", search);
    const others = games.filter(({ key }) => !knownGames.has(key));
    const likeliest = others.find((each) => hasSameWinner(body, each));
    const open = others.filter(
      (each) => (each === likeliest || each.entry === null || each.entry > after) && !apart?.includes(each.key),
    );
    return { question: open.find((each) => hasSameWinner(body, each)) ?? open.at(0), seq };
  }

  /** The entries move to the room once a frame of it is on this phone to go on from. @param {Item} item @param {NonNullable<Item["room"]>} room */
  #handOver(item, { id, game_no, seats }) {
    const link = linkTo(id, () => this.#page.redraw());
    if (link.farewell) throw new Refusal({ code: "not_found", message: link.farewell });
    link.held = !link.frame;
    link.tend();
    if (!link.frame) return false;
    const moved = this.outboxOf(item).waiting.map((queued) => {
      const { loser, player, seat } = queued.action;
      const places = {
        loser: loser?.map((/** @type {number} */ each) => seats[each]),
        player: seats[player],
        seat: seats[seat],
      };
      return { ...queued, action: { ...queued.action, ...places, game_no } };
    });
    link.outbox.adopt(moved, game_no);
    return this.#arrive(item, { room: id });
  }
}

/** @param {Item["body"]} body @param {AlikeGame} theirs */
function hasSameWinner({ players, winner, totals }, theirs) {
  const [seat] = theirs.winners;
  if (seat === undefined) return false;
  if (!totals) return theirs.players[seat] === winner;
  // Their totals tell whether the most or the least wins.
  const best = theirs.totals[seat] === Math.min(...theirs.totals) ? Math.min : Math.max;
  return totals[players.indexOf(theirs.players[seat])] === best(...totals);
}

/** Corrections were made in place, so no entry names another. @param {Queued} queued */
function forEngine({ action: { game_no: _, replaces: __, ...action } }) {
  return action;
}

function unreachable() {
  return new Refusal({ code: "offline", message: "" });
}
