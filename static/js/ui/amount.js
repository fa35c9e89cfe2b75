import { get, Refusal } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { showMoney, typedMoney } from "../lib/money.js";
import { field } from "./forms.js";
import { choose } from "./prompts.js";

/** @import {Coinage} from "../lib/money.js" */

/**
 * A field for an amount. Pass what was typed in it to `readAmount`.
 * @param {string} label @param {string} name @param {number | null} amount @param {Coinage} coinage
 * @param {import("../lib/dom.js").Props} [props]
 */
export function amountField(label, name, amount, coinage, props) {
  const value = amount === null ? "" : typedMoney(amount, coinage);
  return field(label, { name, value, inputmode: "decimal", required: true, unit: coinage.currency, ...props });
}

/**
 * Has the server read a typed amount, and asks the person where it can be read in two ways.
 * @param {string} text @param {Coinage} coinage
 * @returns {Promise<number>} Rejects with a `Refusal`, also when the question is left unanswered.
 */
export async function readAmount(text, coinage) {
  // What can be read in only one way needs no signal.
  const [, whole, part = ""] = text.trim().match(/^(\d{1,9})(?:[.,](\d{1,2}))?$/) ?? [];
  const plain = whole && part.length <= coinage.digits && Number(whole + part.padEnd(coinage.digits, "0"));
  if (plain) return plain;
  try {
    return (await get("/api/amount", { text, currency: coinage.currency })).amount;
  } catch (error) {
    if (error instanceof Refusal && error.code === "offline") {
      const example = typedMoney(Math.floor(12.5 * 10 ** coinage.digits), coinage);
      const message = t("With no signal, type the amount as a plain number, such as {example}.", { example });
      throw new Refusal({ code: "malformed", message });
    }
    if (!(error instanceof Refusal) || error.code !== "ambiguous") throw error;
    /** @type {number[]} */
    const amounts = error.details.choices;
    const choices = amounts.map((value) => ({ value, label: showMoney(value, coinage) }));
    const meant = await choose({ title: t("Which amount?"), text: error.message, choices });
    if (meant === null) throw error;
    return meant;
  }
}
