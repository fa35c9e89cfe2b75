import { h } from "../../lib/dom.js";
import { plural, rich, t, tc } from "../../lib/i18n.js";
import { showMoney } from "../../lib/money.js";
import { announce } from "../../ui/announce.js";
import { avatar } from "../../ui/avatar.js";
import { icon } from "../../ui/icons.js";
import { complain } from "../../ui/toasts.js";
import { heading } from "./parts.js";
import { openPayment, recordPayment } from "./payments.js";

/** @import {Payment} from "types/club" */
/** @import {ClubPage} from "./page.js" */

const HELD_MS = 6_000;

/** @param {Payment} payment */
const keyOf = ({ from, to, amount }) => `${from} ${to} ${amount}`;

/** The amount stands apart from it. @param {ClubPage} page @param {Payment} payment */
function whoPays(page, { from, to }) {
  const [payer, payee] = [from, to].map((id) => h("b", null, page.member(id).name));
  if (from === page.club.you) return rich("You pay {payee}", { payee });
  return to === page.club.you ? rich("{payer} pays you", { payer }) : rich("{payer} pays {payee}", { payer, payee });
}

/** @param {ClubPage} page @param {Payment} payment */
function inFull(page, { from, to, amount }) {
  const parts = { payer: page.member(from).name, payee: page.member(to).name, amount: page.money(amount) };
  if (from === page.club.you) return t("You pay {payee} {amount}", parts);
  return to === page.club.you ? t("{payer} pays you {amount}", parts) : t("{payer} pays {payee} {amount}", parts);
}

/** Who pays whom. After a tap its lines hold still a while, so that a second tap cannot land on the next debt. */
export class SettleUp {
  /** @type {Payment[] | null} */
  #held = null;
  /** What undoes each line that was marked here, which is null until it can be undone. */
  #marked = /** @type {Map<string, (() => Promise<unknown>) | null>} */ (new Map());
  #timer = 0;
  #page;

  /** @param {ClubPage} page */
  constructor(page) {
    this.#page = page;
  }

  /** The reader's own come first. */
  get lines() {
    const { settle_up: plan, you } = this.#page.club;
    /** @param {Payment} payment */
    const yours = ({ from, to }) => Number(from === you || to === you);
    return this.#held ?? [...plan].sort((one, other) => yours(other) - yours(one));
  }

  /** How a line stands, and the words and props of its button. @param {Payment} payment */
  marking(payment) {
    const key = keyOf(payment);
    const paid = this.#marked.has(key);
    const open = !paid && this.#page.club.settle_up.some((each) => keyOf(each) === key);
    const undo = this.#marked.get(key);
    const onclick = () => (undo ? this.#undo(key, undo) : this.#mark(payment, this.lines));
    // A held line may have left the plan for another reason than its payment.
    const label = paid ? (undo ? t("Undo") : tc("a debt", "Paid")) : open ? t("Mark paid") : t("Changed");
    return { paid, open, label, button: { onclick, disabled: !open && !undo } };
  }

  draw() {
    const page = this.#page;
    const { lines } = this;
    const plan = page.club.settle_up;
    const count = plural("{count} payment settles it", "{count} payments settle it", plan.length);
    return h(
      "section.slip.paper",
      { key: "slip" },
      heading(t("Who pays whom"), plan.length > 0 && count),
      h(
        "ul",
        null,
        lines.map((payment) => this.#line(payment)),
        lines.length === 0 && h("li.debt.row", null, icon("check", "good"), t("All square. Nobody owes anything.")),
      ),
      page.me && lines.length > 0 && h("small.centred", null, t("Only a part paid? Tap its line.")),
    );
  }

  /** @param {Payment} payment */
  #line(payment) {
    const page = this.#page;
    const { paid, open, label, button } = this.marking(payment);
    const payPart = () => {
      this.#letGo();
      openPayment(page, payment);
    };
    return h(
      "li.debt.row",
      { key: keyOf(payment), class: { paid: !open } },
      h(
        page.me ? "button.row.grow" : "span.row.grow",
        page.me && { onclick: payPart, disabled: !open },
        paid ? icon("check", "good") : avatar(page.member(payment.from)),
        h(
          "span.terms.grow",
          null,
          h("span", null, whoPays(page, payment)),
          " ",
          h("b.amount", null, showMoney(payment.amount, page.club, { bare: true })),
        ),
      ),
      page.me && h("button.btn.small", { ...button, "aria-label": `${label}: ${inFull(page, payment)}` }, label),
    );
  }

  /** @param {Payment} payment @param {Payment[]} lines */
  async #mark(payment, lines) {
    const page = this.#page;
    const key = keyOf(payment);
    clearTimeout(this.#timer);
    this.#held = lines;
    this.#marked.set(key, null);
    page.redraw();
    try {
      const { undo } = await recordPayment(page, { ...payment, seq: page.club.seq });
      announce(t("Marked as paid."));
      this.#marked.set(key, undo);
    } catch (error) {
      this.#marked.delete(key);
      complain(error);
    }
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#letGo(), HELD_MS);
    page.redraw();
  }

  /** @param {string} key @param {() => Promise<unknown>} undo */
  async #undo(key, undo) {
    this.#marked.set(key, null);
    await undo();
    this.#letGo();
  }

  #letGo() {
    clearTimeout(this.#timer);
    this.#held = null;
    this.#marked.clear();
    this.#page.redraw();
  }
}
