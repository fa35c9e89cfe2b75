/** Mexico with real dice, on a television: everyone's lives, and the pot. */

import { h } from "../../lib/dom.js";
import { t, tc } from "../../lib/i18n.js";
import { travel } from "../../lib/motion.js";
import { GameTable } from "../../shared/game-table.js";
import { icon } from "../../ui/icons.js";
import { lives } from "./pieces.js";
import { inColumns } from "./tv-rollers.js";

const LATEST = 3;

/** @extends {GameTable<import("types/mexico-score").View>} */
export default class extends GameTable {
  draw() {
    const { view, context } = this;
    const pot = context.money(view.pot);
    const news = view.recent.slice(-LATEST).map((event) => h("li", null, context.say(event)));
    const cards = view.money.map((_, seat) => h("li", { key: seat }, this.#card(seat)));
    return [
      inColumns(cards.length, h("ul.rollers", { "aria-label": t("Players") }, cards)),
      h(
        "section.tray.tv-pot",
        { "aria-label": t("The pot") },
        icon("coins"),
        h("p", null, h("small", null, t("In the pot")), h("b", { vars: { "--letters": String(pot.length) } }, pot)),
        h("ol", { "aria-label": t("The latest rounds") }, news.reverse()),
      ),
    ];
  }

  /** @param {number} seat */
  #card(seat) {
    const { view, context } = this;
    const [out, leads] = [!view.lives[seat], seat === view.leader];
    const lost = view.last_round?.losers.includes(seat);
    return h(
      ".roller",
      { class: { out, lit: leads }, "data-seat": seat },
      h("span.row", null, context.avatar(seat), h("b.grow.cut", null, context.name(seat))),
      h("b.roll.left", null, h("span.cut", null, context.money(view.money[seat], { bare: true }))),
      h("small.tag.standing", null, out ? tc("has no lives left", "Out") : leads ? t("Leads") : lost && t("Paid")),
      h("span.purse", null, lives(view.lives[seat], view.full_lives)),
    );
  }

  subtitle() {
    const { round, final_round, increment } = this.view;
    const stage = final_round
      ? t("Round {round} of {rounds}", { round, rounds: final_round })
      : t("Round {round}", { round });
    return [stage, t("{amount} a life", { amount: this.context.money(increment) })].join(" · ");
  }

  pill() {
    const { leader } = this.view;
    return (
      leader !== null &&
      h("span.pill.turn", null, h("span.cut", null, t("{name} leads", { name: this.context.names[leader] })))
    );
  }

  /** @param {{type: string}[]} events */
  animateEvents(events) {
    const paid = events.some(({ type }) => type === "recorded") ? this.view.last_round?.losers : [];
    for (const seat of paid ?? []) {
      travel(icon("coin"), this.querySelector(`[data-seat="${seat}"]`), this.querySelector(".tv-pot > .icon"));
    }
  }
}
