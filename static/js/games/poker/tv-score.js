/** Mexican Poker with real cards, on a television. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { counted } from "../../lib/text.js";
import { fact, PadTv } from "../../pages/tv/pad.js";

/** @extends {PadTv<import("types/poker-score").View>} */
export default class extends PadTv {
  /** @override @type {PadTv<any>["roundText"]} */
  roundText = {
    heading: ({ round }) => t("Deal {round}", { round }),
    progress: ({ round, rounds }) => t("Deal {round} of {rounds}", { round, rounds }),
    scored: ({ round }) => t("Deal {round} is scored", { round }),
  };
  roundsShown = 1;

  get #sameHands() {
    return new Set(this.seats.map((seat) => this.view.hand_sizes[seat])).size === 1;
  }

  setting() {
    const { decks, hand_sizes, starter } = this.view;
    return [
      fact("Shuffle", counted(decks, "deck")),
      this.#sameHands && fact("Each gets", counted(hand_sizes[this.seats[0]], "card")),
      fact("Starts", this.context.name(starter)),
    ];
  }

  /** @param {number} seat */
  task(seat) {
    const { contracts, needs, hand_sizes } = this.view;
    const cards = !this.#sameHands && `, from ${hand_sizes[seat]} cards`;
    const number = h("b.contract", null, h("span.unseen", null, "Contract "), contracts[seat]);
    return [number, h("small.needs", null, needs[contracts[seat] - 1], cards)];
  }

  subtitle() {
    const { deal, rules } = this.view;
    return `Deal ${deal} · to contract ${rules.contracts}`;
  }
}
