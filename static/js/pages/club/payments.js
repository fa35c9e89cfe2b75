/** The forms for money that no game made: a payment, an opening balance, a correction. */

import { h } from "../../lib/dom.js";
import { newId } from "../../lib/ids.js";
import { amountField, readAmount } from "../../ui/amount.js";
import { openDialog } from "../../ui/dialogs.js";
import { field, form, selectField, submitButton } from "../../ui/forms.js";
import { confirm } from "../../ui/prompts.js";
import { toast } from "../../ui/toasts.js";

/** @import {Payment} from "types/club" */
/** @import {ClubPage} from "./page.js" */

/** @param {ClubPage} page @param {Partial<Payment>} [suggested] */
export function openPayment(page, suggested = {}) {
  const help = "All of a debt, or a part. Cantina only keeps the record: hand the money over yourselves.";
  const words = { title: "Record a payment", from: "Paid by", to: "Paid to", help };
  openMoneyForm(page, words, suggested, async (body, seq) => {
    return (await isMeant(page, body)) && page.post("/payments", { ...body, seq });
  });
}

/** Paying more than is owed is allowed, and is usually a slip of the thumb. @param {ClubPage} page @param {Payment} payment */
function isMeant(page, { from, to, amount }) {
  const { name, balance } = page.member(from);
  const planned = page.club.settle_up.some((each) => each.from === from && each.to === to && each.amount >= amount);
  if (planned || from === to || amount <= -balance) return true;
  return confirm({
    title: balance < 0 ? `${name} owes only ${page.money(-balance)}` : `${name} owes nothing`,
    text: `After this payment ${name} would be owed ${page.money(balance + amount)}.`,
    yes: `Record ${page.money(amount)}`,
    no: "Go back",
  });
}

/** @param {ClubPage} page @param {"opening" | "correction"} kind */
export function openAdjustment(page, kind) {
  const about = {
    opening: { title: "Opening balance", help: "A debt from before the club kept its books here." },
    correction: { title: "Correction", help: "A debt that the books have missed. To cancel an entry, reverse it." },
  };
  const words = { ...about[kind], from: "Owed by", to: "Owed to" };
  openMoneyForm(page, words, {}, (body) => page.post("/adjustments", { ...body, kind }));
}

/**
 * @param {ClubPage} page @param {{title: string, from: string, to: string, help: string}} words
 * @param {Partial<Payment>} suggested
 * @param {(body: Payment, seq: number) => Promise<unknown>} send Gives false if it was called off.
 */
function openMoneyForm(page, words, suggested, send) {
  const id = newId();
  let { seq } = page.club;
  const members = page.club.members.filter(({ retired, balance }) => !retired || balance);
  const choices = [{ value: "", label: "Choose…" }, ...members.map(({ id, name }) => ({ value: id, label: name }))];

  /** @param {Record<string, string>} values */
  async function save({ from, to, amount, note }) {
    const body = { id, from, to, amount: await readAmount(amount, page.club), note: note.trim() || null };
    const sent = await send(body, seq).catch((error) => {
      // They have now been told of the other payment, and may mean this one all the same.
      if (error.code === "stale") seq = page.club.seq;
      throw error;
    });
    if (sent === false) return;
    sheet.close();
    toast(`${page.money(body.amount)} is in the books.`);
  }

  const sheet = openDialog({
    title: words.title,
    draw: () =>
      form(
        save,
        [
          h(
            ".side-by-side",
            null,
            selectField(words.from, choices, { name: "from", value: suggested.from ?? "", required: true }),
            selectField(words.to, choices, { name: "to", value: suggested.to ?? "", required: true }),
          ),
          amountField("Amount", "amount", suggested.amount ?? null, page.club, { help: words.help }),
          field("Note", { name: "note", placeholder: "Optional" }),
        ],
        submitButton("Record it"),
      ),
  });
}
