/** A personal link to a room or a night: making one, and arriving by one. */

import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { copy } from "../lib/share.js";
import { openDialog } from "../ui/dialogs.js";
import { icon } from "../ui/icons.js";
import { confirm } from "../ui/prompts.js";
import { complain, toast } from "../ui/toasts.js";

/**
 * Takes the seat that the address's `#key=` opens, if it has one.
 * @param {string} api Such as `/api/rooms/ROOM`.
 */
export async function recoverSeat(api) {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return false;
  // The key must not be shared, or bookmarked, with the page's address.
  history.replaceState(null, "", location.pathname);
  try {
    await post(`${api}/recover`, { key });
    toast("Your seat is on this device now.");
    return true;
  } catch (error) {
    complain(error);
    return false;
  }
}

/** @param {string} api @param {object} whose Their seat or guest, as the route takes it. @param {string} name */
export async function openPersonalLink(api, whose, name, own = true) {
  /** @param {boolean} revoke @returns {Promise<import("types/api").PersonalLink | void>} */
  const make = (revoke) => post(`${api}/links`, { ...whose, revoke }).catch(complain);
  let made = await make(false);

  async function signOutOthers() {
    const text = `Only this device will still play as ${name}, and earlier links stop working.`;
    if (!(await confirm({ title: "Sign other devices out?", text, yes: "Sign them out", danger: true }))) return;
    const renewed = await make(true);
    if (!renewed) return;
    made = renewed;
    sheet.redraw();
    toast("The other devices are signed out.");
  }

  if (!made) return;
  const sheet = openDialog({
    title: "Personal link",
    draw: () =>
      !!made && [
        h(
          "p",
          null,
          `Open it on another phone or browser to play there as ${name}. Anyone who has it can. It replaces any earlier one.`,
        ),
        h("img.qr.large", { src: made.qr, alt: "QR code of the personal link" }),
        h("p.copyable", null, made.link),
        h("button.btn.main", { onclick: () => made && copy(made.link, "Link copied.") }, icon("copy"), "Copy link"),
        own && h("button.btn.small", { onclick: signOutOthers }, "Sign other devices out"),
      ],
  });
}
