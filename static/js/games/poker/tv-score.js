/** Mexican Poker with real cards, on a television. */

import { h } from "../../lib/dom.js";
import { plural, t } from "../../lib/i18n.js";
import { fact, PadTv } from "../../pages/tv/pad.js";

/** @extends {PadTv<import("types/poker-score").View>} */
export default class extends PadTv {
  /** @override @type {PadTv<any>["roundText"]} */
  roundText = {
    heading: ({ round }) => t("Deal {deal}", { deal: round }),
    progress: ({ round, rounds }) => t("Deal {deal} of {deals}", { deal: round, deals: rounds }),
    scored: ({ round }) => t("Deal {round} is scored", { round }),
  };
  roundsShown = 1;

  get #sameHands() {
    return new Set(this.seats.map((seat) => this.view.hand_sizes[seat])).size === 1;
  }

  setting() {
    const { decks, hand_sizes, starter } = this.view;
    return [
      fact(t("Shuffle"), plural("{count} deck", "{count} decks", decks)),
      this.#sameHands && fact(t("Each gets"), plural("{count} card", "{count} cards", hand_sizes[this.seats[0]])),
      fact(t("Starts"), this.context.name(starter)),
    ];
  }

  /** @param {number} seat */
  task(seat) {
    const { contracts, needs, hand_sizes } = this.view;
    const contract = contracts[seat];
    const melds = needs[contract - 1];
    const task = this.#sameHands
      ? melds
      : plural("{needs}, from {count} card", "{needs}, from {count} cards", hand_sizes[seat], { needs: melds });
    const number = h("b.contract", { role: "img", "aria-label": t("Contract {contract}", { contract }) }, contract);
    return [number, h("small.needs", null, task)];
  }

  subtitle() {
    const { deal, rules } = this.view;
    return t("Deal {deal} · to contract {contract}", { deal, contract: rules.contracts });
  }
}
