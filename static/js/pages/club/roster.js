/** Typing or pasting a list of names. */

import { post, reason } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { listed, plural, t } from "../../lib/i18n.js";
import { newId } from "../../lib/ids.js";
import { openDialog, redrawDialogs } from "../../ui/dialogs.js";
import { form, submitButton } from "../../ui/forms.js";

const PAUSE_MS = 300;

/** A field that says how the list has been read, before it is sent. */
export class RosterField {
  #reading = "";
  #timer = 0;
  #text = "";
  #known;

  /** @param {() => string[]} known The names to leave out, being on the roster already. */
  constructor(known) {
    this.#known = known;
  }

  /** @param {string} label @param {import("../../lib/dom.js").Props} [props] */
  draw(label, props) {
    /** @param {{target: HTMLTextAreaElement}} event */
    const oninput = ({ target }) => {
      this.#text = target.value;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#preview(), PAUSE_MS);
    };
    return h(
      ".field",
      null,
      h("label.field", null, h("span", null, label), h("textarea", { rows: 4, dir: "auto", oninput, ...props })),
      h(
        "small",
        { role: "status" },
        this.#reading || t("One a line, or with commas. You can paste a list from a chat."),
      ),
    );
  }

  /** Rejects with a `Refusal`. */
  async read() {
    /** @type {{names: string[], repeated: string[]}} */
    const { names, repeated } = await post("/api/roster", { text: this.#text });
    /** @param {string} name */
    const key = (name) => name.trim().normalize("NFKC").toLowerCase();
    const known = new Set(this.#known().map(key));
    const left = names.filter((name) => known.has(key(name)));
    return { names: names.filter((name) => !left.includes(name)), repeated: [...new Set([...repeated, ...left])] };
  }

  async #preview() {
    const text = this.#text;
    const reading = await this.read().then(({ names, repeated }) => {
      const found = plural("{count} name: {names}.", "{count} names: {names}.", names.length, {
        names: names.join(" · "),
      });
      const once = plural(
        "{names} will be on the roster once.",
        "{names} will be on the roster once.",
        repeated.length,
        { names: listed(repeated) },
      );
      return [names.length && found, repeated.length && once].filter(Boolean).join(" ");
    }, reason);
    if (text !== this.#text) return;
    this.#reading = reading;
    redrawDialogs();
  }
}

/** @param {import("./page.js").ClubPage} page @param {(added: {id: string}[]) => void} [then] */
export function openAddMembers(page, then) {
  const roster = new RosterField(() => page.active.map(({ name }) => name));
  const id = newId();

  async function add() {
    const { names } = await roster.read();
    const added = names.length ? await page.post("/members", { id: `${id} ${names.length}`, names }) : [];
    dialog.close();
    then?.(added);
  }

  const dialog = openDialog({
    title: t("Add members"),
    draw: () =>
      form(add, roster.draw(t("Names"), { required: true, autofocus: true }), submitButton(t("Add to the club"))),
  });
}
