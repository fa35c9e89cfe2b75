import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { GameTable } from "../shared/game-table.js";
import { announce } from "../ui/announce.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toasts.js";
import { ERASED_IN_A_WEEK, openOutbox, outboxPill, outboxTrouble, tendOutbox } from "./unsent.js";

/** @import {Entry, Outbox, Queued} from "./outbox.js" */
/** @import {TableContext} from "../shared/table-context.js" */

/**
 * What every game's score.js builds on: entries go through the phone's outbox, and the screen moves on at once.
 * @template {{result: object | null, may_undo_end: boolean}} View
 * @extends {GameTable<View>}
 */
export class RealTable extends GameTable {
  /** A replay has none. @type {Outbox | null} */
  #outbox = null;
  #warned = false;

  /** @param {TableContext} context */
  show(context) {
    this.#outbox = context.readOnly ? null : tendOutbox(context);
    super.show(context);
  }

  /** This game's entries that the room has yet to acknowledge, oldest first. @returns {Queued[]} */
  get unsent() {
    return this.#outbox?.waiting.filter(({ action }) => action.game_no === this.frame.room.game_no) ?? [];
  }

  /** @override */
  get hasUnsent() {
    return this.unsent.length > 0;
  }

  get mayEnter() {
    const { you, room } = this.frame;
    return !this.context.readOnly && !room.paused && (you.host || you.seats.length > 0);
  }

  /** @param {Entry} entry @param {string} label How to list it while it waits, or if it is refused. */
  enter(entry, label) {
    this.#outbox?.add(entry, label);
    if (this.context.online) return;
    announce(t("{entry}. Not sent yet.", { entry: label }));
    if (this.#warned) return;
    this.#warned = true;
    toast([t("Your entries are kept on this phone."), ERASED_IN_A_WEEK].join(" "));
  }

  /** The end could overtake entries that are still on their way. @override */
  async askBeforeEnding() {
    if (!this.#outbox || !this.unsent.length) return false;
    openOutbox(this.#outbox);
    toast(t("Your entries must go through before the game can end."));
    return true;
  }

  pill() {
    return this.#outbox && (this.mayEnter || outboxTrouble(this.#outbox)) && outboxPill(this.#outbox, this.context);
  }

  /** @returns {import("../lib/dom.js").Child} */
  finalResult() {
    const outbox = this.#outbox;
    const trouble = outbox && outboxTrouble(outbox);
    const mayUndo = this.view.may_undo_end && this.frame.you.host && !this.context.readOnly;
    const undo = () => this.context.room({ type: "undo_end" });
    return [
      trouble && h("button.btn.small.danger", { onclick: () => openOutbox(outbox) }, icon("warning"), trouble),
      mayUndo && h("button.btn.small", { onclick: undo }, icon("undo"), t("Take back the end, and play on")),
    ];
  }
}
