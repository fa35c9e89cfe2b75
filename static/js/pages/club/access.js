/** The links that lead into a club, and its knocks. */

import { get } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { knockBanner, waitingNotice } from "../../shared/access/knocks.js";
import { keepLinkAdvice, linkWithCode } from "../../shared/access/links.js";
import { linkWarning } from "../../shared/reach.js";
import { openDialog } from "../../ui/dialogs.js";
import { confirm } from "../../ui/prompts.js";
import { complain, toast } from "../../ui/toasts.js";
import { Fetched } from "./fetched.js";

/** @import {Address, PersonalLink} from "types/api" */
/** @import {ClubPage} from "./page.js" */

const SHARED = {
  invite: {
    title: t("Invite link"),
    about: t("Whoever opens it picks their name, or adds it. They can then play and record payments."),
    effect: t("The old link stops working. Members who have joined stay in."),
  },
  view: {
    title: t("Read-only link"),
    about: t("Whoever opens it sees the balances and the history, and can change nothing."),
    effect: t("The old link stops working, also for those who have opened it."),
  },
};

/** @param {ClubPage} page @param {keyof typeof SHARED} which */
export function openSharedLink(page, which) {
  const { title, about, effect } = SHARED[which];
  /** @type {Fetched<[PersonalLink, Address]>} */
  const link = new Fetched(page);

  async function replace() {
    if (!(await confirm({ title: t("Replace this link?"), text: effect, yes: t("Replace it"), danger: true }))) return;
    await page.post(`/links/${which}`).then(() => toast(t("This is the new link.")), complain);
  }

  openDialog({
    title,
    draw: () => [
      h("p", null, about),
      link.draw(
        page.club.seq,
        () => Promise.all([get(`${page.api}/links/${which}`), get("/api/address")]),
        ([made, { reach }]) => [linkWarning(reach), linkWithCode(made)],
      ),
      page.me?.admin && h("button.btn.small", { onclick: replace }, t("Replace this link")),
    ],
  });
}

/** For after shutting a phone out, since it may still hold them. @param {ClubPage} page @param {string} risk */
export async function offerNewLinks(page, risk) {
  const text = [risk, t("Members stay in either way.")].join(" ");
  if (await confirm({ title: t("Replace the club’s links too?"), text, yes: t("Replace them"), no: t("Keep them") })) {
    await Promise.all([page.post("/links/invite"), page.post("/links/view")]);
  }
}

/** @param {ClubPage} page @param {string} id @returns {import("../../shared/access/links.js").Holder} */
export function linkHolder(page, id) {
  return { path: `${page.api}/members/${id}/link`, name: page.member(id).name, own: id === page.club.you };
}

/** For an admin. In a new club, where nobody else could answer theirs, it asks them to keep their link. @param {ClubPage} page */
export function knocksToAnswer(page) {
  const knocks = page.club.knocks.map(({ id, member }) => {
    const { name, phone, admin } = page.member(member);
    return { id, name, phone, host: admin };
  });
  if (!knocks.length && page.me?.admin && page.club.entries === 0) return keepLinkAdvice();
  return knockBanner(knocks, (knock, answer) => page.post(`/knocks/${knock}`, answer));
}

/** For the device that has knocked. @param {ClubPage} page @param {{knock: string, name: string}} waiting */
export function ownKnock(page, { knock, name }) {
  const sentences = [
    t("{name} has joined before, so an admin has been asked to let you in.", { name }),
    t("Or choose “Move me to another phone” in the menu on the other phone."),
  ];
  return waitingNotice(knock, sentences, (id, answer) => page.post(`/knocks/${id}`, answer));
}
