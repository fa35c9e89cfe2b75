/** Typing or pasting a list of names, for a club or a night. */

import { post, Refusal, reason } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { listed, plural, t } from "../lib/i18n.js";
import { redrawDialogs } from "../ui/dialogs.js";
import { switchField } from "../ui/forms.js";

const PAUSE_MS = 300;

/** @typedef {{columns: number[] | null, headed: boolean}} Choice No `columns` means that every cell is a name. */
/** @typedef {Choice & {rows: string[][], amounts: boolean}} Table */

/** A field that says how the list has been read, before it is sent. Where a paste has columns, it shows them. */
export class RosterField {
  #reading = "";
  #timer = 0;
  #asked = 0;
  #text = "";
  /** The first rows of a paste with columns. @type {string[][]} */
  #rows = [];
  /** @type {Choice} */
  #guess = { columns: null, headed: false };
  /** @type {Choice | null} */
  #picked = null;
  #hasAmounts = false;
  #known;
  #aboutAmounts;

  /**
   * @param {() => string[]} known The names to leave out, being on the list already.
   * @param {string} [aboutAmounts] What becomes of any balances beside the names.
   */
  constructor(known, aboutAmounts = t("Only the names are taken, and not the amounts.")) {
    this.#known = known;
    this.#aboutAmounts = aboutAmounts;
  }

  /** The paste as last read, if it has balances, and otherwise nothing. */
  get withAmounts() {
    return this.#hasAmounts ? this.#text : "";
  }

  get #choice() {
    return this.#picked ?? this.#guess;
  }

  /** @param {string} label @param {import("../lib/dom.js").Props} [props] The textarea's, and `help` to go under it. */
  draw(label, { help = t("One a line, or with commas. You can paste a list from a chat."), ...props } = {}) {
    /** @param {{target: HTMLTextAreaElement}} event */
    const oninput = ({ target }) => {
      this.#text = target.value;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#preview(), PAUSE_MS);
    };
    return h(
      ".roster-field",
      null,
      h("label.field", null, h("span", null, label), h("textarea", { rows: 4, dir: "auto", oninput, ...props })),
      h("small", { key: "reading", role: "status" }, this.#reading || help),
      this.#hasAmounts && h("small.hot", { key: "amounts", role: "status" }, this.#aboutAmounts),
      this.#rows.length > 0 && this.#drawColumns(),
    );
  }

  /** Rejects with a `Refusal`, also while the user has yet to say which columns hold the names. */
  async read() {
    const text = this.#text;
    /** @type {Table | null} */
    const table = await post("/api/roster/columns", { text });
    if (text === this.#text) this.#adopt(table);
    if (table && !this.#choice.columns)
      throw new Refusal({ code: "ambiguous", message: t("Tap the columns that hold the name.") });
    /** @type {{names: string[], repeated: string[]}} */
    const { names, repeated } = await post("/api/roster", { text, ...(table && this.#choice) });
    /** @param {string} name */
    const key = (name) => name.trim().normalize("NFKC").toLowerCase();
    const known = new Set(this.#known().map(key));
    const left = names.filter((name) => known.has(key(name)));
    return { names: names.filter((name) => !left.includes(name)), repeated: [...new Set([...repeated, ...left])] };
  }

  /** @param {Table | null} table */
  #adopt(table) {
    if (table?.rows[0].length !== this.#rows[0]?.length) this.#picked = null;
    this.#rows = table?.rows ?? [];
    this.#hasAmounts = !!table?.amounts;
    this.#guess = { columns: table?.columns ?? null, headed: table?.headed ?? false };
  }

  /** @param {Event} event @param {Partial<Choice>} change */
  #pick({ currentTarget }, change) {
    // The form may still be asking for this.
    /** @type {HTMLButtonElement} */ (currentTarget).form?.querySelector(".fault")?.replaceChildren();
    this.#picked = { ...this.#choice, ...change };
    redrawDialogs();
    this.#preview();
  }

  #drawColumns() {
    const { columns, headed } = this.#choice;
    const chosen = columns ?? [];
    /** @param {string} _ @param {number} column */
    const button = (_, column) => {
      const pressed = chosen.includes(column);
      const next = pressed ? chosen.filter((each) => each !== column) : [...chosen, column];
      const cells = this.#rows.map((row, at) =>
        h(headed && !at ? "b.cut" : "span.cut", { dir: "auto" }, row[column] || "–"),
      );
      const onclick = (/** @type {Event} */ event) => this.#pick(event, { columns: next.length ? next : null });
      return h("button.panel", { type: "button", "aria-pressed": pressed, onclick }, cells);
    };
    /** @param {string} label @param {boolean} checked @param {(on: boolean) => Partial<Choice>} change */
    const toggle = (label, checked, change) =>
      switchField(label, {
        key: label,
        checked,
        onchange: (/** @type {Event & {target: HTMLInputElement}} */ event) =>
          this.#pick(event, change(event.target.checked)),
      });
    return h(
      "div",
      { key: "columns" },
      h(
        ".roster-columns",
        { role: "group", "aria-label": t("The columns that hold the name") },
        this.#rows[0].map(button),
      ),
      toggle(t("The first row holds headings"), headed, (on) => ({ headed: on })),
      chosen.length > 1
        ? toggle(t("Turn the names round"), chosen[0] > chosen[1], () => ({ columns: [...chosen].reverse() }))
        : toggle(t("Every cell is a name"), columns?.length === 0, (on) => ({ columns: on ? [] : null })),
    );
  }

  async #preview() {
    const asked = ++this.#asked;
    const reading = await this.read().then(describe, reason);
    if (asked !== this.#asked) return;
    this.#reading = reading;
    redrawDialogs();
  }
}

/** @param {{names: string[], repeated: string[]}} roster */
function describe({ names, repeated }) {
  const found = plural("{count} name: {names}.", "{count} names: {names}.", names.length, { names: names.join(" · ") });
  const once = plural("{names} will be on the roster once.", "{names} will be on the roster once.", repeated.length, {
    names: listed(repeated),
  });
  return [names.length && found, repeated.length && once].filter(Boolean).join(" ");
}
