/** What a host sets up while the guests arrive. */

import { h } from "../../../lib/dom.js";
import { plural, rich, t } from "../../../lib/i18n.js";
import { keepLinkAdvice } from "../../../shared/access/links.js";
import { openDialog } from "../../../ui/dialogs.js";
import { icon } from "../../../ui/icons.js";
import { openPrinting, openWifi } from "./hall.js";
import { openWishes } from "./wishes.js";

/** @import {NightPage} from "../page.js" */

/** @param {{href: string} | {onclick: () => unknown}} props @param {string} sign @param {string} label @param {string} detail */
export function setUpRow(props, sign, label, detail) {
  const text = h("span.grow", null, h("b", null, label), h("small", null, detail));
  return h(
    "li",
    null,
    h("href" in props ? "a.list-row" : "button.list-row", props, icon(sign), text, icon("next", "small")),
  );
}

/** @param {NightPage} page */
export function settingUp(page) {
  const { me, night } = page;
  if (!me?.host) return null;
  const wishes = page.frame.you.wishes?.length;
  const wished = wishes ? plural("{count} wish", "{count} wishes", wishes) : t("Apart, together, or at one table");
  const advice = keepLinkAdvice();
  return h(
    "ul.panel.list",
    { "aria-label": t("Setting up") },
    setUpRow({ onclick: () => openTv(page) }, "tv", t("Show on a TV"), t("The code, the clock and the standings")),
    setUpRow({ onclick: () => openWishes(page) }, "people", t("Seating wishes"), wished),
    setUpRow(
      { onclick: () => openWifi(page) },
      "globe",
      t("The Wi-Fi"),
      night.wifi?.name ?? t("A QR code that joins it"),
    ),
    setUpRow(
      { onclick: () => openPrinting(page) },
      "print",
      t("Print"),
      t("Named sheets, table cards and guests’ cards"),
    ),
    advice && h("li", null, advice),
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
