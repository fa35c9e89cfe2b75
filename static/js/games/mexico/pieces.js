/** Dice and lives, for every Mexico screen. Their styles are in pieces.css. */

import { h } from "../../lib/dom.js";
import { plural } from "../../lib/i18n.js";
import { icon } from "../../ui/icons.js";

const MOST_HEARTS = 6;

/** @param {number} face @param {import("../../lib/dom.js").Props} [props] */
export function die(face, props) {
  return h("span.die", { role: "img", "aria-label": String(face), ...props }, icon(`die-${face}`));
}

/** A roll as this table says it: 44 is 400 where doubles are hundreds. @param {{hundreds: boolean}} view @param {number} roll */
export function spoken({ hundreds }, roll) {
  return hundreds && roll % 11 === 0 ? (roll / 11) * 100 : roll;
}

/** The two dice of a roll, small. @param {number} roll @param {import("../../lib/dom.js").Props} [props] */
export function pairOfDice(roll, props) {
  return h("span.pair-of-dice", props, die(Math.floor(roll / 10)), die(roll % 10));
}

/** A heart for each life, or one heart and a count where there are too many. @param {number} left @param {number} all */
export function lives(left, all) {
  const hearts =
    all > MOST_HEARTS
      ? [icon(left ? "heart" : "heart-gone"), h("b", null, left)]
      : Array.from({ length: all }, (_, life) => (life < left ? icon("heart") : icon("heart-gone", "gone")));
  return h(
    "span.lives",
    { role: "img", "aria-label": plural("{left} of {count} life", "{left} of {count} lives", all, { left }) },
    hearts,
  );
}
