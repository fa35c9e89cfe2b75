/** The guest list, and adding to it. */

import { h } from "../../lib/dom.js";
import { listed, plural, t } from "../../lib/i18n.js";
import { RosterField } from "../../shared/roster-field.js";
import { avatar } from "../../ui/avatar.js";
import { openDialog } from "../../ui/dialogs.js";
import { form, submitButton, switchField } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/toasts.js";
import { doorsAreOpen } from "./clock.js";
import { hasTicks, tickEveryone, ticks } from "./host/door-list.js";
import { openGuestMenu } from "./host/guest-menu.js";
import { absentMembers, byName } from "./people.js";
import { showAllButton } from "./show-all.js";
import { tableName } from "./text.js";

/** @import {GuestView} from "types/night" */
/** @import {NightPage} from "./page.js" */

/** @param {NightPage} page */
export function guestList(page) {
  const { guests, phase, locked, counts } = page.night;
  const count = [
    plural("{count} playing", "{count} playing", counts.playing),
    counts.expected > 0 && plural("{count} expected", "{count} expected", counts.expected),
    locked && t("check-in closed"),
  ];
  const ticked = hasTicks(page);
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
      { class: { ticked } },
      page.isHost && phase !== "finished" && h("li", null, add),
      byName(guests).map((guest) => h("li", { key: guest.id }, guestTile(page, guest), ticked && ticks(page, guest))),
    ),
    ticked && tickEveryone(page),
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
    guest.arrived ? !guest.phone && !guest.table && t("No phone") : t("Expected"),
  ].filter(Boolean);
  const here = guest.phone ? "check" : "nophone";
  const sign = guest.host ? "crown" : !guest.playing ? "moon" : guest.arrived ? here : "clock";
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
  /** The club's members who are ticked. @type {Set<string>} */
  const ticked = new Set();
  const roster = new RosterField(() => [...page.night.guests.map((guest) => guest.name), ...ticked]);

  let arrived = doorsAreOpen(page);
  const toggle = () => {
    arrived = !arrived;
  };

  async function add() {
    const { names: typed, repeated } = await roster.read();
    const here = new Set(page.night.guests.map((guest) => guest.name.toLowerCase()));
    const skipped = [...repeated, ...[...ticked].filter((name) => here.has(name.toLowerCase()))];
    const names = [...members.filter((name) => ticked.has(name) && !here.has(name.toLowerCase())), ...typed];
    if (names.length) await page.send({ type: "add_guests", names, arrived });
    dialog.close();
    const once = skipped.length ? [t("Listed once only: {names}.", { names: listed([...new Set(skipped)]) })] : [];
    toast([plural("Added {count} guest.", "Added {count} guests.", names.length), ...once].join(" "));
  }

  /** @param {string} name */
  const tick = (name) => {
    const onchange = () => ticked.delete(name) || ticked.add(name);
    return h("label.tick.panel", null, h("input", { type: "checkbox", onchange }), name);
  };
  const help = t("Type or paste them, one a line. On screen, each plays on a phone at their table.");
  const fields = () => [
    members.length > 0 && h("fieldset.ticks", null, h("legend", null, t("From the club")), members.map(tick)),
    roster.draw(t("Names"), { help, autofocus: !members.length, required: !members.length }),
    switchField(t("They are here already"), {
      checked: arrived,
      onchange: toggle,
      help: t("Otherwise you tick each one who arrives."),
    }),
  ];
  const dialog = openDialog({ title: t("Add guests"), draw: () => form(add, fields(), submitButton(t("Add them"))) });
}
