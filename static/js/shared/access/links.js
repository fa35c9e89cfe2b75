/** Links with a key: arriving by one, and showing a personal one. */

import { post, Refusal } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { share } from "../../lib/share.js";
import { recall, remember } from "../../lib/storage.js";
import { openDialog } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";
import { confirm } from "../../ui/prompts.js";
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

const KEPT = "linked";
const MOST_KEPT = 20;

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

/** Makes a new one, and shows it. @param {Holder} holder */
export async function openPersonalLink({ path, whose, name, own }) {
  /** @param {boolean} revoke @returns {Promise<PersonalLink | void>} */
  const make = (revoke) => post(path, { ...whose, revoke }).catch(complain);
  let made = await make(false);

  async function signOutOthers() {
    const text = t("Only this device will still be {name}, and earlier links stop working.", { name });
    if (!(await confirm({ title: t("Sign other devices out?"), text, yes: t("Sign them out"), danger: true }))) return;
    const renewed = await make(true);
    if (!renewed) return;
    made = renewed;
    dialog.redraw();
    toast(t("The other devices are signed out."));
  }

  if (!made) return;
  if (own) remember(KEPT, [...new Set([path, ...recall(KEPT, [])])].slice(0, MOST_KEPT));
  const about = t(
    "Whoever opens it on another phone is {name} there, so keep it private. It replaces any earlier one.",
    {
      name,
    },
  );
  const dialog = openDialog({
    title: t("Personal link"),
    draw: () => [
      h("p", null, about),
      made ? linkWithCode(made) : null,
      own && h("button.btn.small", { onclick: signOutOthers }, t("Sign other devices out")),
    ],
  });
}

/** For a host whom nobody else could let back in: a row of a list, until they have made a link. @param {Holder} holder */
export function keepLinkAdvice(holder) {
  if (recall(KEPT, /** @type {string[]} */ ([])).includes(holder.path)) return null;
  return h(
    "button.list-row",
    { onclick: () => openPersonalLink(holder) },
    icon("link"),
    h("span.grow", null, h("b", null, t("Keep your personal link")), h("small", null, t("In case this phone dies"))),
    icon("next", "small"),
  );
}
