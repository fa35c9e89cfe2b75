/** What a host sets up while the guests arrive. */

import { h } from "../../../lib/dom.js";
import { rich, t } from "../../../lib/i18n.js";
import { keepLinkAdvice } from "../../../shared/access/links.js";
import { openDialog } from "../../../ui/dialogs.js";
import { icon } from "../../../ui/icons.js";
import { linkHolder } from "../door.js";

/** @import {NightPage} from "../page.js" */

/** @param {NightPage} page */
export function settingUp(page) {
  const { me, night } = page;
  if (!me?.host) return null;
  const alone = night.guests.every((guest) => guest === me || !guest.host);
  /** @param {string} sign @param {string} label @param {string} detail */
  const content = (sign, label, detail) => [
    icon(sign),
    h("span.grow", null, h("b", null, label), h("small", null, detail)),
    icon("next", "small"),
  ];
  const rows = [
    h(
      "button.list-row",
      { onclick: () => openTv(page) },
      content("tv", t("Show on a TV"), t("The code, tables and standings")),
    ),
    h(
      "a.list-row",
      { href: `/n/${page.id}/cards` },
      content("print", t("Print table cards"), t("Each with the QR code")),
    ),
    h(
      "a.list-row",
      { href: `/n/${page.id}/print` },
      content("print", t("Print score sheets"), t("And the house rules")),
    ),
    alone && keepLinkAdvice(linkHolder(page, me)),
  ];
  return h(
    "ul.panel.list",
    { "aria-label": t("Setting up") },
    rows.map((row) => row && h("li", null, row)),
  );
}

/** @param {NightPage} page */
export function openTv(page) {
  openDialog({
    title: t("Show on a TV"),
    draw() {
      const invite = page.invitation.current;
      return [
        invite && [
          h("p", null, t("In the television’s browser, open this address:")),
          h("p.copyable", null, [new URL(invite.link).host, "tv"].join("/")),
          h("p", null, rich("Then type the code {code}.", { code: h("b", null, invite.code) })),
        ],
        h("a.btn.main", { href: `/n/${page.id}/tv`, target: "_blank" }, t("Open the TV page here")),
        h("small", null, t("To show one table’s game instead, open that table and use its menu.")),
      ];
    },
  });
}
