import { listed, t } from "../lib/i18n.js";
import { choose } from "../ui/prompts.js";
import { Count } from "./count.js";
import { counter } from "./counter.js";
import { overview } from "./overview.js";
import { PadSheet } from "./pad-sheet.js";
import { RealTable } from "./real-table.js";
import { ROUNDS } from "./wording.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Figures, PadView} from "./pad-sheet.js" */
/** @typedef {{value: string, name: string, face: Child}} Key */
/**
 * How a game's pieces are counted.
 * @typedef {object} Pieces
 * @property {string} yours Such as "Your tiles".
 * @property {(name: string) => string} theirs Such as "Ana’s tiles".
 * @property {string} how Such as "Tap each half".
 * @property {Key[]} keys
 * @property {number} taps How many keys make one piece.
 * @property {(keys: string[]) => number} points What a whole piece scores.
 * @property {(keys: string[]) => Child} picture A piece, or the part of it that has been tapped.
 */

/**
 * The score.js of a game in which everyone scores in each round: a list of the players, and a keypad for each.
 * @template {PadView} View
 * @extends {RealTable<View>}
 */
export class Pad extends RealTable {
  /** The messages for what the game calls a round. */
  wording = ROUNDS;
  sheet = /** @type {PadSheet} */ (/** @type {unknown} */ (null));
  /** A round other than the present one, while it is being looked at. @type {number | null} */
  #turnedTo = null;
  /** @type {Count | null} */
  count = null;

  /** @returns {Pieces} */
  get pieces() {
    throw new Error("A game says what its pieces are.");
  }

  /** The most that a hand can hold. @param {number} _round */
  mostPoints(_round) {
    return 0;
  }

  /** How to set the table for a round. @param {number} _round @returns {Child} */
  setting(_round) {
    return null;
  }

  /** A line under a player's name. @param {number} _round @param {number} _seat */
  task(_round, _seat) {
    return "";
  }

  /** Another way to count, as a button beside Save. @param {Count} _count @returns {Child} */
  otherWay(_count) {
    return null;
  }

  /** What an entry takes besides its points. @param {Count} _count @returns {Child} */
  extras(_count) {
    return null;
  }

  /** Those extras as fields of the entry. @param {Figures} _figures */
  fieldsOf(_figures) {
    return {};
  }

  /** @override @param {import("./rules/scoring.js").Entry} action */
  editor({ type, round = 1, player }) {
    const edit = () => {
      this.correct(true);
      this.turnTo(round);
      this.open(player);
    };
    return type === "score" ? edit : null;
  }

  /** @override @param {number} seat */
  finishNote(seat) {
    return this.view.left.includes(seat) ? t("Left the game") : "";
  }

  get round() {
    return this.count?.round ?? Math.min(this.#turnedTo ?? this.sheet.round, this.sheet.lastRound);
  }

  /** @param {number} round */
  turnTo(round) {
    this.#turnedTo = round === this.sheet.round ? null : round;
    this.context.redraw();
  }

  /** Opens the keypad for a player, or with null goes back to the list. @param {number | null} seat */
  open(seat) {
    const { round } = this;
    this.count = seat === null ? null : new Count(this, round, seat);
    this.context.redraw();
    this.focusHeading();
    this.querySelector(".player-tab.lit")?.scrollIntoView({ block: "nearest", inline: "center" });
  }

  /** From there a keyboard types a total, and Enter saves it. */
  focusHeading() {
    /** @type {HTMLElement | null} */ (this.querySelector("h2"))?.focus({ preventScroll: true });
  }

  /** A round that has only some of its scores is either finished first or left out. @override */
  async askBeforeEnding() {
    if (await super.askBeforeEnding()) return true;
    const { sheet, view, context, wording } = this;
    const { round } = view;
    const missing = sheet.missing(round);
    if (!sheet.seats.some((seat) => sheet.mark(round, seat))) return false;
    const answer = await choose({
      title: wording.unfinished(round),
      text: t("There is no score yet for {names}.", { names: listed(missing.map((seat) => context.names[seat])) }),
      choices: [
        {
          value: "finish",
          label: wording.finish(round),
          detail: t("The game ends once every score is in"),
          tone: "main",
        },
        {
          value: "end",
          label: wording.leaveOut(round),
          detail: t("End the game now, without its scores"),
          tone: "danger",
        },
      ],
    });
    if (answer === null || this.view.round !== round) return true;
    if (answer === "end") {
      context.room({ type: "end" });
    } else if (round === this.view.most_rounds || (await context.room({ type: "last_round" }))) {
      this.count = null;
      this.#turnedTo = round;
      this.open(this.nextUp(round, 0));
    }
    return true;
  }

  /** Who is still to be scored, clockwise from a seat. @param {number} round @param {number} from */
  nextUp(round, from) {
    const missing = this.sheet.missing(round).filter((seat) => this.sheet.mayScore(round, seat));
    return missing.find((seat) => seat >= from) ?? missing.at(0) ?? null;
  }

  /** @param {Count} count @param {Figures} figures */
  save(count, figures) {
    const { round, seat, replaces } = count;
    const name = this.context.names[seat];
    const { points } = figures;
    const label = this.wording.entry(round, name, points);
    count.forget();
    this.enter({ type: "score", round, player: seat, points, replaces, ...this.fieldsOf(figures) }, label);
    if (this.showsResult) this.correct(false);
    this.open(this.showsResult ? null : this.nextUp(round, seat));
  }

  /** @override */
  redraw() {
    const before = this.sheet;
    this.sheet = new PadSheet(this.view);
    const { count } = this;
    if (count) {
      const justClosed = before.missing(count.round).length > 0 && this.sheet.missing(count.round).length === 0;
      if (justClosed) this.#turnedTo = null;
      const barred = !this.mayEnter || !this.sheet.mayScore(count.round, count.seat);
      if (barred || (justClosed && !count.isBegun)) this.count = null;
    }
    super.redraw();
  }

  draw() {
    return this.count ? counter(this, this.count) : overview(this);
  }
}
