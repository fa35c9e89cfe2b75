import { h } from "../../lib/dom.js";
import { newId } from "../../lib/ids.js";
import { showMoney } from "../../lib/money.js";
import { counted } from "../../lib/text.js";
import { announce } from "../../ui/announce.js";
import { avatar } from "../../ui/avatar.js";
import { icon } from "../../ui/icons.js";
import { complain } from "../../ui/toasts.js";
import { heading } from "./parts.js";
import { openPayment } from "./payments.js";

/** @import {Payment} from "types/club" */

const HELD_MS = 6_000;
const DOUBLE_TAP_MS = 700;

/** @param {Payment} payment */
const keyOf = ({ from, to, amount }) => `${from} ${to} ${amount}`;

/** Who pays whom. After a tap its lines hold still a while, so that a second tap cannot land on the next debt. */
export class Slip {
  /** @type {Payment[] | null} */
  #held = null;
  /** The entry of each line that was marked here, which is null until it can be undone. */
  #marked = /** @type {Map<string, number | null>} */ (new Map());
  #timer = 0;
  #page;

  /** @param {import("./page.js").ClubPage} page */
  constructor(page) {
    this.#page = page;
  }

  draw() {
    const page = this.#page;
    const { settle_up: plan, you } = page.club;
    /** @param {Payment} payment */
    const yours = ({ from, to }) => Number(from === you || to === you);
    const lines = this.#held ?? [...plan].sort((one, other) => yours(other) - yours(one));
    const count = `${counted(plan.length, "payment")} ${plan.length === 1 ? "settles" : "settle"} it`;
    return h(
      "section.slip.paper",
      { key: "slip" },
      heading("Who pays whom", plan.length > 0 && count),
      h(
        "ul",
        null,
        lines.map((payment) => this.#line(payment, lines)),
        lines.length === 0 && h("li.debt.row", null, icon("check", "good"), "All square. Nobody owes anything."),
      ),
      page.me && lines.length > 0 && h("small.centred", null, "Only a part paid? Tap its line."),
    );
  }

  /** @param {Payment} payment @param {Payment[]} lines */
  #line(payment, lines) {
    const page = this.#page;
    const key = keyOf(payment);
    const [payer, payee] = [page.name(payment.from), page.name(payment.to, "you")];
    const pays = payment.from === page.club.you ? "pay" : "pays";
    const sentence = `${payer} ${pays} ${payee} ${page.money(payment.amount)}`;
    const paid = this.#marked.has(key);
    const open = !paid && page.club.settle_up.some((each) => keyOf(each) === key);
    const entry = this.#marked.get(key);
    const onclick = () => (entry ? this.#undo(key, entry) : this.#mark(payment, lines));
    // A held line may have left the plan for another reason than its payment.
    const label = paid ? (entry ? "Undo" : "Paid") : open ? "Mark paid" : "Changed";
    const payPart = () => {
      this.#letGo();
      openPayment(page, payment);
    };
    return h(
      "li.debt.row",
      { key, class: { paid: !open } },
      h(
        page.me ? "button.row.grow" : "span.row.grow",
        page.me && { onclick: payPart, disabled: !open },
        paid ? icon("check", "good") : avatar(page.member(payment.from)),
        h(
          "span.terms.grow",
          null,
          h("span", null, h("b", null, payer), ` ${pays} `, h("b", null, payee)),
          " ",
          h("b.amount", null, showMoney(payment.amount, page.club, { bare: true })),
        ),
      ),
      page.me &&
        h("button.btn.small", { onclick, disabled: !open && !entry, "aria-label": `${label}: ${sentence}` }, label),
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
    const settled = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
    try {
      // With `seq`, a retry or another phone's tap counts once.
      const { entry } = await page.post("/payments", { id: newId(), ...payment, seq: page.club.seq });
      announce("Marked as paid.");
      await settled;
      this.#marked.set(key, entry);
    } catch (error) {
      this.#marked.delete(key);
      complain(error);
    }
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#letGo(), HELD_MS);
    page.redraw();
  }

  /** @param {string} key @param {number} entry */
  async #undo(key, entry) {
    this.#marked.set(key, null);
    await this.#page.tell(`/entries/${entry}/reverse`, { note: "Marked paid by mistake" });
    this.#letGo();
  }

  #letGo() {
    clearTimeout(this.#timer);
    this.#held = null;
    this.#marked.clear();
    this.#page.redraw();
  }
}
