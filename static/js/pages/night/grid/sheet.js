/** One real table in the grid: what its room holds, and what the host has typed that is not saved yet. */

import { reason } from "../../../lib/api.js";
import { Connection } from "../../../lib/connection.js";
import { t } from "../../../lib/i18n.js";
import { newId } from "../../../lib/ids.js";
import { recall, remember } from "../../../lib/storage.js";

/** @import {TableInfo} from "types/night" */
/** @import {GridPage} from "./page.js" */
/**
 * @typedef {object} Draft It is kept in the browser until the server has it.
 * @property {number} round `TOTAL` for the sitting's total.
 * @property {number} seat
 * @property {string} text
 * @property {string} id
 * @property {string | null} [replaces] The entry that the host saw there. Left out where that was their own draft.
 * @property {string} [fault] Why it was not saved.
 */

/** @typedef {"rounds" | "missed"} Doubt Totals may cover fewer rounds than planned, or leave out some of a guest's. */

export const TOTAL = 0;
const MISSED = "–";

/** Points, null for a missed round, or undefined where it is no score. "12+5" is 17. @param {string} text */
export function readScore(text) {
  const plain = text.normalize("NFKC").trim();
  if (/^[-–—−]$/.test(plain)) return null;
  if (!/^\d{1,5}( *\+ *\d{1,5})*$/.test(plain)) return undefined;
  return plain.split("+").reduce((sum, part) => sum + Number(part), 0);
}

export class Sheet {
  /** Null until its room has answered. @type {import("types/train-score").View | null} */
  view = null;
  /** @type {{drafts: Record<string, Draft>, blocked: number[], totals?: boolean, checked?: Doubt[]}} */
  #kept;
  /** The ids of the drafts that are on their way. @type {Set<string>} */
  #sent = new Set();
  #paused = false;
  /** A table of this number last handed in totals. */
  #usuallyTotals;
  #page;
  #sitting;

  /** @param {GridPage} page @param {TableInfo} table @param {number} sitting */
  constructor(page, table, sitting) {
    this.#page = page;
    this.#sitting = sitting;
    this.table = table;
    this.room = table.room ?? "";
    this.rounds = page.night.lengths[sitting - 1];
    this.#kept = recall(`grid:${this.room}`, { drafts: {}, blocked: [] });
    this.#usuallyTotals = recall(`grid-totals:${table.number}`, false);
    this.connection = new Connection(`/ws/${this.room}`, {
      onframe: (frame) => {
        if (frame.type !== "state") return;
        [this.view, this.#paused] = [frame.view, frame.room.paused];
        this.#changed();
      },
      onstatus: () => page.redrawSoon(),
    });
  }

  get drafts() {
    return Object.values(this.#kept.drafts);
  }

  get byTotals() {
    const hasRounds = this.view?.entries.flat().some(Boolean) || this.drafts.some(({ round }) => round !== TOTAL);
    return this.#kept.totals ?? (!!this.table.paper || (this.#usuallyTotals && !hasRounds));
  }

  set byTotals(totals) {
    this.#kept.totals = totals;
    remember(`grid-totals:${this.table.number}`, totals || null);
    this.#changed();
  }

  /** The rounds that have a column. */
  get columns() {
    return this.byTotals ? [TOTAL] : Array.from({ length: this.rounds }, (_, at) => at + 1);
  }

  /** Those who have a row: all but who moved to another table. */
  get seats() {
    const { players } = this.table;
    return [...players.keys()].filter((seat) => players[seat].place !== null);
  }

  /** @param {number} round @param {number} seat */
  mark(round, seat) {
    return this.view?.entries[round - 1]?.[seat] ?? null;
  }

  /** @param {number} round @param {number} seat @returns {Draft | undefined} */
  draft(round, seat) {
    return this.#kept.drafts[`${round}:${seat}`];
  }

  /** What the server holds. @param {number} round @param {number} seat */
  saved(round, seat) {
    if (round === TOTAL) return String(this.table.paper?.[this.table.players[seat].guest ?? ""] ?? "");
    const mark = this.mark(round, seat);
    if (mark) return String(mark.figures.points ?? MISSED);
    return round <= (this.view?.scores.length ?? 0) ? MISSED : "";
  }

  /** @param {number} round @param {number} seat */
  text(round, seat) {
    return this.draft(round, seat)?.text ?? this.saved(round, seat);
  }

  /** The seats that are waited for in a column. @param {number} round */
  missing(round) {
    return this.seats.filter((seat) => this.table.players[seat].status !== "gone" && !this.text(round, seat));
  }

  /** How many scores are still to come. A round that the table never began does not count once it has stopped. */
  get toGo() {
    const stopped = this.table.over && !this.table.uncounted;
    const last = this.table.over ? this.rounds : (this.view?.most_rounds ?? this.rounds);
    const begun = (/** @type {number} */ round) => this.seats.some((seat) => this.text(round, seat));
    const due = this.columns.filter((round) => begun(round) || (!stopped && round <= last));
    return due.reduce((count, round) => count + this.missing(round).length, 0);
  }

  /** The full rounds in which nobody went out, until the host says that they were blocked. */
  get queried() {
    const hasZero = (/** @type {number} */ round) => this.seats.some((seat) => readScore(this.text(round, seat)) === 0);
    return this.columns.filter(
      (round) =>
        round !== TOTAL && !this.missing(round).length && !hasZero(round) && !this.#kept.blocked.includes(round),
    );
  }

  /** @param {number} round */
  wasBlocked(round) {
    this.#kept.blocked.push(round);
    this.#changed();
  }

  /** Those with a total who were not at this table for all of the sitting. */
  get partTimers() {
    const players = this.seats.filter((seat) => this.text(TOTAL, seat)).map((seat) => this.table.players[seat]);
    return players.filter(({ late, status }) => late || status === "gone");
  }

  /** What only the paper can tell, and would make these totals too low beside other tables'. */
  get doubt() {
    if (!this.byTotals || !this.table.paper) return undefined;
    const cutShort = this.#page.night.cut_short.includes(this.#sitting);
    /** @type {[Doubt, boolean][]} */
    const doubts = [
      ["rounds", cutShort && this.rounds > 1 && this.table.paper_rounds === this.rounds],
      ["missed", this.partTimers.length > 0],
    ];
    return doubts.find(([doubt, arises]) => arises && !this.#kept.checked?.includes(doubt))?.[0];
  }

  /** @param {Doubt} doubt */
  wasChecked(doubt) {
    this.#kept.checked = [...(this.#kept.checked ?? []), doubt];
    this.#changed();
  }

  /** A seat's sitting so far, with what a missed round or a penalty costs. Null with no score. @param {number} seat */
  sum(seat) {
    const typed = this.columns.filter((round) => this.text(round, seat));
    if (!typed.length) return null;
    const points = (/** @type {number} */ round, /** @type {number} */ who) => readScore(this.text(round, who));
    const highest = (/** @type {number} */ round) => Math.max(...this.seats.map((other) => points(round, other) ?? 0));
    if (this.byTotals) return points(TOTAL, seat) ?? null;
    const counted = this.view?.scores.length ?? 0;
    if (!this.drafts.length && typed.length === counted) return this.view?.totals[seat] ?? null;
    const charged = (/** @type {number} */ round) =>
      points(round, seat) === null ? highest(round) : points(round, seat);
    return typed.reduce(
      (sum, round) => sum + (charged(round) ?? 0) + (this.mark(round, seat)?.figures.penalty ?? 0),
      0,
    );
  }

  /**
   * @param {number} round @param {number} seat @param {string} text
   * @param {string | null} seen The id of the entry that stood there when the host began to type.
   */
  enter(round, seat, text, seen) {
    const key = `${round}:${seat}`;
    const earlier = this.#kept.drafts[key];
    const score = readScore(text);
    const erased = !text.trim();
    if (erased && round !== TOTAL) {
      delete this.#kept.drafts[key];
    } else {
      /** @type {Draft} */
      const draft = { round, seat, text: erased ? "" : text, id: newId() };
      if (!earlier || !this.#sent.has(earlier.id)) draft.replaces = seen;
      if (typeof score === "number") draft.text = String(score);
      else if (score === null && round !== TOTAL) draft.text = MISSED;
      else if (!erased) draft.fault = t("“{typed}” is not a score.", { typed: text });
      this.#kept.drafts[key] = draft;
    }
    this.#changed();
  }

  #changed() {
    const { drafts, blocked, totals, checked } = this.#kept;
    remember(
      `grid:${this.room}`,
      Object.keys(drafts).length || blocked.length || checked || totals !== undefined ? this.#kept : null,
    );
    for (const draft of this.drafts)
      if (!draft.fault && !this.#sent.has(draft.id) && !this.holds(draft)) this.#send(draft);
    this.#page.redrawSoon();
  }

  /** Why a draft must wait. A room takes each player's rounds in order, and the host types in any. @param {Draft} draft */
  holds({ round, seat }) {
    const { view } = this;
    if (round === TOTAL) return "";
    if (!view) return t("Connecting…");
    if (this.#paused && !view.result) return t("It is saved when the night resumes.");
    const inOrder = round === 1 || this.saved(round - 1, seat);
    return inOrder && (view.result || round <= view.most_rounds) ? "" : t("It is saved once the round before is in.");
  }

  /** @param {Draft} draft */
  async #send(draft) {
    const key = `${draft.round}:${draft.seat}`;
    this.#sent.add(draft.id);
    try {
      await (draft.round === TOTAL ? this.#sendTotal(draft) : this.#sendScore(draft));
      if (this.#kept.drafts[key] === draft) delete this.#kept.drafts[key];
    } catch (error) {
      draft.fault = reason(error);
    }
    this.#sent.delete(draft.id);
    this.#changed();
  }

  /** @param {Draft} draft */
  #sendTotal({ seat, text, id }) {
    const totals = { [this.table.players[seat].guest ?? ""]: readScore(text) ?? null };
    return this.#page.send({ type: "enter_totals", room: this.room, totals }, id);
  }

  /** @param {Draft} draft */
  #sendScore({ round, seat, text, id, replaces }) {
    const points = readScore(text);
    const action = { type: "score", round, player: seat, points, replaces };
    // In Mexican Poker a phone may have said more than the points, which a correction must keep.
    const { penalty_points } = /** @type {{penalty_points?: number}} */ (this.view ?? {});
    const held = this.mark(round, seat)?.figures;
    const more = penalty_points && {
      down: points === 0 || (points !== null && !!held?.down),
      penalties: (held?.penalty ?? 0) / penalty_points,
    };
    return this.connection.send({ type: "act", id, action: { ...action, ...(more || {}) } });
  }
}
