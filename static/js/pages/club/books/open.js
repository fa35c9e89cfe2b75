/** The ways into an import. Few need its screens, so they load when they are asked for. */

import { get } from "../../../lib/api.js";
import { t } from "../../../lib/i18n.js";
import { recall, remember } from "../../../lib/storage.js";
import { toast } from "../../../ui/toasts.js";

const noSignal = () => toast(t("This needs a signal."));

/** @param {import("../page.js").ClubPage} page @param {string} [pasted] */
export function bringBooks(page, pasted) {
  return import("./import.js").then(({ openImport }) => openImport(page, pasted), noSignal);
}

export function restoreClub() {
  return import("./restore.js").then(({ openRestore }) => openRestore(), noSignal);
}

/** A roster with balances, which the new club's page is to read. @param {string} club @param {string} text */
export function keepPaste(club, text) {
  remember(`club-paste:${club}`, text);
}

/** @param {import("../page.js").ClubPage} page */
export async function bringKeptPaste(page) {
  const text = recall(`club-paste:${page.id}`, "");
  if (!text) return;
  const club = await get(page.api);
  if (!page.frame) page.adopt({ type: "state", ...club });
  remember(`club-paste:${page.id}`, null);
  bringBooks(page, text);
}
