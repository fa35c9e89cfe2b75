import { find, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { animate, travel } from "../../lib/motion.js";
import { play } from "../../lib/sound.js";
import { GameTable } from "../../shared/game-table.js";
import { celebrate } from "../../shared/moment.js";
import { Tips } from "../../shared/tips.js";
import { icon } from "../../ui/icons.js";
import { rack } from "./choices.js";
import { resultRows, resultTitle } from "./result.js";
import { rollers } from "./rollers.js";
import { isMexico, tray } from "./tray.js";

/** @import {Action, Payment, VisibleEvent, View} from "types/mexico-play" */

const TUMBLE_MS = 420;
const MOST_COINS = 4;

/** @extends {GameTable<View, Action, VisibleEvent>} */
export default class MexicoTable extends GameTable {
  /** With real dice, the faces tapped so far. @type {number[]} */
  faces = [];
  /** @type {Action | null} */
  hinted = null;
  tips = new Tips(this);

  /** A roll has been sent, and the server has yet to say what it is. */
  get rolling() {
    return this.sent?.type === "roll" && !this.view.real_dice;
  }

  /** @param {typeof this.frame | null} previous */
  receive(previous) {
    if (previous?.turn === this.frame.turn) return;
    this.faces = [];
    this.hinted = null;
  }

  draw() {
    const live = !this.context.readOnly && !this.view.result;
    return [h(".cloth.rays", null, rollers(this), tray(this)), live && rack(this)];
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
    this.#markResultRead();
    this.redraw();
  }

  #markResultRead() {
    this.context.store.set("read", this.view.last_round?.round);
  }

  /** @param {Action} action */
  move(action) {
    this.#markResultRead();
    this.send(action);
    if (this.rolling) play("dice");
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
      if (event.type === "rolled") this.#tumble(this.confirmed?.type === "roll" && !this.view.real_dice);
      if (event.type === "rolled" && isMexico(event.dice)) {
        const detail = this.context.say(event);
        celebrate(this.querySelector(".cloth") ?? this, { title: t("Mexico!"), detail, sound: "fanfare" });
      }
      if (event.type === "lost" || event.type === "resigned") this.#pay(event.paid);
    }
    this.querySelector(".roller.lit")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {boolean} landing They have been tumbling since the tap, and only come to rest. */
  #tumble(landing) {
    play(landing ? "piece" : "dice");
    for (const [index, die] of this.querySelectorAll(".dice .die:not(.held)").entries()) {
      const side = index ? 1 : -1;
      const thrown = { translate: `${side * 45}% -50%`, rotate: `${side * 300}deg`, scale: 0.55, offset: 0 };
      const bounced = { translate: `${side * -6}% 6%`, scale: 1.05, offset: 0.65 };
      const dropped = { rotate: `${side * 70}deg`, scale: 0.85, offset: 0 };
      animate(die, [landing ? dropped : thrown, bounced], { duration: landing ? TUMBLE_MS / 2 : TUMBLE_MS });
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
