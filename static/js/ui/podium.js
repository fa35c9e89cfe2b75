/** The first three places, on steps. It needs css/podium.css. */

import { h } from "../lib/dom.js";
import { plural, t } from "../lib/i18n.js";
import { icon } from "./icons.js";

/** @typedef {{place: number, name: string, total: string, face?: import("../lib/dom.js").Child}} Rank */

const PLACES = [t("1st"), t("2nd"), t("3rd")];
export const MOST_ON_A_STEP = 3;

/** Those who tie stand on one step. @param {Rank[]} ranks */
export function podium(ranks) {
  const steps = PLACES.map((label, at) => {
    const level = ranks.filter(({ place }) => place === at + 1);
    const shown = level.slice(0, MOST_ON_A_STEP);
    const faces = shown.map(({ face }) => face);
    return (
      level.length > 0 &&
      h(
        `li.place-${at + 1}`,
        null,
        at === 0 && icon("crown"),
        h(".faces", null, faces),
        shown.map(({ name }) => h("b", { class: { cut: shown.length > 1 } }, name)),
        level.length > shown.length &&
          h("span", null, plural("and {count} more", "and {count} more", level.length - shown.length)),
        h(".step", null, h("span.serif", null, label), h("span", null, level[0].total)),
      )
    );
  });
  return h("ol.podium", { "aria-label": t("Podium") }, steps);
}
