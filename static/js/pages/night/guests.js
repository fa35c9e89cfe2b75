/** The guest list, and adding to it. */

import { post } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { listed, plural, t } from "../../lib/i18n.js";
import { avatar } from "../../ui/avatar.js";
import { openDialog } from "../../ui/dialogs.js";
import { form, submitButton } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/toasts.js";
import { openGuestMenu } from "./host/guest-menu.js";
import { absentMembers, byName } from "./people.js";
import { showAllButton } from "./show-all.js";
import { tableName } from "./text.js";

/** @import {GuestView} from "types/night" */
/** @import {NightPage} from "./page.js" */

/** @param {NightPage} page */
export function guestList(page) {
  const { guests, phase, locked, counts } = page.night;
  const count = [plural("{count} playing", "{count} playing", counts.playing), locked && t("check-in closed")];
  const add = h(
    "button.seat.vacant",
    { onclick: () => openAddGuests(page) },
    h("span.avatar.plain", null, icon("plus")),
    h("span.grow", null, h("b", null, t("Add guests")), h("small", null, t("With no phone"))),
  );
  return h(
    "section",
    { "aria-label": t("Guests") },
    h(".head", null, h("h2", null, t("Guests")), h("small", null, count.filter(Boolean).join(" · "))),
    h(
      "ul.seats.guest-list",
      null,
      page.isHost && phase !== "finished" && h("li", null, add),
      byName(guests).map((guest) => h("li", { key: guest.id }, guestTile(page, guest))),
    ),
    guests.length < counts.guests &&
      showAllButton(page, plural("Show {count} guest", "Show all {count} guests", counts.guests)),
  );
}

/** @param {NightPage} page @param {GuestView} guest */
function guestTile(page, guest) {
  const mine = guest.id === page.me?.id;
  const facts = [
    guest.host && t("Host"),
    guest.table ? tableName(guest.table) : !guest.playing && !guest.host && t("Sitting out"),
    !guest.phone && !guest.table && t("No phone"),
  ].filter(Boolean);
  const sign = guest.host ? "crown" : !guest.playing ? "moon" : guest.phone ? "check" : "nophone";
  const tappable = page.isHost || mine;
  return h(
    tappable ? "button.seat.panel" : ".seat.panel",
    { onclick: tappable && (() => openGuestMenu(page, guest.id)), class: { lit: mine && !page.isHost } },
    avatar(guest),
    h(
      "span.grow",
      null,
      h("b.cut", null, guest.name),
      h("small.tag", null, icon(sign, "small"), h("span.cut", null, facts.join(" · ") || t("Checked in"))),
    ),
  );
}

/** @param {NightPage} page */
export async function openAddGuests(page) {
  const members = await absentMembers(page.night);
  const listedAlready = (/** @type {string} */ name) =>
    page.night.guests.some((guest) => guest.name.toLowerCase() === name.toLowerCase());

  /** @param {Record<string, string>} values The ticked members' names come with the typed ones. */
  async function add(values) {
    /** @type {{names: string[], repeated: string[]}} */
    const roster = await post("/api/roster", { text: Object.values(values).join("\n") });
    const names = roster.names.filter((name) => !listedAlready(name));
    const skipped = [...roster.repeated, ...roster.names.filter(listedAlready)];
    if (names.length) await page.send({ type: "add_guests", names });
    dialog.close();
    const once = skipped.length ? [t("Listed once only: {names}.", { names: listed([...new Set(skipped)]) })] : [];
    toast([plural("Added {count} guest.", "Added {count} guests.", names.length), ...once].join(" "));
  }

  const tick = (/** @type {string} */ name, /** @type {number} */ at) =>
    h("label.tick.panel", null, h("input", { type: "checkbox", name: `member-${at}`, value: name }), name);
  const fields = [
    members.length > 0 && h("fieldset.ticks", null, h("legend", null, t("From the club")), members.map(tick)),
    h(
      "label.field",
      null,
      h("span", null, t("Names")),
      h("textarea", { name: "text", rows: 6, dir: "auto", autofocus: !members.length, required: !members.length }),
      h("small", null, t("Type or paste them, one a line. On screen, each plays on a phone at their table.")),
    ),
  ];
  const dialog = openDialog({ title: t("Add guests"), draw: () => form(add, fields, submitButton(t("Add them"))) });
}
