/** Mexican Poker with real cards: the cards left in each hand, who was down, and penalties. */

import { h } from "../../lib/dom.js";
import { plural, t } from "../../lib/i18n.js";
import { facts } from "../../scorekeeping/overview.js";
import { Pad } from "../../scorekeeping/pad.js";
import scoring from "../../scorekeeping/rules/poker.js";
import { stepper } from "../../scorekeeping/stepper.js";
import { DEALS } from "../../scorekeeping/wording.js";
import { switchField } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { cardName, isWild, JOKER, RANKS } from "./card.js";
import { outcomes } from "./result.js";

/** @import {View} from "types/poker-score" */
/** @import {Figures} from "../../scorekeeping/pad-sheet.js" */

/** @extends {Pad<View>} */
export default class extends Pad {
  scoring = scoring;
  wording = DEALS;

  get pieces() {
    const values = this.view.card_points;
    return {
      yours: t("Your cards"),
      theirs: (/** @type {string} */ name) => t("{name}’s cards", { name }),
      how: t("Tap each card"),
      taps: 1,
      keys: [...RANKS, JOKER].map((rank) => ({
        value: rank,
        name: cardName(rank),
        face: [rankFace(rank), h("small", null, values[rank])],
      })),
      points: (/** @type {string[]} */ [rank]) => values[rank],
      picture: (/** @type {string[]} */ [rank]) =>
        h("span.left-card", { class: { wanted: !rank } }, rank && rankFace(rank)),
    };
  }

  subtitle() {
    return t("Deal {deal} · real cards", { deal: this.round });
  }

  menu() {
    if (!this.frame.you.host || !this.context.online) return [];
    return this.view.penalties
      .filter(({ pardoned }) => !pardoned)
      .map(({ number, seat, deal, reason }) => ({
        icon: "undo",
        label:
          seat === this.context.you
            ? t("Take back your penalty")
            : t("Take back {name}’s penalty", { name: this.context.names[seat] }),
        detail: t("Deal {deal}: {reason}", { deal, reason }),
        run: () => this.context.room({ type: "pardon", penalty: number }),
      }));
  }

  finalResult() {
    const { result, rules } = this.view;
    if (!result) return null;
    const lines = outcomes(result, rules.contracts, this.context);
    return [lines.some(Boolean) && h("section.panel.padded.column", null, lines), super.finalResult()];
  }

  mostPoints() {
    return this.view.most_points;
  }

  /** @param {number} deal */
  setting(deal) {
    const { sheet, view, context } = this;
    if (deal < view.round || view.result) return null;
    const cards =
      view.rules.deal_size === "by_deal"
        ? plural("{count} card", "{count} cards", view.deal_sizes[deal - 1])
        : t("By contract");
    return facts([
      [t("Shuffle"), plural("{count} deck", "{count} decks", view.decks)],
      [t("Deal each"), cards],
      [t("Starts"), context.name(sheet.starter(deal))],
    ]);
  }

  /** @param {number} deal @param {number} seat */
  task(deal, seat) {
    const { view } = this;
    const contract = this.#contract(deal, seat);
    const cards =
      view.rules.deal_size === "by_contract" && plural("{count} card", "{count} cards", view.deal_sizes[contract - 1]);
    return [t("Contract {contract}: {needs}", { contract, needs: view.needs[contract - 1] }), cards]
      .filter(Boolean)
      .join(" · ");
  }

  /** @param {import("../../scorekeeping/count.js").Count} count */
  extras(count) {
    const { down, penalty } = count.figures;
    const { penalty_points: each, most_penalties: most } = this.view;
    const value = penalty / each;
    const set = (/** @type {number} */ to) => count.set({ penalty: to * each });
    const text = value ? `+${penalty}` : t("Penalty");
    const help = t("Contract {contract}", { contract: this.#contract(count.round, count.seat) });
    return h(
      ".extras",
      null,
      switchField(t("Was down"), { help, checked: down, onchange: () => count.set({ down: !down }) }),
      stepper({ fewer: t("Fewer penalties"), more: t("More penalties"), text, value, least: 0, most, set }),
    );
  }

  /** @param {Figures} figures */
  fieldsOf({ down, penalty }) {
    return { down, penalties: penalty / this.view.penalty_points };
  }

  /** The view has only the present deal's, and any deal can be looked at. */
  #contract(/** @type {number} */ deal, /** @type {number} */ seat) {
    const { advance, contracts } = this.view.rules;
    const earlier = Array.from({ length: deal - 1 }, (_, before) => this.sheet.mark(before + 1, seat));
    const moves = earlier.filter((mark) => advance === "everyone" || mark?.figures.down).length;
    return Math.min(1 + moves, contracts);
  }
}

/** @param {string} rank */
function rankFace(rank) {
  return h("span.rank", { class: { wild: isWild(rank) } }, rank === JOKER ? icon("star") : rank);
}
