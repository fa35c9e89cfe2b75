import { h } from "../lib/dom.js";
import { GameTable } from "../shared/game-table.js";
import { announce } from "../ui/announce.js";
import { icon } from "../ui/icons.js";
import { openOutbox, outboxPill, outboxTrouble, tendOutbox } from "./unsent.js";

/** @import {Entry, Outbox, Slip} from "./outbox.js" */
/** @import {TableContext} from "../shared/table-context.js" */

const DOUBLE_TAP_MS = 400;

/**
 * What every game's score.js builds on: entries go through the phone's outbox, and the screen moves on at once.
 * @template View
 * @extends {GameTable<View>}
 */
export class RealTable extends GameTable {
  /** A replay has none. @type {Outbox | null} */
  #outbox = null;
  #lastTap = { what: "", at: 0 };

  /** @param {TableContext} context */
  show(context) {
    this.#outbox = context.readOnly ? null : tendOutbox(context);
    super.show(context);
  }

  /** This game's entries that the room has yet to acknowledge, oldest first. @returns {Slip[]} */
  get unsent() {
    return this.#outbox?.waiting.filter(({ action }) => action.game_no === this.frame.room.game_no) ?? [];
  }

  get mayEnter() {
    const { you, room } = this.frame;
    return !this.context.readOnly && !room.paused && (you.host || you.seats.length > 0);
  }

  /** @param {Entry} entry @param {string} label How to list it while it waits, or if it is refused. */
  enter(entry, label) {
    this.#outbox?.add(entry, label);
    if (!this.context.online) announce(`${label}. Not sent yet.`);
  }

  /** The screen moves on under a finger, so its second tap would be an entry too. @param {string} what */
  isDoubleTap(what, after = what) {
    const last = this.#lastTap;
    this.#lastTap = { what, at: performance.now() };
    return [what, after].includes(last.what) && this.#lastTap.at - last.at < DOUBLE_TAP_MS;
  }

  pill() {
    return this.#outbox && (this.mayEnter || outboxTrouble(this.#outbox)) && outboxPill(this.#outbox, this.context);
  }

  /** @returns {import("../lib/dom.js").Child} */
  finalResult() {
    const box = this.#outbox;
    const trouble = box && outboxTrouble(box);
    return trouble && h("button.btn.small.danger", { onclick: () => openOutbox(box) }, icon("warning"), trouble);
  }
}
