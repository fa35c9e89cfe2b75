/** The score sheet of any game: a line for each round, with running totals. It needs css/score-sheet.css. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { showMoney } from "../lib/money.js";

/**
 * @typedef {object} Sheet
 * @property {string[]} players
 * @property {{label: string, detail: string, cells: {value: number | null, note: string}[]}[]} lines
 * @property {number[]} totals
 * @property {number[]} places
 * @property {import("../lib/money.js").Coinage | null} money Null for points.
 */

/** @param {Sheet} sheet */
export function scoreSheet({ players, lines, totals, places, money }) {
  if (!lines.length) return h("p", null, t("Nothing has been scored yet."));
  const show = (/** @type {number} */ value) =>
    money ? showMoney(value, money, { signed: true, bare: true }) : String(value).replace("-", "−");
  const running = players.map(() => 0);
  // Under a player’s first figure, the running total would only repeat it.
  const scored = new Set();
  const rows = lines.map(({ label, detail, cells }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, shortenable(label), detail && h("small", null, detail)),
      cells.map(({ value, note }, seat) => {
        const first = !scored.has(seat);
        running[seat] += value ?? 0;
        const blank = value === null || (money && !value);
        if (!blank) scored.add(seat);
        const total =
          !blank && !first && h("small", null, h("span.unseen", null, t("total"), " "), show(running[seat]));
        return h(
          "td",
          null,
          h("b", null, blank ? "–" : show(value)),
          total,
          note && h("small.note", null, shortenable(note)),
        );
      }),
    ),
  );
  const names = players.map((name, seat) =>
    h("th", { scope: "col" }, h("span.cut", { class: { hot: places[seat] === 1 } }, name)),
  );
  const foot = totals.map((total) => h("td", null, show(total)));
  const ref = (/** @type {HTMLElement} */ scroller) =>
    requestAnimationFrame(() => scroller.scrollTo(0, scroller.scrollHeight));
  return h(
    ".scroller.score-sheet",
    {
      class: { tight: players.length > 3, crowded: players.length > 4 },
      tabindex: 0,
      role: "group",
      "aria-label": t("Each round, with the running total under it"),
      ref,
    },
    h(
      "table.figures",
      null,
      h("thead", null, h("tr", null, h("th", { scope: "col" }, h("span.unseen", null, t("Round"))), names)),
      h("tbody", null, rows),
      h("tfoot", null, h("tr", null, h("th", { scope: "row" }, t("Total")), foot)),
    ),
  );
}

/** A word and a number in any language, as in "Round 3" or "Contract 1, down", which a crowded sheet shows as "R3" and "C1, down". @param {string} text */
function shortenable(text) {
  const [, initial, rest, number] = text.match(/^(\p{Lu})(\p{Ll}+ )(\d+(?:,.*)?)$/u) ?? [];
  return number ? [initial, h("span.word", null, rest), number] : text;
}
