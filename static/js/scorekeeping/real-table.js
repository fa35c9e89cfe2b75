import { h, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { GameTable } from "../shared/game-table.js";
import { announce } from "../ui/announce.js";
import { icon } from "../ui/icons.js";
import { choose } from "../ui/prompts.js";
import { toast } from "../ui/toasts.js";
import { ending, kittyNote } from "./ending.js";
import { scorings } from "./rules/scoring.js";
import { sheetOf } from "./sheet.js";
import { ERASED_IN_A_WEEK, openOutbox, outboxPill, outboxTrouble, tendOutbox } from "./sync/unsent.js";

/** @import {TableContext} from "../shared/table-context.js" */
/** @import {AfterGame} from "./ending.js" */
/** @import {Entry, Scoring} from "./rules/scoring.js" */
/** @import {Outbox, Queued} from "./sync/outbox.js" */

/**
 * What every game's score.js builds on: entries go through the phone's outbox, and the screen moves on at once.
 * @template {{result: object | null, may_undo_end: boolean}} View
 * @extends {GameTable<View>}
 */
export class RealTable extends GameTable {
  /** Each game has its own. */
  scoring = /** @type {Scoring} */ (/** @type {unknown} */ (null));
  /** Set by a page that has no end screen of its own. @type {(() => AfterGame) | null} */
  afterGame = null;
  /** A replay has none. @type {Outbox | null} */
  #outbox = null;
  #warned = false;
  /** The entries in hand have had to wait for a signal. */
  #waited = false;
  #correcting = false;
  #ways = { editor: (/** @type {Entry} */ action) => (this.mayEnter ? this.editor(action) : null) };

  /** @param {TableContext} context */
  show(context) {
    scorings.set(context.frame.room.game, this.scoring);
    this.#outbox = context.readOnly ? null : tendOutbox(context, this.#ways);
    this.#waited = !!this.#outbox?.unsent.length && (this.#waited || !context.online);
    super.show(context);
  }

  /** With this phone's own entries in it. @override @returns {View} */
  get view() {
    return this.#outbox?.view ?? this.frame.view;
  }

  /** This game's entries that the room has yet to acknowledge, oldest first. @returns {Queued[]} */
  get unsent() {
    return this.#outbox?.unsent ?? [];
  }

  /** @override */
  get hasUnsent() {
    return this.unsent.length > 0;
  }

  get mayEnter() {
    const { you, room } = this.frame;
    return !this.context.readOnly && !room.paused && (you.host || you.seats.length > 0) && !this.#outbox?.overlap;
  }

  /** Whether this shows the result itself, as it must when the room cannot. */
  get showsResult() {
    return !!this.view.result && (!!this.afterGame || this.#waited) && !this.#outbox?.overlap;
  }

  /** @override */
  redraw() {
    this.#correcting &&= this.showsResult;
    patch(this, this.showsResult && !this.#correcting ? ending(this) : this.draw());
  }

  /** From the result to the table, or back. @param {boolean} correcting */
  correct(correcting) {
    this.#correcting = correcting;
    this.context.redraw();
  }

  /** What opens the place where such an entry is made. @param {Entry} _action @returns {(() => void) | null} */
  editor(_action) {
    return null;
  }

  /** A line under the winner's name. */
  winnerNote() {
    return "";
  }

  /** A line beside a player's name, at the end. @param {number} _seat */
  finishNote(_seat) {
    return "";
  }

  /** The way back from the result into the game. @returns {{label: string, icon: string, run: () => void}} */
  wayBack() {
    const last = this.unsent.at(-1);
    return last && !last.tried && ["end", "resign"].includes(last.action.type)
      ? { label: t("Undo"), icon: "undo", run: () => this.#outbox?.discard([last.id]) }
      : { label: t("Correct"), icon: "edit", run: () => this.correct(true) };
  }

  /** @override */
  ownSheet() {
    return this.afterGame || this.hasUnsent || !this.context.online ? sheetOf(this) : null;
  }

  /** @param {Entry} entry @param {string} label How to list it while it waits, or if it is refused. */
  enter(entry, label) {
    const { online } = this.context;
    // With a signal the room gives the reason.
    if (!online && !this.#outbox?.fits(entry)) {
      toast(t("That does not fit the other rounds. If a later one is wrong, put that right first."));
      return;
    }
    this.#outbox?.add(entry, label);
    if (online) return;
    announce(t("{entry}. Not sent yet.", { entry: label }));
    if (this.#warned || this.afterGame) return;
    this.#warned = true;
    toast([t("Your entries are kept on this phone."), ERASED_IN_A_WEEK].join(" "));
  }

  /** Whether an end or a resignation must queue behind the other entries, where it could overtake them. */
  get mustQueue() {
    return !!this.afterGame || this.hasUnsent || !this.context.online;
  }

  get isAtNight() {
    return this.frame.room.parent?.kind === "night";
  }

  /** @override */
  async askBeforeEnding() {
    if (!this.#outbox || !this.mustQueue) return false;
    if (this.isAtNight || this.#outbox.overlap) {
      openOutbox(this.#outbox);
      toast(t("Your entries must go through before the game can end."));
      return true;
    }
    const detail = t("A round that has only some of its scores is left out");
    const choices = this.scoring.forMoney
      ? [
          { value: "refund", label: t("Hand the pot back"), detail: t("Each gets what they paid in") },
          { value: "share", label: t("Share the pot"), detail: t("In proportion to the money that each has left") },
        ]
      : [{ value: "refund", label: t("End the game"), detail, tone: "danger" }];
    const pot = await choose({ title: t("End the game now?"), choices });
    if (pot) this.enter({ type: "end", pot }, t("The game was ended early"));
    return true;
  }

  /** @param {number} seat */
  resign(seat) {
    this.enter({ type: "resign", seat }, t("{name} left the game", { name: this.context.names[seat] }));
  }

  pill() {
    const outbox = this.#outbox;
    return outbox && (this.mayEnter || outboxTrouble(outbox)) && outboxPill(outbox, this.context, this.#ways);
  }

  /** @returns {import("../lib/dom.js").Child} */
  finalResult() {
    const outbox = this.#outbox;
    const trouble = outbox && outboxTrouble(outbox);
    const mayUndo = this.view.may_undo_end && this.frame.you.host && !this.context.readOnly;
    const undo = () => this.context.room({ type: "undo_end" });
    return [
      kittyNote(this),
      trouble && h("button.btn.small.danger", { onclick: () => openOutbox(outbox) }, icon("warning"), trouble),
      mayUndo && h("button.btn.small", { onclick: undo }, icon("undo"), t("Take back the end, and play on")),
    ];
  }
}
