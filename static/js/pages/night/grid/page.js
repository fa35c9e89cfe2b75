import { keepAwake } from "../../../lib/awake.js";
import { find, h } from "../../../lib/dom.js";
import { LANGUAGE, plural, t, tc } from "../../../lib/i18n.js";
import { segments } from "../../../ui/forms.js";
import { icon } from "../../../ui/icons.js";
import { complain, toast } from "../../../ui/toasts.js";
import { Countdown } from "../clock.js";
import { EarlierSittings } from "../earlier-sittings.js";
import { Follower } from "../follower.js";
import { nextDraw } from "../host/moving.js";
import { endSitting } from "../host/stopping.js";
import { card } from "./card.js";
import { Sheet } from "./sheet.js";
import { Typing } from "./typing.js";

/** @import {NightAction, PageFrame, TableInfo} from "types/night" */

const KEYS = [
  [tc("a key", "Enter"), t("next guest")],
  [t("Tab"), t("next round")],
  ["0", t("went out")],
  ["–", t("missed it")],
  [t("Page Down"), t("next table")],
  [t("Ctrl Z"), t("undo")],
];
const NAMES = new Intl.Collator(LANGUAGE, { sensitivity: "base" });

/** The page at /n/NIGHT/scores, on which a host enters every real table's scores. Each table has its room's socket. */
export class GridPage extends Follower {
  typing = new Typing(this);
  /** The sitting in view. */
  sitting = 0;
  /** By room. One that is out of view stays until its drafts are saved. @type {Map<string, Sheet>} */
  #sheets = new Map();
  #earlier = new EarlierSittings(this.api, () => this.redraw());
  #countdown = new Countdown(this, ({ digits, instead }) => [
    icon("clock", "small"),
    digits ? t("{time} left", { time: digits }) : instead,
  ]);
  /** They stand in while a sitting that has just become an earlier one is fetched. @type {TableInfo[]} */
  #lastSeen = [];
  #redrawing = 0;
  #focused = false;
  #leaving = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    super(root, "night");
    keepAwake(true);
  }

  /** Those in view. */
  get sheets() {
    return this.#tables.flatMap((table) => this.#sheets.get(table.room ?? "") ?? []);
  }

  get #tables() {
    const all = this.sitting === this.night.sitting ? this.night.tables : this.#earlier.tables(this.sitting);
    return (all ?? this.#lastSeen).filter((table) => table.mode === "score" && table.room);
  }

  /** Resolves once the grid has what it changed. @param {NightAction} action @param {string} [id] */
  async send(action, id) {
    await this.connection.send({ type: "night", action, id });
    await this.#earlier.refresh();
  }

  /** Shows a refusal itself. @param {NightAction} action */
  act(action) {
    return this.send(action).catch(complain);
  }

  /** Dozens of tables may each have news at once. */
  redrawSoon() {
    this.#redrawing ||= requestAnimationFrame(() => {
      this.#redrawing = 0;
      this.redraw();
    });
  }

  findGuest() {
    find("input[list]").focus();
  }

  /** @override @param {PageFrame | null} before */
  receive(before) {
    const started = this.night.lengths.length;
    // The grid moves on with the night, unless the host is in the middle of an earlier sitting.
    const done = !before || this.sheets.every((sheet) => !sheet.toGo);
    const linked = !before && Number(location.hash.slice(1));
    if (before?.night.sitting === this.sitting) this.#lastSeen = before.night.tables;
    if (started !== before?.night.lengths.length && done) this.#show(linked && linked <= started ? linked : started);
    else if (this.sitting < this.night.sitting && before?.night.sitting === this.sitting) this.#show(this.sitting);
    else if (before?.seq !== this.frame.seq) this.#earlier.refresh();
  }

  /** @param {number} sitting */
  #show(sitting) {
    this.#earlier.toggle(this.sitting, false);
    if (sitting !== this.sitting) this.#lastSeen = [];
    this.sitting = sitting;
    if (sitting && sitting < this.night.sitting) this.#earlier.toggle(sitting, true);
    this.#focused = false;
  }

  #openSheets() {
    const tables = this.#tables;
    for (const table of tables) {
      const sheet = this.#sheets.get(table.room ?? "") ?? new Sheet(this, table, this.sitting);
      sheet.table = table;
      this.#sheets.set(sheet.room, sheet);
    }
    for (const sheet of this.#sheets.values()) {
      if (tables.length && !tables.includes(sheet.table) && !sheet.drafts.length) {
        sheet.connection.close();
        this.#sheets.delete(sheet.room);
      }
    }
  }

  /** @override */
  draw() {
    const back = h("a.btn.main", { href: `/n/${this.id}` }, t("Back to the night"));
    if (!this.frame.you.host) return this.notice("lock", t("Only a host can enter every table’s scores."), back);
    if (this.game.for_money) return this.notice("coins", t("A game for money is entered at each table."), back);
    this.#openSheets();
    const { sheets } = this;
    const body = sheets.length
      ? h(
          "main.body.grid",
          { key: "grid" },
          sheets.map((sheet) => card(this, sheet)),
        )
      : h(
          "main.body",
          null,
          h(".notice", null, icon("sheet"), h("h2", null, t("No real table has started in this sitting."))),
        );
    return [this.#bar(), body, this.#foot()];
  }

  /** @override */
  afterDraw() {
    this.typing.afterDraw();
    const { sheets } = this;
    if (this.#focused || !sheets.length || sheets.some((sheet) => !sheet.view)) return;
    this.#focused = true;
    if (!document.activeElement?.matches("input")) this.typing.start();
  }

  #bar() {
    const { night, sheets } = this;
    const sittings = night.lengths.map((_, at) => ({
      value: at + 1,
      label: t("Sitting {number}", { number: at + 1 }),
    }));
    const pick = (/** @type {number} */ sitting) => {
      this.#show(sitting);
      this.redraw();
    };
    const unsaved = [...this.#sheets.values()].flatMap((sheet) => sheet.drafts).length;
    const saved = unsaved
      ? h("span.pill", null, plural("{count} not saved yet", "{count} not saved yet", unsaved))
      : h("span.pill.good", null, icon("check", "small"), t("Saved"));
    return h(
      "header.bar",
      null,
      h("a.icon-btn", { href: `/n/${this.id}`, "aria-label": t("Back") }, icon("back")),
      h(
        ".grow",
        null,
        h("h1", null, night.title),
        h("small", null, plural("{count} real table", "{count} real tables", sheets.length)),
      ),
      sittings.length > 1 && segments(t("Sitting"), sittings, this.sitting, pick),
      h(".row.standing", null, this.troublePill(), saved, this.#countdown.draw()),
    );
  }

  #foot() {
    const { night, sheets } = this;
    const toGo = sheets.reduce((count, sheet) => count + sheet.toGo, 0);
    const unsaved = sheets.some((sheet) => sheet.drafts.length);
    const names = sheets.flatMap((sheet) =>
      sheet.seats.map((seat) => h("option", { value: sheet.table.players[seat].name })),
    );
    const search = {
      list: "guests",
      placeholder: t("Find a guest"),
      "aria-label": t("Find a guest"),
      autocomplete: "off",
    };
    return h(
      "footer.grid-foot",
      null,
      h(
        "ul.keys",
        null,
        KEYS.map(([key, does]) => h("li", null, h("kbd", null, key), does)),
      ),
      h(
        "form",
        { onsubmit: (/** @type {SubmitEvent} */ event) => this.#goToGuest(event) },
        h("label.field", null, h("kbd", null, "/"), h("input", { ...search, name: "guest" })),
        h("datalist", { id: "guests" }, names),
      ),
      h("b.grow", null, toGo > 0 && plural("{count} score to go", "{count} scores to go", toGo)),
      this.#nextStep(!toGo && !unsaved && night.phase === "break"),
    );
  }

  /** @param {boolean} ready Every score is in. */
  #nextStep(ready) {
    const { phase, sitting, sittings, paused, last_round } = this.night;
    const back = `/n/${this.id}`;
    if (paused || (phase !== "playing" && phase !== "break")) return h("a.btn", { href: back }, t("Back to the night"));
    // Sheets that stop short of the planned rounds do not end their tables.
    if (phase === "playing" && last_round)
      return h("button.btn", { onclick: () => endSitting(this) }, t("End the sitting now"));
    /** @type {[NightAction, string]} */
    const [action, label] =
      sitting >= sittings
        ? [{ type: "finish" }, t("Show the podium")]
        : [nextDraw(this.night), t("Seat sitting {number}", { number: sitting + 1 })];
    const onclick = async () => {
      this.#leaving = true;
      this.redraw();
      await this.send(action).then(() => location.assign(back), complain);
      this.#leaving = false;
      this.redrawSoon();
    };
    return h("button.btn.main", { disabled: !ready || this.#leaving, onclick }, label);
  }

  /** By the start of any word of the name, whatever its case and accents. @param {SubmitEvent} event */
  #goToGuest(event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    const typed = String(new FormData(form).get("guest")).trim();
    const rows = this.sheets.flatMap((sheet) =>
      sheet.seats.map((seat) => ({ sheet, seat, name: sheet.table.players[seat].name })),
    );
    const same = (/** @type {string} */ text) => NAMES.compare(text, typed) === 0;
    const begins = (/** @type {string} */ text) => same(text.slice(0, typed.length));
    const found =
      rows.find(({ name }) => same(name)) ?? rows.find(({ name }) => [name, ...name.split(" ")].some(begins));
    if (!found) return toast(t("Nobody at these tables is called {name}.", { name: typed }));
    form.reset();
    return this.typing.start(found);
  }
}
