/** The list of a person's devices, and signing one out. */

import { post } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { LOCALE, t } from "../../lib/i18n.js";
import { icon } from "../../ui/icons.js";
import { confirm } from "../../ui/prompts.js";
import { complain, toast } from "../../ui/toasts.js";

/** @import {DeviceInfo} from "types/me" */
/** @import {MePage} from "./page.js" */

/** @param {MePage} page @param {DeviceInfo[]} devices */
export function deviceList(page, devices) {
  const hasAnother = devices.some((device) => device.linked && !device.this);
  const row = (/** @type {DeviceInfo} */ device) =>
    h(
      "li.list-row",
      { key: device.id },
      icon("phone"),
      h("span.grow", null, h("b", null, nameOf(device)), h("small", null, about(device))),
      (hasAnother || !device.this) &&
        h("button.btn.small", { onclick: () => signOut(page, device).catch(complain) }, t("Sign out")),
    );
  return h(
    "section",
    { key: "devices" },
    h(".head", null, h("h2", null, t("Signed in as you"))),
    h("ul.panel.list", null, devices.map(row)),
  );
}

/** @param {DeviceInfo} device */
function nameOf({ this: isThis, installed, browser, system }) {
  if (isThis) return t("This device");
  if (installed && system) return t("The installed app on {system}", { system });
  return browser && system ? t("{browser} on {system}", { browser, system }) : t("Another device");
}

/** @param {DeviceInfo} device */
function about({ this: isThis, added_at }) {
  if (added_at === null) return isThis ? "" : t("Let in at one table, club or night");
  const time = new Date(added_at * 1000).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" });
  return t("Added {time}", { time });
}

/** @param {MePage} page @param {DeviceInfo} device */
async function signOut(page, device) {
  const text = t(
    "It leaves all your tables, clubs and nights. Your link stops working too, since it may hold a copy, so keep the new one.",
  );
  const title = device.this ? t("Sign this device out?") : t("Sign that device out?");
  if (!(await confirm({ title, text, yes: t("Sign it out everywhere"), danger: true }))) return;
  await post(`/api/me/devices/${device.id}/sign-out`);
  page.arrived = false;
  await page.reload();
  toast(t("It is signed out everywhere."));
}
