/** The links that lead into a club. */

import { get } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { share } from "../../lib/share.js";
import { openDialog } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";
import { confirm } from "../../ui/prompts.js";
import { complain, toast } from "../../ui/toasts.js";
import { Fetched } from "./fetched.js";

/** @import {PersonalLink} from "types/api" */
/** @import {ClubPage} from "./page.js" */

const SHARED = {
  invite: {
    title: "Invite link",
    about: "Whoever opens it picks their name, or adds it. They can then play and record payments.",
    effect: "The old link stops working. Members who have joined stay in.",
  },
  view: {
    title: "Read-only link",
    about: "Whoever opens it sees the balances and the history, and can change nothing.",
    effect: "The old link stops working, also for those who have opened it.",
  },
};

/** @param {ClubPage} page @param {PersonalLink} made @param {string} title */
function ticket(page, { link, qr }, title) {
  return [
    h("img.link-code", { src: qr, alt: `QR code: ${title}` }),
    h("p.copyable", null, link),
    h(
      "button.btn.main",
      { onclick: () => share({ title: page.club.name, url: link }) },
      icon("share"),
      "Share the link",
    ),
  ];
}

/** @param {ClubPage} page @param {keyof typeof SHARED} which */
export function openSharedLink(page, which) {
  const { title, about, effect } = SHARED[which];
  /** @type {Fetched<PersonalLink>} */
  const link = new Fetched(page);

  async function replace() {
    if (!(await confirm({ title: "Replace this link?", text: effect, yes: "Replace it", danger: true }))) return;
    await page.post(`/links/${which}`).then(() => toast("This is the new link."), complain);
  }

  openDialog({
    title,
    draw: () => [
      h("p", null, about),
      link.draw(
        page.club.seq,
        () => get(`${page.api}/links/${which}`),
        (made) => ticket(page, made, title),
      ),
      page.me?.admin && h("button.btn.small", { onclick: replace }, "Replace this link"),
    ],
  });
}

/** @param {ClubPage} page @param {string} id */
export async function openPersonalLink(page, id) {
  const made = await page.tell(`/members/${id}/link`);
  if (!made) return;
  const about = `Whoever opens it is in the club as ${page.member(id).name}, so keep it private. It replaces any earlier one.`;
  openDialog({ title: "Personal link", draw: () => [h("p", null, about), ticket(page, made, "Personal link")] });
}
