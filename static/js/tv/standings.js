/** Who stands where: in the column at the side, and on a podium. */

import { h } from "../lib/dom.js";

/** @typedef {{place: number, name: string, total: string, face?: import("../lib/dom.js").Child}} Rank */

/** Nobody can scroll a television, so a long list takes turns. The page must redraw this often. */
export const TURN_PAGE_MS = 8_000;
const MOST_ROWS = 12;
const ROOMY_ROWS = 9;
const PLACES = ["1st", "2nd", "3rd"];
const MOST_STEPS = 5;

/** @param {Rank[]} ranks The best first. @param {string} note What the totals are. */
export function standings(ranks, note) {
  const pages = Math.max(1, Math.ceil(ranks.length / MOST_ROWS));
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
    h("header", null, h("h2", null, "Standings"), h("small", null, pages > 1 ? `${page + 1} of ${pages}` : note)),
    h("ol", { class: { crowd: length > ROOMY_ROWS || pages > 1 } }, rows),
  );
}

/** Players who tie are all on it, or none of them. @param {Rank[]} ranks The best first. */
export function podium(ranks) {
  const steps = ranks
    .filter(({ place }) => place <= PLACES.length && place !== ranks[MOST_STEPS]?.place)
    .map(({ place, name, total, face }) =>
      h(
        "li",
        { "data-place": place },
        face,
        h("b.cut", null, name),
        h(".step", null, h("b", null, PLACES[place - 1]), total),
      ),
    );
  return h("ol.tv-podium", null, steps);
}
