/** The score sheet of any game: a line for each round, with running totals. */

import { get, reason } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { openDialog } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";

/** @import {ScoreSheet} from "types/api" */
/** @import {RoomPage} from "./page.js" */

/** @param {RoomPage} page */
export function openScoreSheet(page) {
  /** @type {import("../../lib/dom.js").Child} */
  let content = h("p", null, t("Fetching the sheet…"));
  let fetchedAt = -1;
  let fetching = false;

  async function refresh() {
    fetching = true;
    fetchedAt = page.frame.seq;
    content = await get(`/api/rooms/${page.id}/sheet`).then(
      (scores) => figures(scores, page),
      (error) => h("p.fault", { role: "alert" }, reason(error)),
    );
    fetching = false;
    dialog.redraw();
  }

  const dialog = openDialog({
    title: t("Score sheet"),
    forEveryone: true,
    wide: page.room.seats.length > 4,
    draw() {
      if (!fetching && fetchedAt !== page.frame.seq) refresh();
      const file = { href: `/api/rooms/${page.id}/scores.xlsx`, download: true };
      return [content, h("a.btn.small", file, icon("download"), t("Download for a spreadsheet"))];
    },
  });
}

/** @param {ScoreSheet} sheet @param {RoomPage} page */
function figures({ players, lines, totals, places, currency }, { context }) {
  if (!lines.length) return h("p", null, t("No round has finished yet."));
  const show = (/** @type {number} */ value) =>
    currency ? context.money(value, { signed: true, bare: true }) : String(value).replace("-", "−");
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
        const blank = value === null || (currency && !value);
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
