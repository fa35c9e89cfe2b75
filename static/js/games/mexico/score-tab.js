/** The tab as this phone knows it: the room's, with its own unsent entries applied. */

/** @import {View} from "types/mexico-score" */
/** @import {Queued} from "../../scorekeeping/outbox.js" */
/** @typedef {Omit<View["entries"][number], "by" | "out"> & {by?: number}} Round `by` is missing while it is unsent. */

export class Tab {
  /** @param {View} view @param {Queued[]} unsent */
  constructor(view, unsent) {
    this.view = view;
    /** @type {Round[]} */
    this.rounds = [...view.entries];
    this.lives = [...view.lives];
    this.hasUnsent = false;
    for (const queued of unsent) this.#apply(queued);
  }

  get round() {
    return this.rounds.length + 1;
  }

  get stillIn() {
    return [...this.lives.keys()].filter((seat) => this.lives[seat] > 0);
  }

  get isOver() {
    if (!this.hasUnsent) return this.view.result !== null;
    return this.view.called_off || this.stillIn.length < 2 || this.rounds.length === this.view.final_round;
  }

  /** Before any payout. */
  get pot() {
    return this.lives.reduce((sum, left) => sum + this.view.stake - left * this.view.increment, 0);
  }

  get leader() {
    if (!this.hasUnsent) return this.view.leader;
    const loser = this.rounds.at(-1)?.losers[0];
    return loser === undefined ? null : (this.stillIn.find((seat) => seat >= loser) ?? this.stillIn[0]);
  }

  /** @param {number} seat */
  outIn(seat) {
    return this.view.out_in[seat] ?? this.rounds.findLast(({ losers }) => losers.includes(seat))?.round;
  }

  /** @param {Queued} queued */
  #apply({ id, action }) {
    const { round, replaces, loser, increments } = action;
    const held = this.rounds[round - 1];
    const { increment } = this.view;
    // It is on the room's tab already, or is about to be refused.
    if (replaces !== (held?.id ?? null) || round > this.round) return;
    if (action.type === "undo" && round !== this.rounds.length) return;
    this.hasUnsent = true;
    for (const { seat, amount } of held?.paid ?? []) this.lives[seat] += amount / increment;
    if (action.type === "undo") {
      this.rounds.pop();
      return;
    }
    const losers = /** @type {number[]} */ (loser);
    const paid = losers.map((seat) => ({ seat, amount: Math.min(increments, this.lives[seat]) * increment }));
    for (const { seat, amount } of paid) this.lives[seat] -= amount / increment;
    this.rounds[round - 1] = { id, round, losers, increments, paid, corrected: !!held };
  }
}
