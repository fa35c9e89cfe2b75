/** Becoming a person on this device, by their key: from the address, typed or pasted. */

import { get, post } from "../../lib/api.js";
import { isInstalled } from "../../lib/device.js";
import { h } from "../../lib/dom.js";
import { listed, t } from "../../lib/i18n.js";
import { myName } from "../../lib/storage.js";
import { identify } from "../../shared/access/arrival.js";
import { markLinkKept } from "../../shared/access/links.js";
import { field, form, submitButton } from "../../ui/forms.js";
import { choose } from "../../ui/prompts.js";

/** @import {Me, Whose} from "types/me" */
/** @import {MePage} from "./page.js" */

const MOST_NAMES = 3;
/** A link to one room, club or night. Pasting it here is how it reaches an installed app, or a new address. */
const TO_ONE_PLACE = /\/[rcn]\/[a-z0-9]{20}(#key=[\w-]+)?/;

/** @param {MePage} page @param {boolean} open It is all that a device with no tables can do here. */
export function keyForm(page, open) {
  const submit = async (/** @type {Record<string, string>} */ { key }) => {
    const place = key.match(TO_ONE_PLACE);
    if (place) return location.assign(place[0]);
    await identify();
    await useKey(page, key);
    await page.reload();
  };
  const help = t("It is under “Move me to another phone”, in the menu on your other phone.");
  const input = { name: "key", required: true, autocapitalize: "characters", autocorrect: "off", spellcheck: "false" };
  const fields = form(submit, field(t("Your key or link"), { ...input, help }), submitButton(t("Bring me here")));
  return open
    ? h("section.panel.padded.column", { key: "form" }, h("h2", null, t("Played on another phone?")), fields)
    : h("details.panel.padded", { key: "more" }, h("summary", null, t("Enter a key from another phone")), fields);
}

/** Rejects with a `Refusal`. @param {MePage} page @param {string} key */
export async function useKey(page, key) {
  /** @type {[Whose, Me]} */
  const [whose, me] = await Promise.all([post("/api/me/whose", { key }), get("/api/me")]);
  const bring = whose.own ? false : await ask(whose, me);
  if (bring === null) return;
  await post("/api/me/recover", { key, bring, installed: isInstalled() });
  if (whose.names.length && !myName.get()) myName.set(whose.names[0]);
  markLinkKept();
  page.arrived = true;
}

/**
 * Anybody can send a link, so nothing happens unasked. Gives whether to bring this device's tables, or null for no.
 * @param {Whose} whose @param {Me} me
 */
function ask(whose, me) {
  const names = listed(whose.names.slice(0, MOST_NAMES), "or");
  const both = { value: true, label: t("Yes, put them all together"), detail: t("Every device gets every table") };
  const apart = { value: false, label: t("Yes, but keep mine here"), detail: t("This device’s tables stay on it") };
  const yes = me.has_places
    ? [{ ...both, tone: "main" }, apart]
    : [{ value: false, label: t("Yes, that is me"), tone: "main" }];
  return choose({
    title: names ? t("Are you {name}?", { name: names }) : t("Is this your own link?"),
    text: [
      t(
        "Go on only with a link that you made yourself. From now on, both devices are let in wherever either one goes.",
      ),
      me.has_places && t("This device has tables already, and keeps them."),
    ]
      .filter(Boolean)
      .join(" "),
    choices: [...yes, { value: null, label: t("No") }],
  });
}
