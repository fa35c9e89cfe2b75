/** The history by night, and the tables of records. */

import { get } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { number, plural, t, tc } from "../../lib/i18n.js";
import { openDialog } from "../../ui/dialogs.js";
import { segments } from "../../ui/forms.js";
import { entryLine, pagedEntries } from "./entries.js";
import { Fetched } from "./fetched.js";
import { showNight, signed } from "./parts.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {History, Record as Tally, RecordTable} from "types/club" */
/** @import {ClubPage} from "./page.js" */

const TABS = [
  { value: "nights", label: t("By night") },
  { value: "records", label: t("Records") },
];

/** @param {ClubPage} page */
export function openHistory(page) {
  let tab = "nights";
  const drawNights = pagedEntries(page, "/history", (all) => nights(page, all));
  /** @type {Fetched<RecordTable[]>} */
  const records = new Fetched(page);
  const drawRecords = () =>
    records.draw(
      page.club.seq,
      () => get(`${page.api}/records`),
      (tables) =>
        tables.length
          ? tables.map((table) => recordTable(page, table))
          : h("small.centred", null, t("No game has finished yet.")),
    );
  openDialog({
    title: t("History"),
    draw: (dialog) =>
      h(
        ".history",
        null,
        segments(t("Show"), TABS, tab, (chosen) => {
          tab = chosen;
          dialog.redraw();
        }),
        tab === "nights" ? drawNights() : drawRecords(),
      ),
  });
}

/** @param {ClubPage} page @param {History} all */
function nights(page, all) {
  return Object.entries(all.nights).map(([night, { games, nets }]) => {
    const best = Object.entries(nets).sort((one, other) => other[1] - one[1]);
    const entries = all.entries.filter((entry) => entry.night === night);
    return h(
      "section",
      { key: night },
      h(
        ".head",
        null,
        h("h3", null, showNight(night, { weekday: "long" })),
        games > 0 && h("small", null, plural("{count} game", "{count} games", games)),
      ),
      best.length > 0 &&
        h(
          "ul.nets",
          { "aria-label": t("Won and lost") },
          best.map(([id, net]) => h("li.pill", null, h("span.cut", null, page.name(id)), signed(net, page.club))),
        ),
      h(
        "ul.panel.list",
        null,
        entries.map((entry) => entryLine(page, entry)),
      ),
    );
  });
}

/** @param {ClubPage} page @param {RecordTable} table */
function recordTable(page, { game, title, season, for_money, records }) {
  /** @param {Tally} record */
  const average = ({ total, played }) =>
    for_money
      ? signed(Math.round(total / played), page.club)
      : number(total / played, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  /** @type {[string, (record: Tally) => Child][]} */
  const columns = [
    [season ? t("Nights") : t("Games"), (record) => record.played],
    [t("Wins"), (record) => record.wins],
    [t("Average"), average],
    season
      ? [tc("column", "Score"), (record) => h("b", null, record.total)]
      : [t("Streak"), (record) => `${record.streak} (${record.best_streak})`],
  ];
  const name = season ? t("{game} nights, {year}", { game: title, year: season }) : title;
  const head = [t("Player"), ...columns.map(([label]) => label)].map((label) => h("th", { scope: "col" }, label));
  const rows = records.map((record) =>
    h(
      "tr",
      { key: record.member },
      h("th", { scope: "row" }, h("span.cut", null, page.name(record.member))),
      columns.map(([, cell]) => h("td", null, cell(record))),
    ),
  );
  return h(
    "section",
    { key: `${game} ${season}` },
    h(
      ".head",
      null,
      h("h3", null, name),
      h("small", null, season ? t("Up to 100 a night") : t("Wins in a row: now (best)")),
    ),
    h(
      ".scroller.panel",
      { tabindex: 0, role: "group", "aria-label": name },
      h("table.figures.records", null, h("thead", null, h("tr", null, head)), h("tbody", null, rows)),
    ),
  );
}
