/** Dice and lives, for every Mexico screen. Their styles are in pieces.css. */

import { h } from "../../lib/dom.js";
import { plural } from "../../lib/i18n.js";
import { icon } from "../../ui/icons.js";

const MOST_HEARTS = 6;

/** @param {number} face @param {import("../../lib/dom.js").Props} [props] */
export function die(face, props) {
  return h("span.die", { role: "img", "aria-label": String(face), ...props }, icon(`die-${face}`));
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
