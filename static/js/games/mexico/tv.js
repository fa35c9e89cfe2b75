/** Mexico on a television: the players' cards beside the tray. */

import { resultTitle } from "./result.js";
import { rollers } from "./rollers.js";
import MexicoTable from "./table.js";
import { tray } from "./tray.js";
import { inColumns } from "./tv-rollers.js";

const RESULT_MS = 10_000;

export default class MexicoTv extends MexicoTable {
  #resultUntil = 0;

  /** @param {typeof this.frame | null} previous */
  receive(previous) {
    const ended = previous && previous.view.last_round?.round !== this.view.last_round?.round;
    if (ended) this.#resultUntil = Date.now() + RESULT_MS;
  }

  /** The next round may begin at once, so the result stays a while into it. */
  get unreadResult() {
    return this.view.after_round === "lost" || Date.now() < this.#resultUntil ? this.view.last_round : null;
  }

  draw() {
    return [inColumns(this.view.money.length, rollers(this)), tray(this)];
  }

  /** Only the deciding round needs the whole panel, since the finish takes the tray's place. */
  roundResult() {
    const { last_round, result } = this.view;
    const shown = super.roundResult();
    const decisive = result && !result.early;
    return shown && last_round && { ...shown, title: resultTitle(last_round, this.context), quiet: !decisive };
  }
}
