/** A seat's personal link: making one, and arriving by one. */

import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { confirm } from "../lib/prompts.js";
import { copy } from "../lib/share.js";
import { openSheet } from "../lib/sheets.js";
import { complain, toast } from "../lib/toasts.js";

/** Takes the seat that the address's `#key=` opens, if it has one. @param {string} roomId */
export async function recoverSeat(roomId) {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return false;
  // The key must not be shared, or bookmarked, with the room's address.
  history.replaceState(null, "", location.pathname);
  try {
    await post(`/api/rooms/${roomId}/recover`, { key });
    toast("Your seat is on this device now.");
    return true;
  } catch (error) {
    complain(error);
    return false;
  }
}

/** @param {string} roomId @param {number} seat @param {string} name */
export async function openPersonalLink(roomId, seat, name) {
  /** @param {boolean} revoke @returns {Promise<import("types/api").PersonalLink | void>} */
  const make = (revoke) => post(`/api/rooms/${roomId}/links`, { seat, revoke }).catch(complain);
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
  const sheet = openSheet({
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
        h("button.btn.small", { onclick: signOutOthers }, "Sign other devices out"),
      ],
  });
}
