/** Bringing the books: a paste or a file, then its grid, its questions and its balances, then one tap. */

import { get, postFile, reason } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { LOCALE, plural, t } from "../../../lib/i18n.js";
import { closeDialogs, openDialog } from "../../../ui/dialogs.js";
import { form, submitButton } from "../../../ui/forms.js";
import { icon } from "../../../ui/icons.js";
import { confirm } from "../../../ui/prompts.js";
import { complain, toast } from "../../../ui/toasts.js";
import { Fetched } from "../fetched.js";
import { heading, showNight, signed } from "../parts.js";
import { fileButton } from "./file-button.js";
import { grid } from "./grid.js";
import { questions } from "./questions.js";

/** @import {Choices, ImportInfo, Preview} from "types/club-import" */
/** @import {ClubPage} from "../page.js" */

/** @param {ClubPage} page @param {string} [pasted] It is read at once. */
export function openImport(page, pasted) {
  /** @type {Fetched<ImportInfo[]>} */
  const earlier = new Fetched(page);
  let busy = false;

  /** @param {Blob} file */
  async function read(file) {
    busy = true;
    dialog.redraw();
    try {
      new Review(page, file, await postFile(`${page.api}/imports/preview`, file));
    } finally {
      busy = false;
      dialog.redraw();
    }
  }

  const dialog = openDialog({
    title: t("Bring your old books"),
    draw: () => [
      h("p", null, t("Names with balances, a row a night with a column for each member, or Splitwise’s export.")),
      fileButton(busy ? t("Reading…") : t("Choose a CSV or .xlsx file"), ".csv,.tsv,.txt,.xlsx", (file) =>
        read(file).catch(complain),
      ),
      form(
        ({ text }) => read(new Blob([text])),
        h(
          "label.field",
          null,
          h("span", null, t("Or paste the cells")),
          h("textarea", { name: "text", rows: 4, dir: "auto", wrap: "off", required: true, value: pasted ?? "" }),
        ),
        submitButton(t("Read it")),
      ),
      earlier.draw(
        page.club.entries,
        () => get(`${page.api}/imports`),
        (all) => all.length > 0 && h("section", null, heading(t("Earlier imports")), importList(page, all)),
      ),
    ],
  });
  if (pasted) read(new Blob([pasted])).catch(complain);
}

/** @param {string} first @param {string} last */
function span(first, last) {
  return first === last ? showNight(first) : t("{first} to {last}", { first: showNight(first), last: showNight(last) });
}

/** @param {ClubPage} page @param {ImportInfo[]} all */
function importList(page, all) {
  /** @param {ImportInfo} each */
  const line = ({ id, at, entries, first, last }) =>
    h(
      "li.list-row",
      { key: id },
      h(
        "span.grow",
        null,
        h("b", null, span(first, last)),
        h(
          "small",
          null,
          plural("{count} entry, imported on {date}", "{count} entries, imported on {date}", entries, {
            date: new Date(at * 1000).toLocaleDateString(LOCALE, { dateStyle: "medium" }),
          }),
        ),
      ),
      h("button.btn.small", { onclick: () => reverseImport(page, id) }, icon("undo"), t("Reverse")),
    );
  return h("ul.panel.list", null, all.map(line));
}

/** @param {ClubPage} page @param {string} id */
async function reverseImport(page, id) {
  const text = t("Each of its entries gets one that cancels it. Members whom it added stay.");
  if (!(await confirm({ title: t("Reverse this import?"), text, yes: t("Reverse it all"), danger: true }))) return;
  await page.post(`/imports/${id}/reverse`).then(() => toast(t("It is reversed.")), complain);
}

/** The server keeps nothing between previews, so the file is sent again with each change of mind. */
class Review {
  /** @type {Choices} */
  #choices = {};
  #asked = 0;
  #waiting = false;
  #fault = "";
  #page;
  #file;
  #preview;
  #dialog;

  /** @param {ClubPage} page @param {Blob} file @param {Preview} preview */
  constructor(page, file, preview) {
    this.#page = page;
    this.#file = file;
    this.#preview = preview;
    this.#dialog = openDialog({ title: t("Check the books"), wide: true, draw: () => this.#draw() });
  }

  /** @param {string} path */
  #send(path) {
    const query = new URLSearchParams({ choices: JSON.stringify(this.#choices) });
    return postFile(`${this.#page.api}/imports${path}?${query}`, this.#file);
  }

  /** @param {Choices} change */
  async #choose(change) {
    const asked = ++this.#asked;
    this.#choices = { ...this.#choices, ...change };
    this.#waiting = true;
    this.#dialog.redraw();
    const answer = await this.#send("/preview").catch(reason);
    if (asked !== this.#asked) return;
    this.#waiting = false;
    this.#fault = typeof answer === "string" ? answer : "";
    if (!this.#fault) this.#preview = answer;
    this.#dialog.redraw();
  }

  async #accept() {
    await this.#send("").catch((error) => {
      // The club has changed since the preview.
      if (["ambiguous", "stale"].includes(error.code)) this.#choose({});
      throw error;
    });
    closeDialogs();
    toast(t("The books are in."));
  }

  #draw() {
    const preview = this.#preview;
    const { open, rows } = preview;
    const choose = (/** @type {Choices} */ change) => this.#choose(change);
    const left = open ? plural("{count} question to answer", "{count} questions to answer", open) : t("Nothing to add");
    const ready = !open && rows > 0;
    const label = this.#waiting ? t("Reading…") : ready ? t("Put it in the books") : left;
    const retry = h("button.btn.small", { type: "button", onclick: () => choose({}) }, t("Try again"));
    return form(
      () => this.#accept(),
      [
        grid(preview.grid, this.#choices, choose),
        questions(this.#page, preview, () => this.#choices.answers ?? {}, choose),
        this.#balances(),
      ],
      [
        this.#fault && h(".row", null, h("p.grow.bad", { role: "alert" }, this.#fault), retry),
        submitButton(label, { key: "accept", disabled: !ready || this.#waiting || !!this.#fault }),
      ],
    );
  }

  #balances() {
    const page = this.#page;
    const { balances, known, nights, first, last } = this.#preview;
    const lines = [...balances]
      .sort((one, other) => other.adds - one.adds)
      .map(({ name, member, adds }) => {
        const before = member ? page.member(member).balance : 0;
        const after = before !== 0 && t("makes {balance}", { balance: page.money(before + adds) });
        const aside = member ? after : t("New member");
        return h(
          "li.row",
          null,
          h("span.grow.cut", null, name),
          aside && h("small", null, aside),
          signed(adds, page.club),
        );
      });
    const facts = [
      first && last && [plural("{count} past night", "{count} past nights", nights), span(first, last)].join(" · "),
      known > 0 &&
        plural(
          "{count} row is in the books already, and counts once.",
          "{count} rows are in the books already, and count once.",
          known,
        ),
    ];
    return (
      lines.length > 0 &&
      h(
        "section.column.imported-balances",
        { key: "balances" },
        heading(t("Balances"), t("+ is owed, − owes")),
        facts.map((fact) => fact && h("p", null, fact)),
        h("ul.panel.list.shares", null, lines),
      )
    );
  }
}
