/** The guest list, and adding to it. */

import { get, post } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { listed } from "../../lib/i18n.js";
import { counted } from "../../lib/text.js";
import { avatar } from "../../ui/avatar.js";
import { openDialog } from "../../ui/dialogs.js";
import { form, submitButton } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/toasts.js";
import { openGuestMenu } from "./host/guest-menu.js";

/** @import {GuestInfo} from "types/night" */
/** @import {NightPage} from "./page.js" */

/** @param {GuestInfo[]} guests */
export function byName(guests) {
  return [...guests].sort((one, other) => one.name.localeCompare(other.name));
}

/** @param {NightPage} page */
export function guestList(page) {
  const { guests, phase, locked } = page.night;
  const count = [`${guests.filter((guest) => guest.playing).length} playing`, locked && "check-in closed"];
  const add = h(
    "button.seat.vacant",
    { onclick: () => openAddGuests(page) },
    h("span.avatar.plain", null, icon("plus")),
    h("span.grow", null, h("b", null, "Add guests"), h("small", null, "With no phone")),
  );
  return h(
    "section",
    { "aria-label": "Guests" },
    h(".head", null, h("h2", null, "Guests"), h("small", null, count.filter(Boolean).join(" · "))),
    h(
      "ul.seats.guest-list",
      null,
      page.isHost && phase !== "finished" && h("li", null, add),
      byName(guests).map((guest) => h("li", { key: guest.id }, guestTile(page, guest))),
    ),
  );
}

/** @param {NightPage} page @param {GuestInfo} guest */
function guestTile(page, guest) {
  const mine = guest.id === page.me?.id;
  const facts = [
    guest.host && "Host",
    guest.table ? `Table ${guest.table}` : !guest.playing && !guest.host && "Sitting out",
    !guest.phone && !guest.table && "No phone",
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
      h("small.tag", null, icon(sign, "small"), h("span.cut", null, facts.join(" · ") || "Checked in")),
    ),
  );
}

/** The club's members who are not on the list. A host from outside it is shown none. @param {NightPage} page */
export async function absentMembers(page) {
  const { club, guests } = page.night;
  /** @type {{name: string, retired: boolean}[]} */
  const members = (club && (await get(`/api/clubs/${club.id}`).catch(() => null))?.members) || [];
  const here = new Set(guests.filter((guest) => guest.member).map((guest) => guest.name));
  return members.filter(({ name, retired }) => !retired && !here.has(name)).map(({ name }) => name);
}

/** @param {NightPage} page */
export async function openAddGuests(page) {
  const members = await absentMembers(page);
  const listedAlready = (/** @type {string} */ name) =>
    page.night.guests.some((guest) => guest.name.toLowerCase() === name.toLowerCase());

  /** @param {Record<string, string>} values The ticked members' names come with the typed ones. */
  async function add(values) {
    /** @type {{names: string[], repeated: string[]}} */
    const roster = await post("/api/roster", { text: Object.values(values).join("\n") });
    const names = roster.names.filter((name) => !listedAlready(name));
    const skipped = [...roster.repeated, ...roster.names.filter(listedAlready)];
    if (names.length) await page.send({ type: "add_guests", names });
    sheet.close();
    const once = skipped.length ? ` Listed once only: ${listed([...new Set(skipped)])}.` : "";
    toast(`Added ${counted(names.length, "guest")}.${once}`);
  }

  const tick = (/** @type {string} */ name, /** @type {number} */ at) =>
    h("label.tick.panel", null, h("input", { type: "checkbox", name: `member-${at}`, value: name }), name);
  const fields = [
    members.length > 0 && h("fieldset.ticks", null, h("legend", null, "From the club"), members.map(tick)),
    h(
      "label.field",
      null,
      h("span", null, "Names"),
      h("textarea", { name: "text", rows: 6, dir: "auto", autofocus: !members.length, required: !members.length }),
      h("small", null, "Type or paste them, one a line. On screen, each plays on a phone at their table."),
    ),
  ];
  const sheet = openDialog({ title: "Add guests", draw: () => form(add, fields, submitButton("Add them")) });
}
