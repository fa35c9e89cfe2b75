/** Links with a key: arriving by one, and showing a personal one. */

import { post, Refusal } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { share } from "../../lib/share.js";
import { recall, remember } from "../../lib/storage.js";
import { openDialog } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";
import { complain, toast } from "../../ui/toasts.js";
import { identify } from "./arrival.js";

/** @import {PersonalLink} from "types/api" */
/**
 * @typedef {object} Holder Whose personal link it is.
 * @property {string} path The route that makes it.
 * @property {object} [whose] Their seat or guest, as that route takes it.
 * @property {string} name
 * @property {boolean} own They are this device's own person.
 */

const KEPT = "link-kept";

/**
 * Gives the address's `#key=` to `use`, and says whether there was one. Rejects as `use` does.
 * @param {(key: string) => Promise<unknown>} use
 */
export async function arriveByLink(use) {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return false;
  // The key must not be shared, or bookmarked, with the page's address. With no signal it stays, for a reload.
  const forget = () => history.replaceState(null, "", location.pathname);
  try {
    await identify();
    await use(key);
  } catch (error) {
    if (error instanceof Refusal && !mayPass(error)) forget();
    throw error;
  }
  forget();
  return true;
}

/** Whether the same request may work a moment later. @param {Refusal} refusal */
export function mayPass({ code }) {
  return ["offline", "unavailable", "rate_limited"].includes(code);
}

/**
 * Opens a room's or a night's page as the person whose link the address holds, now or later.
 * @param {string} api Such as `/api/rooms/ROOM`. @param {() => {connection: {reconnect: () => void}}} openPage
 */
export async function openWithPersonalLink(api, openPage) {
  /** @param {string} key */
  const recover = (key) => post(`${api}/recover`, { key }).then(() => toast(t("Your seat is on this device now.")));
  const follow = () => arriveByLink(recover).catch(complain);
  await follow();
  const page = openPage();
  addEventListener("hashchange", async () => (await follow()) && page.connection.reconnect());
}

/** A link, as a QR code and as text. @param {PersonalLink} made */
export function linkWithCode({ link, qr }) {
  return [
    h("img.link-code", { src: qr, alt: t("QR code of the link") }),
    h("p.copyable", null, link),
    h("button.btn.main", { onclick: () => share({ url: link }) }, icon("share"), t("Share the link")),
  ];
}

/** For letting somebody else in, at this one place. One's own link is for all places. @param {Holder} holder */
export async function openPersonalLink({ path, whose, name, own }) {
  if (own) return location.assign("/me");
  /** @type {PersonalLink | void} */
  const made = await post(path, whose).catch(complain);
  if (!made) return;
  const about = t("Whoever opens it is {name} here, so give it only to them. It replaces any earlier one.", { name });
  openDialog({ title: t("A link for {name}", { name }), draw: () => [h("p", null, about), linkWithCode(made)] });
}

export function markLinkKept() {
  remember(KEPT, true);
}

/** For a host or an admin: a row of a list, until they have seen their link or said no. */
export function keepLinkAdvice() {
  if (recall(KEPT, false)) return null;
  /** @param {MouseEvent} event */
  const decline = (event) => {
    markLinkKept();
    // Its page leaves it out from the next frame on.
    /** @type {HTMLElement} */ (event.currentTarget).closest(".keep-link")?.toggleAttribute("hidden", true);
  };
  const words = [h("b", null, t("Keep your link")), h("small", null, t("It gets you back in if this phone is lost"))];
  return h(
    ".keep-link",
    { key: "keep-link" },
    h("a.list-row", { href: "/me" }, icon("link"), h("span.grow", null, words)),
    h("button.icon-btn", { "aria-label": t("No, thanks"), onclick: decline }, icon("close")),
  );
}
