/** What a host sets up while the guests arrive. */

import { h } from "../../../lib/dom.js";
import { openPersonalLink } from "../../../shared/personal-link.js";
import { openDialog } from "../../../ui/dialogs.js";
import { icon } from "../../../ui/icons.js";

/** @import {NightPage} from "../page.js" */

/** @param {NightPage} page */
export function settingUp(page) {
  const { me, night } = page;
  if (!me?.host) return null;
  const alone = night.guests.every((guest) => guest === me || !guest.host);
  /** @param {string} sign @param {string} label @param {string} detail */
  const words = (sign, label, detail) => [
    icon(sign),
    h("span.grow", null, h("b", null, label), h("small", null, detail)),
    icon("next", "small"),
  ];
  const spareKey = () => openPersonalLink(page.api, { guest: me.id }, me.name);
  const rows = [
    h(
      "button.list-row",
      { onclick: () => openTv(page) },
      words("tv", "Show on a TV", "The code, tables and standings"),
    ),
    h("a.list-row", { href: `/n/${page.id}/cards` }, words("print", "Print table cards", "Each with the QR code")),
    h("a.list-row", { href: `/n/${page.id}/print` }, words("print", "Print score sheets", "And the house rules")),
    alone &&
      h("button.list-row", { onclick: spareKey }, words("link", "Keep your personal link", "In case this phone dies")),
  ];
  return h(
    "ul.panel.list",
    { "aria-label": "Setting up" },
    rows.map((row) => row && h("li", null, row)),
  );
}

/** @param {NightPage} page */
export function openTv(page) {
  openDialog({
    title: "Show on a TV",
    draw() {
      const invite = page.invitation.current;
      return [
        invite && [
          h("p", null, "In the television’s browser, open"),
          h("p.copyable", null, `${new URL(invite.link).host}/tv`),
          h("p", null, "and type the code ", h("b", null, invite.code), "."),
        ],
        h("a.btn.main", { href: `/n/${page.id}/tv`, target: "_blank" }, "Open the TV page here"),
        h("small", null, "To show one table’s game instead, open that table and use its menu."),
      ];
    },
  });
}
