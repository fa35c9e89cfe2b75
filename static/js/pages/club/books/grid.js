/** The first rows of a sheet, under the guess at what each column holds. */

import { h } from "../../../lib/dom.js";
import { plural, t, tc } from "../../../lib/i18n.js";
import { selectField, switchField } from "../../../ui/forms.js";

/** @import {Choices, Grid} from "types/club-import" */
/** @typedef {{target: HTMLInputElement}} Change */

const ROWS = 4;
const ROLES = {
  member: t("A member"),
  name: t("Names"),
  amount: t("Balance"),
  owes: t("Owes"),
  date: t("Date"),
  note: t("Note"),
  currency: t("Currency"),
  ignore: tc("a column of a sheet", "Not used"),
};

/** @param {Grid} sheet @param {Choices} choices @param {(change: Choices) => void} choose */
export function grid({ rows, heading, roles: guessed, count, sheet, sheets }, choices, choose) {
  const roles = choices.roles ?? guessed;
  /** @param {string} role @param {number} column */
  function picker(role, column) {
    const options = Object.entries(ROLES).map(([value, label]) => h("option", { value }, label));
    const onchange = (/** @type {Change} */ { target }) =>
      choose({ roles: /** @type {Grid["roles"]} */ (roles.map((each, at) => (at === column ? target.value : each))) });
    const label = t("Column {number} holds", { number: column + 1 });
    return h("td.field", null, h("select", { value: role, "aria-label": label, onchange }, options));
  }
  /** @param {Grid["rows"][0]} row */
  const line = ({ line, cells }) =>
    h(
      "tr",
      { class: { headings: line === heading } },
      h("th", { scope: "row" }, line),
      cells.map((cell, at) =>
        h("td", { class: { unused: roles[at] === "ignore" } }, h("span.cut", { dir: "auto" }, cell)),
      ),
    );
  // What was said of one sheet, or under other headings, does not hold for the next.
  const afresh = { roles: null, answers: {} };
  const headings = rows.map(({ line, cells }) => ({ value: line, label: cells.filter(Boolean).join(" · ") }));
  return h(
    "section.column",
    { key: "grid" },
    h(
      ".scroller.panel",
      { tabindex: 0, role: "group", "aria-label": t("The first rows") },
      h(
        "table.import-grid",
        null,
        h("thead", null, h("tr", null, h("td"), roles.map(picker))),
        h(
          "tbody",
          null,
          rows
            .filter(({ line }) => line >= heading)
            .slice(0, ROWS)
            .map(line),
        ),
      ),
    ),
    h(
      "details.import-more",
      null,
      h("summary", null, [plural("{count} row", "{count} rows", count), t("Read it another way")].join(" · ")),
      sheets.length > 1 &&
        selectField(
          t("Sheet"),
          sheets.map((name) => ({ value: name, label: name })),
          {
            value: sheet,
            onchange: (/** @type {Change} */ { target }) => choose({ ...afresh, heading: null, sheet: target.value }),
          },
        ),
      selectField(t("Headings"), [{ value: 0, label: t("None") }, ...headings], {
        value: heading,
        onchange: (/** @type {Change} */ { target }) => choose({ ...afresh, sheet, heading: Number(target.value) }),
      }),
      switchField(t("Turn the signs round"), {
        help: t("For a sheet in which plus means owing."),
        checked: !!choices.flip,
        onchange: (/** @type {Change} */ { target }) => choose({ flip: target.checked }),
      }),
    ),
  );
}
