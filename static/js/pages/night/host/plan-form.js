/** The fields of a night's plan, for making one and for changing it. */

import { Refusal } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { plural, t } from "../../../lib/i18n.js";
import { typedMoney } from "../../../lib/money.js";
import { readAmount } from "../../../ui/amount.js";
import { field, segments, selectField } from "../../../ui/forms.js";
import { timeOfDay } from "../clock.js";
import { MODES, shape } from "../text.js";
import {
  dayOf,
  hourOf,
  isoOf,
  later,
  minutesBetween,
  minutesFor,
  nearestAt,
  nextAt,
  propose,
  roundMinutes,
} from "./timing.js";

/** @import {Child, Props} from "../../../lib/dom.js" */
/** @import {Coinage} from "../../../lib/money.js" */
/** @import {GameInfo} from "types/api" */
/** @import {PlanInfo} from "types/night" */
/**
 * @typedef {object} Setting What the plan is for.
 * @property {GameInfo} game
 * @property {Coinage} coinage
 * @property {boolean} inClub
 * @property {boolean} [started] A sitting has.
 * @property {{sittings: number, rounds: number}} [most] For a new night, which is proposed a shape within these.
 * @property {Child} [currency] A field for it, where it can be chosen.
 */

const RESEATS = [
  { value: "mix", label: t("New opponents") },
  { value: "standing", label: t("By standing") },
];
const PAYING = [
  { value: "", label: t("Cash on the table") },
  { value: "debts", label: t("Into the books") },
];

export class PlanForm {
  /** What each field started with. @type {Record<string, string>} */
  #given;
  /** What the host has changed. A proposal gives way to it. @type {Record<string, string>} */
  #typed = {};
  #setting;
  #redraw;

  /** @param {PlanInfo} plan @param {number} guests @param {() => Setting} setting @param {() => void} redraw */
  constructor(plan, guests, setting, redraw) {
    this.#setting = setting;
    this.#redraw = redraw;
    const [start, end] = [plan.starts_at, plan.ends_at].map((time) => (time ? new Date(time) : null));
    const amount = (/** @type {number} */ units) => (units ? typedMoney(units, setting().coinage) : "");
    this.#given = {
      title: plan.title,
      day: dayOf(start ?? end ?? new Date()),
      starts: start ? hourOf(start) : "",
      ends: end ? hourOf(end) : "",
      break_minutes: String(plan.break_minutes || ""),
      break_after: String(plan.break_after || ""),
      guests: String(guests),
      table_size: String(plan.table_size),
      sittings: String(plan.sittings),
      rounds: String(plan.rounds),
      mode: plan.mode,
      reseat: plan.reseat,
      ranking: plan.ranking,
      debts: plan.debts ? "debts" : "",
      fee: amount(plan.fee),
      hall: amount(plan.hall),
      note: amount(plan.note),
      prizes: plan.prizes.join(", "),
    };
  }

  /** @returns {Record<string, string>} */
  get #values() {
    const { most, game } = this.#setting();
    const values = { ...this.#given, ...this.#typed };
    if (!most) return values;
    const { start, end } = this.#times(values);
    const { equal, largest } = tablesFor(values);
    const fit =
      start && end
        ? propose(minutesBetween(start, end), roundMinutes(game.name, largest), Number(values.break_minutes), most)
        : values;
    const ranking = equal || game.for_money ? "totals" : "places";
    return { ...values, sittings: String(fit.sittings), rounds: String(fit.rounds), ranking, ...this.#typed };
  }

  /** An end that is earlier in the day than the start is after midnight. @param {Record<string, string>} values */
  #times({ day, starts, ends }) {
    // untranslated: a format
    const at = (/** @type {string} */ hour) => new Date(`${day || dayOf(new Date())}T${hour}`);
    // An end that has just passed is a slip, which the server names. It does not mean tomorrow.
    if (this.#setting().started) return { start: null, end: ends ? nearestAt(ends) : null };
    const start = starts ? at(starts) : null;
    const from = start ?? (at("00:00") < new Date() ? new Date() : at("00:00"));
    return { start, end: ends ? nextAt(from, ends) : null };
  }

  /** @param {string} name @param {string} value */
  #set(name, value) {
    this.#typed[name] = value;
    this.#redraw();
  }

  draw() {
    const { game, coinage, inClub, started, most, currency } = this.#setting();
    const values = this.#values;
    /** @param {string} name @param {Props} [props] */
    const bound = (name, props) => ({
      name,
      value: values[name],
      oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => this.#set(name, target.value),
      ...props,
    });
    /** @param {string} label @param {string} name @param {number} min @param {Props} [props] */
    const count = (label, name, min, props) =>
      field(label, bound(name, { type: "number", inputmode: "numeric", min, required: true, ...props }));
    /** @param {string} label @param {string} name @param {string} placeholder */
    const amount = (label, name, placeholder) => field(label, bound(name, { inputmode: "decimal", placeholder }));
    const row = (/** @type {Child[]} */ ...fields) => h(".field-row", null, fields);
    const modes = game.modes.map((value) => ({ value, label: MODES[value] }));
    const rankings = [
      { value: "totals", label: game.for_money ? t("Most money") : t("Lowest total") },
      { value: "places", label: t("Best places") },
    ];
    const paying = t("Cash on the table, or into the books?");
    return [
      field(t("Name of the night"), bound("title", { placeholder: t("{game} night", { game: game.title }) })),
      row(
        !started && field(t("Starts"), bound("starts", { type: "time" })),
        field(t("Ends"), bound("ends", { type: "time" })),
      ),
      row(
        !started && field(t("Day"), bound("day", { type: "date" })),
        count(t("Break, in minutes"), "break_minutes", 0, { required: false, placeholder: t("None") }),
      ),
      row(most && count(t("Guests expected"), "guests", 2), count(t("Most at a table"), "table_size", 2)),
      h(
        ".column",
        null,
        row(count(t("Sittings"), "sittings", 1), count(t("Rounds each"), "rounds", 1)),
        h("small", null, t("A sitting is one game at every table, and then people move.")),
        !started && this.#forecast(values),
      ),
      h(
        ".column",
        null,
        row(selectField(t("Played"), modes, bound("mode")), selectField(t("Who wins"), rankings, bound("ranking"))),
        !game.for_money && h("small", null, whyRankSo(values)),
      ),
      inClub &&
        game.for_money &&
        h(
          ".field",
          null,
          h("span", null, paying),
          segments(paying, PAYING, values.debts, (value) => this.#set("debts", value)),
        ),
      h(
        "details.more",
        { open: !!this.#given.fee },
        h("summary", null, t("Entry fee and prizes")),
        h(
          ".form",
          null,
          row(amount(t("Fee a guest"), "fee", t("None")), amount(t("For the hall"), "hall", t("Nothing"))),
          currency,
          row(
            field(t("Prizes by place, in %"), bound("prizes")),
            amount(t("Smallest note"), "note", typedMoney(10 ** coinage.digits, coinage)),
          ),
        ),
      ),
      h(
        "details.more",
        null,
        h("summary", null, t("More")),
        row(
          selectField(t("Reseat"), RESEATS, bound("reseat")),
          count(t("Break after sitting"), "break_after", 1, { required: false, placeholder: t("Halfway") }),
        ),
      ),
    ];
  }

  /** @param {Record<string, string>} values */
  #forecast(values) {
    const { start, end } = this.#times(values);
    const its = { sittings: Number(values.sittings), rounds: Number(values.rounds) };
    if (!end) return h("small", null, t("With no end, the night has no clock."));
    if (!start || !its.sittings || !its.rounds) return null;
    const aRound = roundMinutes(this.#setting().game.name, tablesFor(values).largest);
    const finish = later(start, 5 * Math.round(minutesFor(its, aRound, Number(values.break_minutes)) / 5));
    const sentences = [
      plural(
        "{shape}: at about {count} minute a round, you finish near {time}.",
        "{shape}: at about {count} minutes a round, you finish near {time}.",
        Math.max(1, Math.round(aRound)),
        { shape: shape(its), time: timeOfDay(finish.getTime() / 1000) },
      ),
      finish > end && t("That is too late, so the clock would cut rounds."),
    ];
    return h("small", { class: finish > end ? "bad" : "good" }, sentences.filter(Boolean).join(" "));
  }

  /** What to send. A night that exists is sent only what was changed, so that a co-host's change stands. */
  async read(whole = false) {
    const { coinage, game, inClub, started } = this.#setting();
    const values = this.#values;
    const changed = (/** @type {string[]} */ ...names) => whole || names.some((name) => name in this.#typed);
    /** @type {Record<string, any>} */
    const plan = {};
    if (changed("title") && values.title.trim()) plan.title = values.title;
    for (const name of ["mode", "reseat", "ranking"]) if (changed(name)) plan[name] = values[name];
    for (const name of ["sittings", "rounds", "table_size", "break_minutes", "break_after"]) {
      if (changed(name)) plan[name] = Number(values[name]);
    }
    if (changed("debts")) plan.debts = inClub && game.for_money && !!values.debts;
    if (changed("day", "starts", "ends")) {
      const { start, end } = this.#times(values);
      plan.ends_at = end && isoOf(end);
      if (!started) plan.starts_at = start && isoOf(start);
    }
    for (const name of ["fee", "hall", "note"].filter((each) => changed(each))) {
      plan[name] = /^[0\s]*$/.test(values[name]) ? 0 : await readAmount(values[name], coinage);
    }
    if (changed("prizes") && (values.prizes.trim() || values.fee.trim())) plan.prizes = readPercentages(values.prizes);
    return plan;
  }
}

/** @param {Record<string, string>} values */
function tablesFor(values) {
  const [guests, most] = [values.guests, values.table_size].map((count) => Math.max(2, Number(count) || 0));
  const tables = Math.ceil(guests / most);
  return { equal: guests % tables === 0, largest: Math.ceil(guests / tables) };
}

/** @param {Record<string, string>} values */
function whyRankSo(values) {
  if (values.ranking === "places") return t("Your place at each table scores, which is fair to tables of any size.");
  return tablesFor(values).equal
    ? t("Your points add up over the night, which is fair while the tables are equal.")
    : t("These tables are not equal, and so deal different hands. Best places would be fairer.");
}

/** "50, 30, 20", "50/30/20" or "50% 30% 20%". @param {string} text */
function readPercentages(text) {
  const parts = text
    .normalize("NFKC")
    .split(/[\s,;/%:+–-]+/)
    .filter(Boolean);
  if (parts.length && parts.every((part) => /^\d+$/.test(part))) return parts.map(Number);
  throw new Refusal({ code: "malformed", message: t("Give the prizes as whole percentages, such as 50, 30, 20.") });
}
