/** Who stands where, in the column at the side. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** @typedef {import("../../ui/podium.js").Rank} Rank */

/** Nobody can scroll a television, so a long list takes turns. The page must redraw this often. */
export const TURN_PAGE_MS = 8_000;
const MOST_ROWS = 12;
const ROOMY_ROWS = 9;

/** @param {Rank[]} ranks The best first. @param {string} note What the totals are. */
export function standings(ranks, note, mostRows = MOST_ROWS) {
  const pages = Math.max(1, Math.ceil(ranks.length / mostRows));
  const length = Math.ceil(ranks.length / pages);
  const page = Math.floor(performance.now() / TURN_PAGE_MS) % pages;
  const rows = ranks
    .slice(page * length, (page + 1) * length)
    .map(({ place, name, total }) =>
      h("li.row", null, h("small", null, place), h("span.grow.cut", null, name), h("b", null, total)),
    );
  return h(
    "section.tv-standings.panel",
    null,
    h(
      "header",
      null,
      h("h2", null, t("Standings")),
      h("small", null, pages > 1 ? t("{page} of {pages}", { page: page + 1, pages }) : note),
    ),
    h("ol", { class: { crowd: length > ROOMY_ROWS || pages > 1 } }, rows),
  );
}

/** A leaver comes after players with more points, which needs saying. @param {string} name @param {boolean} left */
export function markLeaver(name, left) {
  return left ? t("{name} (left)", { name }) : name;
}
