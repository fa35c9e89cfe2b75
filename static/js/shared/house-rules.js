/** The form for all of a game's house rules, made from the options that the server describes. */

import { get, Refusal } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { CHIPS, typedMoney } from "../lib/money.js";
import { readAmount } from "../ui/amount.js";
import { openDialog } from "../ui/dialogs.js";
import { field, form, segments, selectField, submitButton, switchField } from "../ui/forms.js";

/** @import {Currencies, GameInfo, GameSetUp, Option, SetUpChoice} from "types/api" */
/** @import {Coinage} from "../lib/money.js" */
/** @typedef {Record<string, any>} Rules */
/**
 * @typedef {object} RulesForm
 * @property {GameInfo} game
 * @property {"play" | "score"} mode
 * @property {Rules} rules
 * @property {Coinage} coinage
 * @property {SetUpChoice[]} [presets] For these rules, where the caller has them already.
 * @property {boolean} [anyCurrency] The currency may be changed too.
 * @property {(redraw: () => void) => import("../lib/dom.js").Child} [more] Further fields.
 * @property {(chosen: {rules: Rules, currency: string}, values: Record<string, string>) => Promise<unknown>} save
 *   Rejects with a `Refusal` to keep the form open. `values` holds what was typed, by field name.
 */

/** @param {RulesForm} setup */
export function editRules({ game, mode, rules, coinage, presets: known, anyCurrency, more, save }) {
  const options = game.options.filter((option) => option.modes.includes(mode));
  const amounts = options.filter((option) => option.kind === "money");
  let currency = coinage.currency;
  /** @type {{value: string, label: string}[]} */
  let currencies = [{ value: currency, label: currency }];
  /** Each option as its field holds it: numbers and amounts are text until they are saved. */
  let entered = typed(rules);
  let amountTyped = false;
  let presets = known ?? [];
  /** What a preset brings beside the fields: at a real table, rules that only the players can keep. */
  let unseen = rules;

  /** @param {Rules} values */
  function typed(values) {
    /** @param {Option} option */
    const shown = ({ name, kind }) => {
      if (kind === "money") return typedMoney(values[name], coinage);
      return kind === "number" ? String(values[name] ?? "") : values[name];
    };
    return Object.fromEntries(options.map((option) => [option.name, shown(option)]));
  }

  /** @param {SetUpChoice} preset */
  function asEntered(preset) {
    return { ...typed(preset.rules), ...ownAmounts() };
  }

  /** @param {SetUpChoice} preset */
  function choosePreset(preset) {
    unseen = preset.rules;
    change(asEntered(preset));
  }

  /** Amounts depend on each other, so once one has been typed, all stay as they stand. */
  function ownAmounts() {
    return amountTyped ? Object.fromEntries(amounts.map(({ name }) => [name, entered[name]])) : {};
  }

  function presetButtons() {
    const matching = presets.filter((preset) => JSON.stringify(asEntered(preset)) === JSON.stringify(entered));
    const chosen = matching.find((preset) => preset.rules === unseen) ?? matching.find((p) => p.chosen) ?? matching[0];
    const choices = presets.map((preset) => ({ value: preset, label: preset.label }));
    return h(
      ".column",
      null,
      segments(t("Presets"), choices, chosen, choosePreset),
      h("small", null, chosen?.detail ?? t("Your own mix of rules.")),
      chosen && amountTyped && h("small", null, t("The amounts stay as you typed them.")),
    );
  }

  /** @param {Rules} changes */
  function edit(changes) {
    amountTyped ||= amounts.some(({ name }) => name in changes);
    change(changes);
  }

  /** @param {Rules} changes */
  function change(changes) {
    entered = { ...entered, ...changes };
    dialog.redraw();
  }

  /** @param {{target: HTMLSelectElement}} event */
  function changeCurrency({ target }) {
    currency = target.value;
    dialog.redraw();
  }

  /** @param {Record<string, string>} values */
  async function submit(values) {
    const chosen = { ...unseen };
    for (const option of options) chosen[option.name] = await read(option, entered[option.name], currency);
    await save({ rules: chosen, currency }, values);
    dialog.close();
  }

  const choosesCurrency = anyCurrency && game.for_money;
  const dialog = openDialog({
    title: t("House rules"),
    draw: ({ redraw }) =>
      form(
        submit,
        [
          presets.length > 1 && presetButtons(),
          choosesCurrency && selectField(t("Play for"), currencies, { value: currency, onchange: changeCurrency }),
          options.map((option) => optionField(option, entered[option.name], currency, edit)),
          more?.(redraw),
        ],
        submitButton(t("Save")),
      ),
  });
  if (!known) {
    fetchSetUp(game, { rules, currency, mode }).then(
      (setUp) => {
        presets = setUp.presets;
        dialog.redraw();
      },
      () => {}, // Every rule can still be set by hand.
    );
  }
  if (choosesCurrency) {
    currencyChoices(currency).then(
      (choices) => {
        currencies = choices;
        dialog.redraw();
      },
      () => {}, // The present currency still serves.
    );
  }
  return dialog;
}

/**
 * The questions, lengths and presets that go with these rules.
 * @param {GameInfo} game
 * @param {{rules: Rules, currency?: string, mode: string, seats?: number, stake?: number, night?: boolean}} table
 * @returns {Promise<GameSetUp>}
 */
export function fetchSetUp(game, { rules, ...rest }) {
  const given = Object.entries(rest).filter(([, value]) => value !== undefined);
  return get(`/api/games/${game.name}/set-up`, { rules: JSON.stringify(rules), ...Object.fromEntries(given) });
}

/** @type {Promise<Currencies> | null} */
let fetchedCurrencies = null;

/** @returns {Promise<Currencies>} */
export function knownCurrencies() {
  fetchedCurrencies ??= get("/api/currencies").catch((error) => {
    fetchedCurrencies = null;
    throw error;
  });
  return fetchedCurrencies;
}

/** Every currency for a `selectField`, the likeliest first. @param {string} [present] */
export async function currencyChoices(present) {
  const { suggested, currencies } = await knownCurrencies();
  const labels = new Map(currencies.map(({ code, name }) => [code, `${name} (${code})`]));
  labels.set(CHIPS, t("Chips, not money"));
  const codes = new Set([present ?? suggested, CHIPS, suggested, ...labels.keys()]);
  return [...codes].map((value) => ({ value, label: labels.get(value) ?? value }));
}

/** @param {Option} option @param {any} value @param {string} currency @param {(changes: Rules) => void} change */
function optionField({ name, label, kind, help, choices, unset }, value, currency, change) {
  /** @param {(input: HTMLInputElement) => unknown} take */
  const setting = (take) => (/** @type {{target: HTMLInputElement}} */ event) => change({ [name]: take(event.target) });
  if (kind === "switch")
    return switchField(label, { help, checked: value, onchange: setting((input) => input.checked) });
  if (kind === "choice") {
    const onchange = setting((select) => choices.find((choice) => String(choice.value) === select.value)?.value);
    const explained = choices.find((choice) => choice.value === value)?.help || help;
    return selectField(label, choices, { value, help: explained, onchange });
  }
  const entry = kind === "money" ? { inputmode: "decimal", unit: currency } : { inputmode: "numeric" };
  const oninput = setting((input) => input.value);
  return field(label, { ...entry, value, help, placeholder: unset, required: !unset, oninput });
}

/** @param {Option} option @param {any} value @param {string} currency */
async function read({ label, kind, least, most, unset }, value, currency) {
  if (kind === "money") {
    const { currencies } = await knownCurrencies();
    return readAmount(value, { currency, digits: currencies.find(({ code }) => code === currency)?.digits ?? 0 });
  }
  if (kind !== "number") return value;
  const text = value.trim();
  if (!text && unset) return null;
  const number = /^-?\d+$/.test(text) ? Number(text) : Number.NaN;
  if (number >= (least ?? -Infinity) && number <= (most ?? Infinity)) return number;
  const message =
    least === null || most === null
      ? t("“{label}” takes a whole number, not “{text}”.", { label, text })
      : t("“{label}” takes a whole number from {least} to {most}, not “{text}”.", { label, least, most, text });
  throw new Refusal({ code: "malformed", message });
}
