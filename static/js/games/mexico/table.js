import { find, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { animate, travel } from "../../lib/motion.js";
import { play } from "../../lib/sound.js";
import { GameTable } from "../../shared/game-table.js";
import { icon } from "../../ui/icons.js";
import { choices } from "./choices.js";
import { resultRows, resultTitle } from "./result.js";
import { rollers } from "./rollers.js";
import { tray } from "./tray.js";

/** @import {Action, Payment, VisibleEvent, View} from "types/mexico-play" */

const TUMBLE_MS = 420;
const MOST_COINS = 4;

/** @extends {GameTable<View, Action, VisibleEvent>} */
export default class MexicoTable extends GameTable {
  /** With real dice, the faces tapped so far. @type {number[]} */
  faces = [];
  /** @type {Action | null} */
  hinted = null;
  busy = false;

  /** @param {typeof this.frame | null} previous */
  receive(previous) {
    if (previous?.turn === this.frame.turn) return;
    this.faces = [];
    this.hinted = null;
  }

  draw() {
    const recent = this.view.recent.map((event) => h("li", null, this.context.say(event)));
    return [
      h(".players", null, rollers(this), h("ol.recent", { "aria-label": t("The latest moves") }, recent.reverse())),
      tray(this),
      !this.context.readOnly && !this.view.result && choices(this),
    ];
  }

  subtitle() {
    const { round, final_round, increment } = this.view;
    const stage =
      round === 0 ? t("Who leads?") : round === final_round ? t("Last round") : t("Round {round}", { round });
    return [stage, t("{amount} a life", { amount: this.context.money(increment) })].join(" · ");
  }

  /** The last round's result, until the player has put it away or moved on. */
  get unreadResult() {
    const last = this.view.last_round;
    if (this.context.readOnly) return this.view.after_round === "lost" ? last : null;
    return last && this.context.store.get("read", 0) !== last.round ? last : null;
  }

  putResultAway() {
    this.context.store.set("read", this.view.last_round?.round);
    this.redraw();
  }

  /** @param {Action} action */
  async move(action) {
    this.busy = true;
    this.putResultAway();
    await this.context.act(action);
    this.busy = false;
    this.redraw();
  }

  /** @param {Action} action */
  showHint(action) {
    this.hinted = action;
    this.redraw();
  }

  roundResult() {
    const last = this.view.last_round;
    return (
      last && {
        key: last.round,
        quiet: true,
        title: t("Round {round}", { round: last.round }),
        body: resultRows(last, this),
      }
    );
  }

  finalResult() {
    const { last_round, recent } = this.view;
    const payout = recent.findLast(({ type }) => type === "ended");
    return h(
      "section.panel.padded.column",
      null,
      payout && h("p.row.payout", null, icon("coins"), h("b", null, this.context.say(payout))),
      last_round && [h("small", null, resultTitle(last_round, this.context)), resultRows(last_round, this)],
    );
  }

  /** @param {VisibleEvent[]} events */
  animateEvents(events) {
    if (!this.isConnected) return;
    for (const event of events) {
      if (event.type === "rolled") this.#tumble();
      if (event.type === "lost" || event.type === "resigned") this.#pay(event.paid);
    }
    this.querySelector(".roller.lit")?.scrollIntoView({ block: "nearest" });
  }

  #tumble() {
    play("dice");
    for (const [index, die] of this.querySelectorAll(".dice .die:not(.held)").entries()) {
      const side = index ? 1 : -1;
      const thrown = { translate: `${side * 45}% -50%`, rotate: `${side * 300}deg`, scale: 0.55, offset: 0 };
      const bounced = { translate: `${side * -6}% 6%`, scale: 1.05, offset: 0.65 };
      animate(die, [thrown, bounced], { duration: TUMBLE_MS });
    }
  }

  /** @param {Payment[]} payments */
  #pay(payments) {
    play("coin");
    for (const { seat, amount } of payments) {
      const coins = Math.min(MOST_COINS, Math.ceil(amount / this.view.increment));
      const from = find(`.roller[data-seat="${seat}"]`, this);
      for (let coin = 0; coin < coins; coin++) {
        travel(icon("coin"), from, find(".pot", this), { duration: 650, delay: TUMBLE_MS + coin * 90 });
      }
    }
  }
}
