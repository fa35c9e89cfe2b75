/** The table for a television: the players, the melds and the piles, all in sight at once. */

import { GameTable } from "../../shared/game-table.js";
import { cloth, stage } from "./cloth.js";
import { showMoves } from "./motion.js";
import { dealRows, dealTitle, gameResult } from "./result.js";

/** @import {Action, VisibleEvent, View} from "types/poker-play" */
/** @import {Cloth} from "./cloth.js" */

/** @extends {GameTable<View, Action, VisibleEvent>} */
export default class PokerTv extends GameTable {
  measure() {
    /** @type {Cloth} */ (this.querySelector("poker-cloth")).fit();
  }

  draw() {
    return cloth(this.view, this.context, { roomy: true, tv: true });
  }

  subtitle() {
    return stage(this.view);
  }

  roundResult() {
    const last = this.view.last_round;
    return last && { key: last.deal, title: dealTitle(last, this.context), body: dealRows(last, this) };
  }

  finalResult() {
    return gameResult(this);
  }

  /** @param {VisibleEvent[]} events */
  animateEvents(events) {
    showMoves(this, events);
  }
}
