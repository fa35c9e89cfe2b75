/** For the home page: the two piles, and the contract of the player to move. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { cardBack, playingCard } from "./card.js";

/** @param {import("types/poker-play").View} view */
export default function glimpse({ discard, to_move, contracts, needs, down }) {
  const seat = to_move ?? 0;
  const contract = t("Contract {contract}", { contract: contracts[seat] });
  return h(
    ".glimpse-poker.row",
    { "data-faces": "plain" },
    cardBack(),
    discard && playingCard(discard),
    h("span", null, h("b.cut", null, contract), h("span.cut", null, down[seat] ? t("You are down.") : needs[seat])),
  );
}
