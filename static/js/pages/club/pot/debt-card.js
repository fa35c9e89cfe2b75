/** The top of the club's page: the reader's largest debt, or else the largest that is owed to them. */

import { h } from "../../../lib/dom.js";
import { plural, rich, t } from "../../../lib/i18n.js";
import { share } from "../../../lib/share.js";
import { avatar } from "../../../ui/avatar.js";
import { icon } from "../../../ui/icons.js";
import { askText } from "../../../ui/prompts.js";

/** @import {Payment} from "types/club" */
/** @import {ClubPage} from "../page.js" */

/** @param {ClubPage} page @param {import("../settle-up.js").SettleUp} settleUp */
export function debtCard(page, settleUp) {
  const { you, members } = page.club;
  const largestFirst = [...settleUp.lines].sort((one, other) => other.amount - one.amount);
  const debts = largestFirst.filter(({ from }) => from === you);
  const [payment, ...others] = debts.length ? debts : largestFirst.filter(({ to }) => to === you);
  if (!payment) return null;
  const owing = payment.from === you;
  const other = page.member(owing ? payment.to : payment.from);
  const { paid, open, label, button } = settleUp.marking(payment);
  const amount = h("em", { class: owing && !paid ? "bad" : "good" }, page.money(payment.amount));
  const name = h("b", null, other.name);
  const due = owing
    ? rich("You owe {name} {amount}", { name, amount })
    : rich("{name} owes you {amount}", { name, amount });
  const done = owing
    ? rich("You paid {name} {amount}", { name, amount })
    : rich("{name} paid you {amount}", { name, amount });
  const link = owing && other.pay_link;
  const details = [rest(page, others, owing), link && t("Pay opens {site}", { site: new URL(link).host })];
  const act = owing
    ? link &&
      h(
        "a.btn.main",
        { href: link, target: "_blank", rel: "noopener noreferrer" },
        t("Pay {name}", { name: other.name }),
      )
    : h("button.btn.main", { onclick: () => remind(page, payment), disabled: !open }, t("Remind"));
  return h(
    "section.debt-card.paper",
    { key: "debt" },
    h(
      ".row",
      null,
      avatar(other, members),
      h(".grow", null, h("h2", null, paid ? done : due), h("small", null, details.filter(Boolean).join(" · "))),
    ),
    h(".debt-actions", null, act, h("button.btn.outlined", { key: "mark", ...button }, open && icon("check"), label)),
    !owing &&
      !page.me?.pay_link &&
      h("button.add-link", { onclick: () => editPayLink(page) }, t("Add your payment link to reminders")),
  );
}

/** @param {ClubPage} page @param {Payment[]} others @param {boolean} owing */
function rest(page, others, owing) {
  if (!others.length) return "";
  const amount = page.money(others.reduce((sum, each) => sum + each.amount, 0));
  return owing
    ? plural("And {amount} to {count} other", "And {amount} to {count} others", others.length, { amount })
    : plural("And {amount} from {count} other", "And {amount} from {count} others", others.length, { amount });
}

/** @param {ClubPage} page @param {Payment} payment */
function remind(page, { from, amount }) {
  const link = page.me?.pay_link;
  const parts = { name: page.member(from).name, amount: page.money(amount), club: page.club.name };
  const lines = [
    t("Hi {name}, the books of {club} say that you owe me {amount}.", parts),
    link && t("You can pay me here: {link}", { link }),
    t("See the books: {link}", { link: `${location.origin}/c/${page.id}` }),
  ];
  return share({ text: lines.filter(Boolean).join("\n") });
}

/** @param {ClubPage} page */
export function editPayLink(page) {
  askText({
    title: t("Your payment link"),
    label: t("Link"),
    value: page.me?.pay_link ?? "",
    placeholder: t("None"),
    help: t("From your bank or payment app. Whoever owes you gets a button that opens it."),
    yes: t("Save"),
    save: (link) => page.post(`/members/${page.club.you}/pay-link`, { link: link.trim() || null }),
  });
}
