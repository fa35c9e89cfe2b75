/** Draws one table of the grid. */

import { h } from "../../../lib/dom.js";
import { listed, plural, t } from "../../../lib/i18n.js";
import { segments } from "../../../ui/forms.js";
import { icon } from "../../../ui/icons.js";
import { confirm } from "../../../ui/prompts.js";
import { tableName } from "../text.js";
import { engineTile } from "../tv/engine.js";
import { readScore, TOTAL } from "./sheet.js";

/** @import {GridPage} from "./page.js" */
/** @import {Sheet} from "./sheet.js" */

/** Any other number of rounds is in the column's heading. */
const LIKELY_COUNTS = 3;
const WAYS = [
  { value: false, label: t("Rounds") },
  { value: true, label: t("Totals") },
];

/** @param {GridPage} page @param {Sheet} sheet */
export function card(page, sheet) {
  const { number } = sheet.table;
  const { queried } = sheet;
  const headings = [t("Guest"), ...sheet.columns.map((round) => heading(page, sheet, round)), t("Sitting"), t("Night")];
  return h(
    "section.paper.grid-table",
    { key: sheet.room, "aria-label": tableName(number) },
    h(
      "header",
      null,
      h("h2", null, tableName(number)),
      state(page, sheet),
      segments(t("How table {number} hands in its scores", { number }), WAYS, sheet.byTotals, (totals) =>
        switchTo(sheet, totals),
      ),
    ),
    h(
      ".scroller",
      null,
      h(
        "table",
        null,
        h(
          "thead",
          null,
          h(
            "tr",
            null,
            headings.map((each) => h("th", { scope: "col" }, each)),
          ),
        ),
        h(
          "tbody",
          null,
          sheet.seats.map((seat) => row(page, sheet, seat, queried)),
        ),
      ),
    ),
  );
}

/** @param {GridPage} page @param {Sheet} sheet @param {number} round */
function heading(page, sheet, round) {
  if (round !== TOTAL) {
    const engine = sheet.view?.plan?.[round - 1]?.engine;
    return [t("Rd {round}", { round }), engine !== undefined && engineTile(engine)];
  }
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => setRounds(page, sheet, Number(target.value));
  const options = Array.from({ length: sheet.rounds }, (_, at) =>
    h("option", { value: at + 1 }, plural("{count} round, added up", "{count} rounds, added up", at + 1)),
  );
  const label = t("Rounds that table {number} played", { number: sheet.table.number });
  return h(
    "select",
    { onchange, value: String(sheet.table.paper_rounds ?? sheet.rounds), "aria-label": label },
    options,
  );
}

/** @param {GridPage} page @param {Sheet} sheet @param {number} rounds Those that its totals cover. */
function setRounds(page, sheet, rounds) {
  page.act({ type: "enter_totals", room: sheet.room, totals: {}, rounds });
}

/** @param {GridPage} page @param {Sheet} sheet @param {number} seat @param {number[]} queried */
function row(page, sheet, seat, queried) {
  const { name, guest, total, status } = sheet.table.players[seat];
  const sum = sheet.sum(seat);
  const rank = page.night.standings.find((each) => each.guest === guest);
  const elsewhere = rank ? rank.total + (rank.made_up ?? 0) - (sheet.table.uncounted ? 0 : (total ?? 0)) : 0;
  const partial = sheet.toGo > 0 && sheet.columns.some((round) => !sheet.text(round, seat));

  /** @param {number} round */
  function cell(round) {
    const draft = sheet.draft(round, seat);
    const label = round === TOTAL ? t("{name}, total", { name }) : t("{name}, round {round}", { name, round });
    const classes = {
      zero: readScore(sheet.text(round, seat)) === 0,
      query: queried.includes(round),
      held: !!draft && !!sheet.holds(draft),
    };
    const props = { inputmode: "numeric", enterkeyhint: "next", autocomplete: "off", size: 1, maxlength: 60 };
    const aria = { "aria-label": label, "aria-invalid": !!draft?.fault };
    return h(
      "td.cell",
      { key: round, class: classes },
      h("input", { ...props, ...aria, ...page.typing.props({ sheet, round, seat }) }),
    );
  }

  return h(
    "tr",
    { key: seat },
    h("th", { scope: "row" }, h("span.cut", null, status === "gone" ? t("{name} (left)", { name }) : name)),
    sheet.columns.map(cell),
    h("td.sum", { class: { partial } }, sum ?? "–"),
    h("td.sum", { class: { partial } }, elsewhere + (sum ?? 0)),
  );
}

/** The one thing that the host most needs to know of a table. @param {GridPage} page @param {Sheet} sheet */
function state(page, sheet) {
  /** @param {string} tone @param {import("../../../lib/dom.js").Child[]} content */
  const line = (tone, ...content) => h(`.state.${tone}`, { role: "status" }, content);
  const refused = sheet.drafts.find((draft) => draft.fault);
  if (refused) return line("bad", icon("warning", "small"), refused.fault);
  const [query] = sheet.queried;
  if (query) {
    const text = t("No 0 in round {round}.", { round: query });
    const button = h("button", { onclick: () => sheet.wasBlocked(query) }, t("It was blocked"));
    return line("bad", icon("warning", "small"), text, button);
  }
  if (sheet.doubt) return line("bad", icon("warning", "small"), aboutTotals(page, sheet));
  const held = sheet.drafts.map((draft) => sheet.holds(draft)).find(Boolean);
  if (held || !sheet.view) return line("soft", held ?? t("Connecting…"));
  if (!sheet.toGo) return line("good", icon("check", "small"), complete(sheet));
  const round = sheet.columns.find((each) => sheet.missing(each).length) ?? TOTAL;
  const count = sheet.missing(round).length;
  return line(
    "soft",
    round === TOTAL
      ? plural("On paper: {count} to go", "On paper: {count} to go", count)
      : plural("Round {round}: {count} to go", "Round {round}: {count} to go", count, { round }),
  );
}

/** @param {GridPage} page @param {Sheet} sheet */
function aboutTotals(page, sheet) {
  const button = (/** @type {string} */ label, /** @type {() => void} */ onclick) => h("button", { onclick }, label);
  if (sheet.doubt === "missed") {
    const names = listed(sheet.partTimers.map(({ name }) => name));
    const text = t("For {names}, add any rounds played elsewhere, and the highest score of each round missed.", {
      names,
    });
    return [text, button(t("That is done"), () => sheet.wasChecked("missed"))];
  }
  const counts = Array.from({ length: sheet.rounds }, (_, at) => sheet.rounds - at).slice(0, LIKELY_COUNTS);
  /** @param {number} rounds */
  const answer = (rounds) => (rounds < sheet.rounds ? setRounds(page, sheet, rounds) : sheet.wasChecked("rounds"));
  return [t("How many rounds were played?"), counts.map((rounds) => button(String(rounds), () => answer(rounds)))];
}

/** @param {Sheet} sheet */
function complete({ view, table, byTotals }) {
  const [by, ...others] = new Set(view?.entries.flat().map((mark) => mark?.by));
  const keeper = !byTotals && !others.length && table.players[by ?? -1];
  return keeper ? t("Complete, entered by {name}", { name: keeper.name }) : t("Complete");
}

/** Totals stand in place of the rounds, so they must go before rounds count again. @param {Sheet} sheet @param {boolean} totals */
async function switchTo(sheet, totals) {
  const entered = sheet.seats.filter((seat) => sheet.text(TOTAL, seat));
  if (!totals && entered.length) {
    const title = t("Take back table {number}’s totals?", { number: sheet.table.number });
    if (!(await confirm({ title, text: t("Its rounds then count instead."), yes: t("Take them back") }))) return;
    for (const seat of entered) sheet.enter(TOTAL, seat, "", null);
  }
  sheet.byTotals = totals;
}
