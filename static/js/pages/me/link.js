/** A person's link: as a QR code, as a key to type, and to keep. */

import { post } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { copy, share } from "../../lib/share.js";
import { markLinkKept } from "../../shared/access/links.js";
import { linkWarning } from "../../shared/reach.js";
import { icon } from "../../ui/icons.js";
import { confirm } from "../../ui/prompts.js";
import { complain, toast } from "../../ui/toasts.js";

/** @import {MePage} from "./page.js" */

/** @param {MePage} page @param {import("types/me").OwnLink} own */
export function ownLink(page, { link, qr, key }) {
  markLinkKept();
  return h(
    "section.panel.padded.column.own-link",
    { key: "link" },
    h("h2", null, t("Move me to another phone")),
    h(
      "p",
      null,
      t("Scan this with the other phone, or type the key there. Whoever has it is you, so keep it private."),
    ),
    h("img.link-code", { src: qr, alt: t("QR code of the link") }),
    h("p.own-key", { translate: "no" }, key),
    linkWarning(page.reach),
    h("button.btn.main", { onclick: () => keep(link) }, icon("share"), t("Keep the link")),
    h("small", null, t("Send it to yourself, in case this phone is lost. The key still works if the address changes.")),
    h(
      ".row",
      null,
      h("button.btn.small.grow", { onclick: () => copy(key) }, t("Copy the key")),
      h("button.btn.small.grow", { onclick: () => replace(page).catch(complain) }, t("Replace this link")),
    ),
  );
}

/** Without a share sheet, `share` would advise pasting it into a chat. @param {string} url */
function keep(url) {
  return "share" in navigator ? share({ url }) : copy(url, t("Link copied. Paste it somewhere private."));
}

/** @param {MePage} page */
async function replace(page) {
  const text = t("Every copy of your link and key stops working. Your devices stay signed in.");
  if (!(await confirm({ title: t("Replace this link?"), text, yes: t("Replace it"), danger: true }))) return;
  await post("/api/me/link", { replace: true });
  await page.reload();
  toast(t("This is the new link."));
}
