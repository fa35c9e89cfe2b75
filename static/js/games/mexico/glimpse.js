/** For the home page: the roll to beat, if there is one. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { pairOfDice, spoken } from "./pieces.js";

const MEXICO = 21;

/** @param {import("types/mexico-play").View} view */
export default function glimpse(view) {
  const { to_beat } = view;
  const aim =
    to_beat === null ? t("The dice are yours") : t("The roll to beat is {roll}", { roll: spoken(view, to_beat) });
  return h(".glimpse-mexico.row", null, pairOfDice(to_beat ?? MEXICO), h("b", null, aim));
}
