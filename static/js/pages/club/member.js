/** One member: the entries that make their balance, and what can be done about them. */

import { h } from "../../lib/dom.js";
import { closeDialogs, openDialog, openMenu } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";
import { askText, confirm } from "../../ui/prompts.js";
import { complain, toast } from "../../ui/toasts.js";
import { BalanceChart } from "./chart.js";
import { entryLine, pagedEntries } from "./entries.js";
import { openPersonalLink } from "./links.js";
import { signed } from "./parts.js";
import { openPayment } from "./payments.js";

/** @import {EntryInfo, MemberInfo} from "types/club" */
/** @import {ClubPage} from "./page.js" */

/** @param {MemberInfo} member */
export function standing({ admin, retired, claimed }) {
  return retired ? "Retired" : admin ? "Admin" : claimed ? "Member" : "Has not joined on a phone";
}

/** @param {ClubPage} page @param {string} id */
export function openMember(page, id) {
  const chart = new BalanceChart(page);
  const drawEntries = pagedEntries(page, `/members/${id}/entries`, ({ entries }) => statement(page, id, entries));
  openDialog({
    title: () => page.member(id).name,
    draw() {
      const member = page.member(id);
      const { balance, in_play } = member;
      const summary = balance ? `${balance > 0 ? "Is owed" : "Owes"} ${page.money(Math.abs(balance))}` : "All square";
      const facts = [standing(member), in_play !== 0 && `${page.money(in_play)} in a running game`];
      const pay = () => openPayment(page, balance > 0 ? { to: id } : { from: id });
      return [
        h(
          ".row",
          null,
          h(".grow", null, h("h3", null, summary), h("small", null, facts.filter(Boolean).join(" · "))),
          page.me && h("button.btn.square", { onclick: pay }, icon("coin"), "Payment"),
          (page.me?.admin || id === page.club.you) &&
            h("button.btn.square", { onclick: () => openMemberMenu(page, id) }, icon("settings"), "Manage"),
        ),
        chart.draw(id),
        drawEntries(),
      ];
    },
  });
}

/** Each entry with the balance that it left. @param {ClubPage} page @param {string} id @param {EntryInfo[]} entries */
function statement(page, id, entries) {
  let { balance } = page.member(id);
  const lines = entries.map((entry) => {
    const change = entry.changes[id] ?? 0;
    const figure = h("span.figure", null, signed(change, page.club), h("small", null, `makes ${page.money(balance)}`));
    balance -= change;
    return entryLine(page, entry, figure);
  });
  return h("ul.panel.list", null, lines);
}

/** @param {ClubPage} page @param {string} id */
function openMemberMenu(page, id) {
  const path = `/members/${id}`;
  openMenu(page.member(id).name, () => {
    const member = page.member(id);
    const { admin, retired, claimed } = member;
    const own = id === page.club.you;
    const boss = page.me?.admin;
    const save = (/** @type {string} */ name) => page.post(path, { name });
    const rename = () => askText({ title: "Rename", label: "Name", value: member.name, yes: "Rename", save });
    const link = () => openPersonalLink(page, id);
    const promote = () => page.tell(path, { admin: !admin });
    const leave = own ? "Leave the club" : "Retire";
    return [
      { label: "Rename", icon: "edit", run: rename },
      !retired && { label: "Personal link", detail: "To get in on another phone", icon: "link", run: link },
      !retired &&
        claimed && {
          label: own ? "Sign my other phones out" : "Sign their phones out",
          icon: "nophone",
          run: () => signOut(page, member),
        },
      boss &&
        !retired &&
        claimed && { label: admin ? "Stop being an admin" : "Make an admin", icon: "crown", run: promote },
      boss && {
        label: "Merge into another member",
        detail: "For one person under two names",
        icon: "people",
        run: () => merge(page, member),
      },
      retired
        ? { label: "Bring back", icon: "undo", run: () => page.tell(path, { retired: false }) }
        : { label: leave, icon: "leave", danger: true, run: () => retire(page, member, leave) },
    ];
  });
}

/** @param {ClubPage} page @param {MemberInfo} member */
async function signOut(page, { id, name }) {
  const text =
    id === page.club.you
      ? "Only this phone stays in the club as you, and your personal link stops working."
      : `${name}’s phones and personal link stop working, and the name can be claimed again from the invite link.`;
  if (await confirm({ title: "Sign out?", text, yes: "Sign them out", danger: true })) {
    await page.post(`/members/${id}/sign-out`).then(() => toast("They are signed out."), complain);
  }
}

/** @param {ClubPage} page @param {MemberInfo} member @param {string} yes */
async function retire(page, { id, name, claimed }, yes) {
  const text = `${name}’s phones no longer get in. The history stays, and so does any balance until it is settled.`;
  if (!(await confirm({ title: `Retire ${name}?`, text, yes, danger: true }))) return;
  const own = id === page.club.you;
  try {
    await page.post(`/members/${id}`, { retired: true });
    if (own || !claimed) return;
    const risk = `With the present links, ${name} could still get in from another browser. Members stay in either way.`;
    if (await confirm({ title: "Replace the club’s links too?", text: risk, yes: "Replace them", no: "Keep them" })) {
      await Promise.all([page.post("/links/invite"), page.post("/links/view")]);
    }
  } catch (error) {
    complain(error);
  }
}

/** @param {ClubPage} page @param {MemberInfo} gone */
function merge(page, gone) {
  /** @param {MemberInfo} kept */
  async function into(kept) {
    const together = page.money(gone.balance + kept.balance);
    const text = `${gone.name}’s games, phones and money become ${kept.name}’s, making a balance of ${together}. This cannot be undone.`;
    if (!(await confirm({ title: `Merge into ${kept.name}?`, text, yes: "Merge them", danger: true }))) return;
    closeDialogs();
    await page.tell(`/members/${gone.id}/merge`, { into: kept.id });
  }
  openMenu(`${gone.name} is the same as…`, () =>
    page.club.members.map((kept) => kept.id !== gone.id && { label: kept.name, run: () => into(kept) }),
  );
}
