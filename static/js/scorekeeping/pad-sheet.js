/** What the screens ask of a score pad. */

/** @typedef {import("types/train-score").View} TrainView */
/** @typedef {Omit<TrainView, "engine" | "hand_size" | "plan" | "tile_points" | "dealt_engine">} PadView */
/** @typedef {NonNullable<PadView["entries"][number][number]>} Stored */
/** @typedef {Stored["figures"]} Figures */
/** @typedef {{id: string, figures: Figures, by?: number, corrected: boolean}} Mark `by` is missing while it is unsent. */

/** @param {Figures | undefined} figures */
export function charged(figures) {
  return (figures?.points ?? 0) + (figures?.penalty ?? 0);
}

export class PadSheet {
  /** By round and seat. @type {(Mark | undefined)[][]} */
  #marks;

  /** @param {PadView} view With this phone's unsent entries in it. */
  constructor(view) {
    this.view = view;
    this.seats = [...view.totals.keys()];
    this.present = this.seats.filter((seat) => !view.left.includes(seat));
    this.#marks = view.entries.map((row) =>
      row.map((mark) => (mark ? { ...mark, corrected: mark.corrections.length > 0 } : undefined)),
    );
  }

  /** The round being played or scored; at the end, the last. */
  get round() {
    return this.view.round;
  }

  /** The latest round that can take an entry. A player's scores may run ahead of the others'. */
  get lastRound() {
    return this.view.result ? this.view.round : Math.min(this.#marks.length + 1, this.view.most_rounds);
  }

  /** @param {number} round @param {number} seat */
  mark(round, seat) {
    return this.#marks[round - 1]?.[seat];
  }

  /** @param {number} round */
  counts(round) {
    return round <= this.view.scores.length;
  }

  /** @param {number} round */
  missing(round) {
    return this.counts(round) || this.view.result ? [] : this.present.filter((seat) => !this.mark(round, seat));
  }

  /** @param {number} round @param {number} seat */
  mayScore(round, seat) {
    if (this.counts(round)) return true;
    return !this.view.result && (this.counts(round - 1) || !!this.mark(round - 1, seat));
  }

  /** What the round adds to the seat's total, or null if that is not known yet. @param {number} round @param {number} seat */
  points(round, seat) {
    const mark = this.mark(round, seat);
    const open = mark && mark.figures.points !== null ? charged(mark.figures) : null;
    return this.view.scores[round - 1]?.[seat] ?? open;
  }

  /** With every score entered so far, also in a round that is still open. @param {number} seat */
  total(seat) {
    let total = this.view.totals[seat];
    for (let round = 1; round <= this.lastRound; round++) {
      total += (this.points(round, seat) ?? 0) - (this.view.scores[round - 1]?.[seat] ?? 0);
    }
    return total;
  }

  /** Nobody does while only some of a round's scores are in. @param {number} seat */
  leads(seat) {
    if (this.view.result) return this.view.result.winners.includes(seat);
    if (!this.present.includes(seat)) return false;
    const totals = this.present.map((each) => this.total(each));
    const level = [0, this.present.length].includes(this.missing(this.round).length);
    return level && new Set(totals).size > 1 && this.total(seat) === Math.min(...totals);
  }

  /** Who starts a round that is not over. @param {number} round */
  starter(round) {
    const { present, view } = this;
    return present[(present.indexOf(view.starter) + round - view.round) % present.length];
  }
}
