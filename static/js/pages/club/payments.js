/** The forms for money that no game made: a payment, an opening balance, a correction. */

import { get, Refusal } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { newId } from "../../lib/ids.js";
import { amountField, readAmount } from "../../ui/amount.js";
import { openDialog } from "../../ui/dialogs.js";
import { field, form, selectField, submitButton } from "../../ui/forms.js";
import { confirm } from "../../ui/prompts.js";
import { toast } from "../../ui/toasts.js";

/** @import {Entries, Payment} from "types/club" */
/** @import {ClubPage} from "./page.js" */

const SAME_EVENING_SECONDS = 18 * 3600;

/** @param {ClubPage} page @param {Partial<Payment>} [suggested] */
export function openPayment(page, suggested = {}) {
  const help = t("All of a debt, or a part. Cantina only keeps the record: hand the money over yourselves.");
  const labels = { title: t("Record a payment"), from: t("Paid by"), to: t("Paid to"), help };
  const seen = page.frame.entries;
  openMoneyForm(page, labels, suggested, async (body, seq) => {
    return (await isMeant(page, body, seen)) && recordPayment(page, { ...body, seq });
  });
}

/**
 * With no signal it is kept on the phone. With `seq`, a retry or another phone's tap counts once.
 * @param {ClubPage} page @param {Payment & {id?: string, seq: number}} payment
 * @returns {Promise<{kept: boolean, undo: () => Promise<unknown>}>}
 */
export async function recordPayment(page, payment) {
  const body = { id: newId(), ...payment };
  if (page.keeper) return page.keeper.submit("payment", body);
  const { entry } = await page.post("/payments", body);
  return { kept: false, undo: () => page.act(`/entries/${entry}/reverse`, { cause: "mistake" }) };
}

/** For one that the club refused. @param {ClubPage} page @param {Partial<Payment>} payment @param {(changes: object) => void} mend */
export function mendPayment(page, payment, mend) {
  const labels = { title: t("Change it"), from: t("Paid by"), to: t("Paid to"), help: "" };
  openMoneyForm(page, labels, payment, async (body) => {
    // A phone's clock may have been the cause.
    mend({ ...body, paid_at: null });
    return { kept: true };
  });
}

/**
 * Payer and payee may each record one part payment. The server catches one that came while the form was open.
 * @param {ClubPage} page @param {Payment} payment @param {number} seen How many entries there were by then.
 */
async function isNoRepeat(page, { from, to, amount }, seen) {
  /** @type {Entries | null} */
  const latest = page.online ? await get(`${page.api}/history`).catch(() => null) : null;
  const theirs = latest?.entries.find(
    ({ no, kind, at, by, changes, reverses, reversed }) =>
      kind === "payment" &&
      !(reverses || reversed || no > seen || by === page.club.you) &&
      Date.now() / 1000 - at < SAME_EVENING_SECONDS &&
      changes[from] === amount &&
      changes[to] === -amount,
  );
  if (!theirs) return true;
  const text = t("Somebody else has recorded “{entry}” already.", { entry: theirs.says });
  return confirm({ title: t("Was it the same payment?"), text, yes: t("Another payment"), no: t("Go back") });
}

/**
 * Paying more than is owed is allowed, and is usually a slip of the thumb.
 * @param {ClubPage} page @param {Payment} payment @param {number} seen
 */
function isMeant(page, { from, to, amount }, seen) {
  const { name, balance } = page.member(from);
  if (from === to) {
    const message = t("Choose two different members: both of these are {name}.", { name });
    throw new Refusal({ code: "illegal", message });
  }
  const planned = page.club.settle_up.some((each) => each.from === from && each.to === to && each.amount >= amount);
  if (planned || amount <= -balance) return isNoRepeat(page, { from, to, amount }, seen);
  return confirm({
    title:
      balance < 0
        ? t("{name} owes only {amount}", { name, amount: page.money(-balance) })
        : t("{name} owes nothing", { name }),
    text: t("After this payment {name} would be owed {amount}.", { name, amount: page.money(balance + amount) }),
    yes: t("Record {amount}", { amount: page.money(amount) }),
    no: t("Go back"),
  });
}

/** @param {ClubPage} page @param {"opening" | "correction"} kind */
export function openAdjustment(page, kind) {
  const about = {
    opening: { title: t("Opening balance"), help: t("A debt from before the club kept its books here.") },
    correction: {
      title: t("Correction"),
      help: t("A debt that the books have missed. To cancel an entry, reverse it."),
    },
  };
  const labels = { ...about[kind], from: t("Owed by"), to: t("Owed to") };
  openMoneyForm(page, labels, {}, (body) => page.post("/adjustments", { ...body, kind }));
}

/**
 * @param {ClubPage} page @param {{title: string, from: string, to: string, help: string}} labels
 * @param {Partial<Payment & {note: string | null}>} suggested
 * @param {(body: Payment, seq: number) => Promise<{kept?: boolean} | false>} send Gives false if it was called off.
 */
function openMoneyForm(page, labels, suggested, send) {
  let id = newId();
  let { seq } = page.club;
  const members = page.club.members.filter(({ retired, balance }) => !retired || balance);
  const choices = [{ value: "", label: t("Choose…") }, ...members.map(({ id, name }) => ({ value: id, label: name }))];

  /** @param {Record<string, string>} values */
  async function save({ from, to, amount, note }) {
    const body = { id, from, to, amount: await readAmount(amount, page.club), note: note.trim() || null };
    const sent = await send(body, seq).catch((error) => {
      // They have now been told of the other payment, and may mean this one all the same.
      if (error.code === "stale") seq = page.club.seq;
      // They have now been told what their first try recorded, so another is a new entry.
      if (error.code === "conflict") [id, seq] = [newId(), page.club.seq];
      throw error;
    });
    if (sent === false) return;
    dialog.close();
    toast(sent.kept ? t("Saved on this phone") : t("{amount} is in the books.", { amount: page.money(body.amount) }));
  }

  const dialog = openDialog({
    title: labels.title,
    draw: () =>
      form(
        save,
        [
          h(
            ".side-by-side",
            null,
            selectField(labels.from, choices, { name: "from", value: suggested.from ?? "", required: true }),
            selectField(labels.to, choices, { name: "to", value: suggested.to ?? "", required: true }),
          ),
          amountField(t("Amount"), "amount", suggested.amount ?? null, page.club, { help: labels.help }),
          field(t("Note"), { name: "note", value: suggested.note ?? "", placeholder: t("Optional") }),
        ],
        submitButton(t("Record it")),
      ),
  });
}
