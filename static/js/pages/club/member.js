/** One member: the entries that make their balance, and what can be done about them. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { openPersonalLink } from "../../shared/access/links.js";
import { closeDialogs, openDialog, openMenu } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";
import { askText, confirm } from "../../ui/prompts.js";
import { complain, toast } from "../../ui/toasts.js";
import { linkHolder, offerNewLinks } from "./access.js";
import { BalanceChart } from "./chart.js";
import { pagedEntries, statement } from "./entries.js";
import { openPayment } from "./payments.js";
import { editPayLink } from "./pot/debt-card.js";

/** @import {MemberInfo} from "types/club" */
/** @import {ClubPage} from "./page.js" */

/** @param {MemberInfo} member */
export function standing({ admin, retired, claimed }) {
  return retired ? t("Retired") : admin ? t("Admin") : claimed ? t("Member") : t("Has not joined on a phone");
}

/** @param {ClubPage} page @param {string} id */
export function openMember(page, id) {
  const chart = new BalanceChart(page);
  const drawEntries = pagedEntries(page, `/members/${id}/entries`, ({ entries }) =>
    statement(page, entries, page.member(id).balance, ({ changes }) => changes[id] ?? 0),
  );
  openDialog({
    title: () => page.member(id).name,
    draw() {
      const member = page.member(id);
      const { balance, in_play } = member;
      const amount = page.money(Math.abs(balance));
      const summary =
        balance > 0 ? t("Is owed {amount}", { amount }) : balance ? t("Owes {amount}", { amount }) : t("All square");
      const facts = [
        standing(member),
        in_play !== 0 && t("{amount} in a running game", { amount: page.money(in_play) }),
      ];
      const pay = () => openPayment(page, balance > 0 ? { to: id } : { from: id });
      return [
        h(
          ".row",
          null,
          h(".grow", null, h("h3", null, summary), h("small", null, facts.filter(Boolean).join(" · "))),
          page.me && h("button.btn.square", { onclick: pay }, icon("coin"), t("Payment")),
          (page.me?.admin || id === page.club.you) &&
            h("button.btn.square", { onclick: () => openMemberMenu(page, id) }, icon("settings"), t("Manage")),
        ),
        chart.draw(id),
        drawEntries(),
      ];
    },
  });
}

/** @param {ClubPage} page @param {string} id */
function openMemberMenu(page, id) {
  const path = `/members/${id}`;
  openMenu(page.member(id).name, () => {
    const member = page.member(id);
    const { admin, retired, claimed, phone } = member;
    const own = id === page.club.you;
    const theirs = !own && !retired;
    const isAdmin = page.me?.admin;
    const save = (/** @type {string} */ name) => page.post(path, { name });
    const rename = () => askText({ title: t("Rename"), label: t("Name"), value: member.name, yes: t("Rename"), save });
    const link = () => openPersonalLink(linkHolder(page, id));
    const promote = () => page.act(path, { admin: !admin });
    const leave = own ? t("Leave the club") : t("Retire");
    return [
      { label: t("Rename"), icon: "edit", run: rename },
      own && { label: t("Your payment link"), icon: "coin", run: () => editPayLink(page) },
      !own &&
        !!member.pay_link && {
          label: t("Remove their payment link"),
          detail: member.pay_link,
          icon: "coin",
          run: () => page.act(`${path}/pay-link`, { link: null }),
        },
      own && { label: t("Your phones"), detail: t("Add one, or sign one out"), icon: "phone", href: "/me" },
      theirs && { label: t("Personal link"), detail: t("To let them in on a new phone"), icon: "link", run: link },
      theirs && claimed && { label: t("Sign their phones out"), icon: "nophone", run: () => signOut(page, member) },
      isAdmin &&
        !retired &&
        (phone || admin) && {
          label: admin ? t("Stop being an admin") : t("Make an admin"),
          icon: "crown",
          run: promote,
        },
      isAdmin && {
        label: t("Merge into another member"),
        detail: t("For one person under two names"),
        icon: "people",
        run: () => merge(page, member),
      },
      retired
        ? { label: t("Bring back"), icon: "undo", run: () => page.act(path, { retired: false }) }
        : { label: leave, icon: "leave", danger: true, run: () => retire(page, member, leave) },
    ];
  });
}

/** @param {ClubPage} page @param {MemberInfo} member */
async function signOut(page, { id, name }) {
  const text = t("{name}’s phones and personal link stop working. A new phone needs an admin’s approval.", { name });
  if (!(await confirm({ title: t("Sign out?"), text, yes: t("Sign them out"), danger: true }))) return;
  try {
    await page.post(`/members/${id}/sign-out`);
    toast(t("They are signed out."));
    const risk = t("With the present links, whoever has a lost phone could still get in under a new name.");
    if (page.me?.admin) await offerNewLinks(page, risk);
  } catch (error) {
    complain(error);
  }
}

/** @param {ClubPage} page @param {MemberInfo} member @param {string} yes */
async function retire(page, { id, name, claimed }, yes) {
  const text = t("{name}’s phones no longer get in. The history stays, and so does any balance until it is settled.", {
    name,
  });
  if (!(await confirm({ title: t("Retire {name}?", { name }), text, yes, danger: true }))) return;
  const own = id === page.club.you;
  try {
    await page.post(`/members/${id}`, { retired: true });
    const risk = t("With the present links, {name} could still get in from another browser.", { name });
    if (claimed && !own) await offerNewLinks(page, risk);
  } catch (error) {
    complain(error);
  }
}

/** @param {ClubPage} page @param {MemberInfo} gone */
function merge(page, gone) {
  /** @param {MemberInfo} kept */
  async function into(kept) {
    const text = t(
      "{gone}’s games, phones and money become {kept}’s, making a balance of {balance}. This cannot be undone.",
      { gone: gone.name, kept: kept.name, balance: page.money(gone.balance + kept.balance) },
    );
    if (
      !(await confirm({
        title: t("Merge into {name}?", { name: kept.name }),
        text,
        yes: t("Merge them"),
        danger: true,
      }))
    )
      return;
    closeDialogs();
    await page.act(`/members/${gone.id}/merge`, { into: kept.id });
  }
  openMenu(t("{name} is the same as…", { name: gone.name }), () =>
    page.club.members.map((kept) => kept.id !== gone.id && { label: kept.name, run: () => into(kept) }),
  );
}
